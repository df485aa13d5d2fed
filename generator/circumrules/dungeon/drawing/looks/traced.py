"""A map that was drawn elsewhere: masonry, with whole squares of its floor under water."""

from collections.abc import Callable, Iterator, Sequence
from math import sin, tau

from circumrules.dungeon.drawing.floors import Polygon
from circumrules.dungeon.drawing.looks.look import LevelShapes
from circumrules.dungeon.drawing.looks.masonry import MASONRY
from circumrules.dungeon.drawing.pen import Ink
from circumrules.dungeon.plans.geometry import Box, edges, encloses, moved, smoothed
from circumrules.dungeon.plans.model import Point, RoomPlan
from circumrules.printing import svg


def _wet(rooms: Sequence[RoomPlan]) -> set[Point]:
    return {at for room in rooms if room.tracing for at in room.tracing.water}


def _shores(squares: set[Point]) -> Iterator[Polygon]:
    """Clockwise round each pool, and the other way round each island."""
    sides = {side for at in squares for side in edges(Box.centred(at, (1, 1)).corners)}
    onward: dict[Point, list[Point]] = {}
    for start, end in sorted(sides):
        if (end, start) not in sides:
            onward.setdefault(start, []).append(end)
    for start in onward:
        shore = [start]
        while onward[shore[-1]]:
            shore.append(onward[shore[-1]].pop())
        if len(shore) > 1:
            yield shore[:-1]


def _pools(squares: set[Point], rippled: set[Point]) -> Ink:
    ink = Ink()
    for shore in _shores(squares):
        ink.add("wash", svg.polygon(smoothed(smoothed(shore))))
    for x, y in sorted(rippled):
        ink.add("fine", svg.line((x + 0.075 * step, y + 0.04 * sin(step * tau / 4)) for step in range(-4, 5)))
    return ink


def _water(scene: LevelShapes) -> str:
    wet = _wet(scene.rooms)
    # Water runs on under the walls, so that its shore is rounded only where it meets dry floor.
    beside = {
        moved(moved(at, "east", dx), "south", dy) for at in wet for dx in (-1, 0, 1) for dy in (-1, 0, 1)
    }
    floors = [(Box.around(floor), floor) for floor in scene.floors]
    walls = {
        at
        for at in beside - wet
        if not any(box.meets(Box(*at, *at)) and encloses(floor, at) for box, floor in floors)
    }
    rippled = {(x, y) for x, y in wet if (x + 2 * y) // 1 % 5 == 0}
    return _pools(wet | walls, rippled).markup(scene.weight)


def _legend(rooms: Sequence[RoomPlan]) -> list[tuple[str, Callable[[], Ink]]]:
    return [("flood", lambda: _pools({(0, 0)}, {(0, 0)}))] if _wet(rooms) else []


TRACED = MASONRY._replace(flooring=_water, legend=_legend)
