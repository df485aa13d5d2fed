"""A mine: props along the drifts, rails between them, and cribbing round the shafts."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import dist

from circumrules.dungeon.drawing.floors import Polygon
from circumrules.dungeon.drawing.looks.look import LevelShapes, Look, rock, strokes
from circumrules.dungeon.drawing.looks.terrain import Step, steps_along
from circumrules.dungeon.drawing.pen import Ink, Pen
from circumrules.dungeon.drawing.wear import draw_wear
from circumrules.dungeon.plans.geometry import Box, heading, is_upright, moved, opposite, smoothed
from circumrules.dungeon.plans.model import Exit, Point, RoomPlan
from circumrules.printing import svg

_GAUGE = 0.15
_HAULED_FROM = ("drift", "stope", "shaft")


def _ends(drift: RoomPlan) -> tuple[Point, Point]:
    box = Box.around(drift.outline)
    x, y = box.centre
    return ((x, box.top), (x, box.bottom)) if box.height > box.width else ((box.left, y), (box.right, y))


def _tracks(scene: LevelShapes) -> Iterator[Polygon]:
    """A line down each drift, and a spur to each working that opens off it."""
    rooms = {room.number: room for room in scene.rooms}
    spurs: dict[int, list[Point]] = {}
    for room, way, *_ in scene.ways:
        other = rooms.get(way.to)
        shapes = {room.shape, other.shape} if other else set()
        if other and "drift" in shapes and shapes <= set(_HAULED_FROM):
            back = next(back for back in other.exits if back.to == room.number)
            near, far = _spur(room, way), _spur(other, back)
            spurs.setdefault(room.number, []).append(near[0])
            spurs.setdefault(other.number, []).append(far[0])
            yield smoothed(smoothed([*near, *way.corridor[:-1], *far[::-1]], closed=False), closed=False)
    for room in (room for room in scene.rooms if room.shape == "drift"):
        start, end = _ends(room)
        onward = heading(start, end)
        ends = [(start, onward), (end, opposite(onward))]
        # Where a spur leaves by the end of the drift, the line stops where the spur begins.
        yield [
            moved(at, side, 1.6 if moved(at, side, 1.6) in spurs.get(room.number, ()) else 0.5)
            for at, side in ends
        ]


def _spur(room: RoomPlan, way: Exit) -> Polygon:
    """From within a room to its doorway."""
    if room.shape != "drift":
        return [moved(way.at, way.side, -1.1), way.at]
    start, end = _ends(room)
    onward = heading(start, end)
    if is_upright(onward) == is_upright(way.side):
        tip = end if way.side == onward else start
        return [moved(tip, way.side, -1.6), moved(tip, way.side, -1.1), moved(way.at, way.side, -0.3), way.at]
    abreast = moved(way.at, way.side, -1)
    return [
        moved(abreast, onward, 1.1 if dist(abreast, start) < dist(abreast, end) else -1.1),
        abreast,
        way.at,
    ]


def _draw_track(ink: Ink, line: Polygon) -> None:
    legs = [(a, b, dist(a, b)) for a, b in pairwise(line) if dist(a, b) > 0.001]
    steps, due = [], 0.1
    for (x1, y1), (x2, y2), length in legs:
        dx, dy = (y2 - y1) / length, (x1 - x2) / length
        steps.append(Step(x1, y1, dx, dy))
        while due < length:
            sleeper = Step(x1, y1, dx, dy)
            ink.add("faint", svg.line([sleeper.off(-0.27, due), sleeper.off(0.27, due)]))
            due += 0.33
        due -= length
    steps.append(steps[-1]._replace(x=line[-1][0], y=line[-1][1]))
    for hand in (-_GAUGE, _GAUGE):
        ink.add("fine", svg.line(step.off(hand) for step in steps))


def _flooring(scene: LevelShapes) -> str:
    ink = Ink()
    for line in _tracks(scene):
        _draw_track(ink, line)
    for room in scene.rooms:
        draw_wear(ink, room)
        if room.shape == "shaft":
            box = Box.around(room.outline)
            ink.add("fine", svg.circle(*box.centre, box.width / 2 - 0.28))
            for step in steps_along(room.outline, 0.5):
                ink.add("fine", svg.line([step.off(), step.off(-0.28)]))
    return ink.markup(scene.weight)


def _props(scene: LevelShapes) -> str:
    """Posts in pairs, with the beam between them in outline."""
    ink, beams, doorways = Ink(), [], scene.doorways()
    for room in scene.rooms:
        posts: list[Point] = []
        if room.shape == "drift":
            start, end = _ends(room)
            onward = heading(start, end)
            for along in range(1, round(dist(start, end)), 2):
                pair = [moved(start, onward, along, hand) for hand in (-0.88, 0.88)]
                beams += [svg.line(moved(at, onward, edge) for at in pair) for edge in (-0.08, 0.08)]
                posts += pair
        elif room.shape in ("chamber", "cell"):
            posts = Box.around(room.outline).grown(-0.1).corners
        elif room.shape == "stope":
            posts = [step.off(-0.14) for step in steps_along(room.outline, 2.6)]
        for at in posts:
            if all(dist(at, door) > 0.45 + 0.4 * (room.shape == "stope") for door in doorways):
                Pen(ink, at, "south", 0.3, 0.3).box("black", -1, -1, 1, 1)
    return strokes(beams, scene.weight * 0.8, "#777") + ink.markup(scene.weight)


def _rails() -> Ink:
    _draw_track(ink := Ink(), [(-0.8, 0), (0.8, 0)])
    return ink


def _legend(rooms: Sequence[RoomPlan]) -> list[tuple[str, Callable[[], Ink]]]:
    return [("rails", _rails)] if any(room.shape == "drift" for room in rooms) else []


TIMBERING = Look(rock, flooring=_flooring, fittings=_props, tunnels="hewn", legend=_legend)
