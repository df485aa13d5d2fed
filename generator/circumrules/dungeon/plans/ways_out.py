"""Phase 4: side entrances and the stairs down, in walls that face open ground."""

from collections.abc import Iterator
from math import dist

from circumrules.dice import Stream
from circumrules.dungeon.plans.axis import STEPS
from circumrules.dungeon.plans.geometry import SIDES, Box, heading
from circumrules.dungeon.plans.ground import Level, Passage, straight

_OPEN_GROUND = 6


def open_side_entrance(site: Level, stream: Stream) -> None:
    """Far from the other entrances, never beside the sanctuary, and best of all through a cave."""
    barred = {site.sanctuary, *site.neighbours(site.sanctuary, secretly=True)}
    barred |= {way.start for way in site.entrances}
    from_sanctuary = site.distances(site.sanctuary)

    def merit(way: Passage) -> float:
        apart = min(dist(way.line[0], other.line[0]) for other in site.entrances)
        remote = 3 * min(from_sanctuary[way.start], 3)
        return min(apart, 14) + remote + 4 * (site.blocks[way.start].shape == "cave") + 4 * stream.fraction()

    ways = [way for way in _ways_out(site, 1) if way.start not in barred]
    if ways:
        bounds = site.bounds
        site.dig(max(ways, key=lambda way: merit(way) - 2 * _jut(way, bounds)), site.entrances)


def sink_stairs(site: Level, stream: Stream) -> None:
    """In a built room, as many doors from the way in as may be."""
    distances = site.distances(0)
    bounds = site.bounds
    ways = [way for way in _ways_out(site, STEPS) if site.blocks[way.start].shape != "cave"]
    if ways:
        way = max(ways, key=lambda way: distances[way.start] - 0.5 * _jut(way, bounds) + stream.fraction())
        site.stairs_down = way
        site.corridors |= way.squares()


def _ways_out(site: Level, length: int) -> Iterator[Passage]:
    for room, block in enumerate(site.blocks):
        if not site.has_wall_to_spare(room):
            continue
        for side in SIDES:
            if lanes := block.doorways(side):
                start = block.threshold(side, lanes[len(lanes) // 2])
                if site.can_dig(Passage(room, None, straight(start, side, _OPEN_GROUND))):
                    yield Passage(room, None, straight(start, side, length))


def _jut(way: Passage, bounds: Box) -> float:
    """How far a way out and its mark stand beyond the rest of the map, which must shrink to hold them."""
    _, (x, y) = straight(way.line[-1], heading(*way.line), 1)
    return max(0, bounds.left - x, x - bounds.right, bounds.top - y, y - bounds.bottom)
