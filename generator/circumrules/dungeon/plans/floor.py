"""What is already on a room's floor, and where its number can go."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import hypot

from circumrules.dungeon.plans.geometry import Box, heading, moved, opposite
from circumrules.dungeon.plans.model import Exit, Fixture, Point, RoomPlan, Side

NUMBER_SIZE = (1.0, 0.76)


def covered(fixtures: Iterable[Fixture]) -> list[Box]:
    return [Box.centred(at, item.size) for item in fixtures for at in item.posts or (item.at,)]


def doorstep(way: Exit, depth: float) -> Box:
    """The floor just inside a doorway."""
    return Box.around([moved(way.at, way.side, 0, 0.45), moved(way.at, way.side, -depth, -0.45)])


def head_of(room: RoomPlan) -> Side:
    """The wall that a room looks towards: the round end of an apse, or the far side from the way in."""
    if room.shape == "apse":
        # Most of an apse's corners are on its curve.
        xs, ys = zip(*room.outline, strict=True)
        return heading(Box.around(room.outline).centre, (sum(xs) / len(xs), sum(ys) / len(ys)))
    return opposite(min(room.exits, key=lambda way: (way.door == "secret", way.to or room.number)).side)


def number_place(room: RoomPlan, taken: Sequence[Box], margin: float = 0) -> Point | None:
    """The clear floor nearest the middle that holds a number, with a margin round it."""
    x, y = Box.around(room.outline).centre
    for dx, dy in outwards(*room.size):
        box = Box.centred((x + dx, y + dy), NUMBER_SIZE).grown(margin)
        if not any(box.meets(other) for other in taken) and box.lies_in(room.outline):
            return x + dx, y + dy
    return None


@cache
def outwards(width: int, height: int) -> list[Point]:
    """Offsets from a room's middle, nearest first, favouring its two middle lines."""
    step = 0.15 if width * height < 10 else 0.25
    columns, rows = (int(min(length - 0.8, 6) / 2 / step) for length in (width, height))
    offsets = [(x * step, y * step) for x in range(-columns, columns + 1) for y in range(-rows, rows + 1)]
    return sorted(offsets, key=lambda offset: round(hypot(*offset) + min(map(abs, offset)), 3))
