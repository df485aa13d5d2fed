"""A built level is turned to face its way in, set under its stairs, and written down."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from circumrules.dice import Stream
from circumrules.dungeon.plans.doors import Doorway, hang_doors
from circumrules.dungeon.plans.geometry import SIDES, heading, is_upright, rounded, turn
from circumrules.dungeon.plans.ground import Level
from circumrules.dungeon.plans.model import OUTSIDE, Door, Exit, Point, RoomPlan, Side
from circumrules.dungeon.plans.numbering import exploring_order
from circumrules.dungeon.plans.outlines import outline

_DOORLESS = ("cave", "stope", "drift", "grotto", "catacomb")


class Placing(NamedTuple):
    """Where a level goes. `stairhead` is the room above, and the doorway in it where the stairs begin."""

    level: int
    first_number: int
    inward: Side
    stairhead: tuple[int, Point] | None


class _Way(NamedTuple):
    """An exit, still in the site's own squares."""

    room: int
    to: int
    door: Door
    line: tuple[Point, ...]
    key_in: int | None = None


def survey(site: Level, placing: Placing, stream: Stream) -> list[RoomPlan]:
    order = exploring_order(site)
    numbers = {room: placing.first_number + index for index, room in enumerate(order)}
    ways = [*_ways_within(hang_doors(site, order, stream), numbers), *_ways_beyond(site, placing)]
    ways.sort(key=lambda way: way.to)
    quarters = SIDES.index(placing.inward) - SIDES.index("south")
    dx, dy = _shift(site, placing, quarters)

    def placed(points: Sequence[Point]) -> tuple[Point, ...]:
        return tuple(rounded((x + dx, y + dy)) for x, y in (turn(point, quarters) for point in points))

    def exit_of(way: _Way) -> Exit:
        at, *corridor = placed(way.line)
        if placing.stairhead and way.to == placing.stairhead[0]:
            corridor = [placing.stairhead[1]]
        side = heading(at, corridor[0])
        return Exit(to=way.to, door=way.door, side=side, at=at, corridor=tuple(corridor), key_in=way.key_in)

    def plan_of(room: int) -> RoomPlan:
        block = site.blocks[room]
        own = [way for way in ways if way.room == room]
        return RoomPlan(
            number=numbers[room],
            level=placing.level,
            shape=block.shape,
            size=(block.width, block.height) if is_upright(placing.inward) else (block.height, block.width),
            outline=placed(
                outline(block, site.inset, [(way.line[0], heading(*way.line[:2])) for way in own], stream)
            ),
            exits=tuple(map(exit_of, own)),
        )

    return [plan_of(room) for room in order]


def _shift(site: Level, placing: Placing, quarters: int) -> Point:
    """Stairs cover the same squares on both of their levels; the top level starts at the origin."""
    if placing.stairhead:
        x, y = turn(site.entrances[0].line[-1], quarters)
        # Rounding keeps the level on the grid when the stairs begin inside a thin wall.
        return round(placing.stairhead[1][0] - x), round(placing.stairhead[1][1] - y)
    xs, ys = zip(*(turn(corner, quarters) for corner in site.bounds.corners), strict=True)
    return -(min(xs) // 1), -(min(ys) // 1)


def _ways_within(doorways: Sequence[Doorway], numbers: dict[int, int]) -> Iterator[_Way]:
    for (start, end, line), door, key_room in doorways:
        key_in = None if key_room is None else numbers[key_room]
        yield _Way(start, numbers[end or 0], door, line, key_in)
        yield _Way(end or 0, numbers[start], door, line[::-1], key_in)


def _ways_beyond(site: Level, placing: Placing) -> Iterator[_Way]:
    for room, _, line in site.entrances:
        if placing.stairhead:
            yield _Way(room, placing.stairhead[0], "stairs", line)
        else:
            yield _Way(room, OUTSIDE, "open" if site.blocks[room].shape in _DOORLESS else "door", line)
    if site.stairs_down:
        yield _Way(
            site.stairs_down.start, placing.first_number + len(site.blocks), "stairs", site.stairs_down.line
        )
