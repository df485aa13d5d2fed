"""Side entrances and the stairs down, in walls that face open ground."""

from collections.abc import Iterable, Iterator
from math import dist

from circumrules.dice import Stream
from circumrules.dungeon.plans.geometry import SIDES, Box, heading
from circumrules.dungeon.plans.ground import STEPS, Level, Passage, straight
from circumrules.rules.setting.rooms import OPEN_SHAPES

_OPEN_GROUND = 8


def open_side_entrance(site: Level, remoteness: int, stream: Stream) -> None:
    """Far from the other entrances, `remoteness` doors or more from the finale, and best through a cave."""
    from_finale = site.distances(site.finale)
    entered = {way.start for way in site.entrances}
    bounds = site.bounds

    def merit(way: Passage) -> float:
        apart = min(dist(way.line[0], other.line[0]) for other in site.entrances)
        # The further it is from the finale, the more loops can be opened afterwards.
        remote = 3 * min(from_finale[way.start], remoteness + 2)
        is_fitting = site.blocks[way.start].shape in ("cave", "drift", "porch", "street")
        # A dug way should not widen the map, and a built one should be near the palisade or the ditch.
        awkward = _jut(way, bounds) if site.spacing else _recess(way, bounds)
        return min(apart, 14) + remote + 4 * is_fitting - 2 * awkward + 4 * stream.fraction()

    rooms = [room for room, doors in from_finale.items() if doors >= remoteness and room not in entered]
    if ways := list(_ways_out(site, rooms, 1)):
        site.dig(max(ways, key=merit), site.entrances)


def sink_stairs(site: Level, stream: Stream) -> None:
    """In a built room, as many doors from the way in as may be."""
    distances = site.distances(0)
    bounds = site.bounds
    rooms = [room for room, block in enumerate(site.blocks) if block.shape not in ("cave", *OPEN_SHAPES)]
    if ways := list(_ways_out(site, rooms, STEPS)):
        way = max(ways, key=lambda way: distances[way.start] - 0.5 * _jut(way, bounds) + stream.fraction())
        site.stairs_down = way
        site.corridors |= way.squares()


def _ways_out(site: Level, rooms: Iterable[int], length: int) -> Iterator[Passage]:
    for room in filter(site.has_wall_to_spare, rooms):
        for side in SIDES:
            lanes = len(site.blocks[room].doorways(side))
            # In a thin wall two squares long, a door on the grid would cut the corner.
            has_place = lanes > 0 and (lanes != 2 or site.spacing > 0)
            if has_place and site.can_dig(site.way_out(room, side, _OPEN_GROUND)):
                yield site.way_out(room, side, length)


def _jut(way: Passage, bounds: Box) -> float:
    """How far a way out and its mark stand beyond the rest of the map, which must shrink to hold them."""
    _, (x, y) = straight(way.line[-1], heading(*way.line), 1)
    return max(0, bounds.left - x, x - bounds.right, bounds.top - y, y - bounds.bottom)


def _recess(way: Passage, bounds: Box) -> float:
    """How far a way out is from the edge of the map that it faces."""
    x, y = way.line[0]
    gaps = {
        "north": y - bounds.top,
        "east": bounds.right - x,
        "south": bounds.bottom - y,
        "west": x - bounds.left,
    }
    return gaps[heading(*way.line)]
