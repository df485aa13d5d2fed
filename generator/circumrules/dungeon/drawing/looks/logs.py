"""A palace: log walls whose ends cross at the corners, plank floors, and a garden."""

from collections.abc import Sequence
from math import dist

from circumrules.dungeon.drawing.looks.look import LevelShapes, Look, strokes, walls
from circumrules.dungeon.drawing.looks.terrain import Step, draw_bush, is_within, scatter, steps_along, tuft
from circumrules.dungeon.drawing.pen import Ink
from circumrules.dungeon.plans.geometry import Box, edges
from circumrules.dungeon.plans.ground import HALF_WALL
from circumrules.dungeon.plans.model import RoomPlan
from circumrules.printing import svg

_LOG_END = 0.62
_PLANK = 1 / 3


def _garden(scene: LevelShapes) -> str:
    ink, stream = Ink(), scene.stream("garden")
    boxes = [Box.around(room.outline) for room in scene.rooms]
    ground = Box.around(corner for box in boxes for corner in box.corners).grown(0.6)
    built = [box.grown(0.6) for box in boxes] + scene.approaches()
    shaded = [box.grown(0.9) for box in built]
    for at in scatter(ground, built, 1.4, stream):
        if not is_within(shaded, at) and stream.chance(0.4):
            draw_bush(ink, at, stream.uniform(0.55, 0.85), stream)
            built.append(Box.centred(at, (2.4, 2.4)))
            shaded.append(Box.centred(at, (3.4, 3.4)))
        elif stream.chance(0.7):
            ink.add("fine", tuft(at))
    return ink.markup(scene.weight) + shadows(scene.rooms)


def shadows(rooms: Sequence[RoomPlan]) -> str:
    """What buildings cast to the south-east."""
    data = "".join(svg.polygon(room.outline) for room in rooms)
    return svg.path(data, fill="#d4d4d4", transform="translate(.62 .62)")


def _logs(scene: LevelShapes) -> str:
    logs = []
    for room in scene.rooms:
        for start, end in edges(room.outline):
            length = dist(start, end)
            wall = Step(*start, (end[1] - start[1]) / length, (start[0] - end[0]) / length)
            logs.append(svg.line([wall.off(HALF_WALL, -_LOG_END), wall.off(HALF_WALL, length + _LOG_END)]))
    steps = walls(scene.floors[len(scene.rooms) :], 0.1)
    return steps + strokes(logs, 0.36) + strokes(logs, 0.075, "#fff")


def planks(room: RoomPlan) -> str:
    """Laid along a room, but across a passage."""
    box = Box.around(room.outline)
    left, top, right, bottom = map(svg.number, box)
    if (box.width > box.height) == (room.shape in ("gallery", "street")):
        lines = range(round(box.left / _PLANK) + 1, round(box.right / _PLANK))
        return "".join(f"M{svg.number(line * _PLANK)} {top}V{bottom}" for line in lines)
    lines = range(round(box.top / _PLANK) + 1, round(box.bottom / _PLANK))
    return "".join(f"M{left} {svg.number(line * _PLANK)}H{right}" for line in lines)


def _flooring(scene: LevelShapes) -> str:
    return strokes(map(planks, scene.rooms), 0.6 * scene.weight, "#aaa", "butt")


def _posts(scene: LevelShapes) -> str:
    """Carved posts stand along the outer walls of porches and passages."""
    ink, doorways = Ink(), scene.doorways()
    boxes = [Box.around(room.outline) for room in scene.rooms]
    for room in scene.rooms:
        if room.shape in ("porch", "gallery"):
            for step in steps_along(Box.around(room.outline).grown(HALF_WALL).corners, 1):
                is_outside = not any(is_within(boxes, step.off(0.5, aside)) for aside in (-0.4, 0.4))
                if is_outside and all(dist(step.off(), door) > 0.8 for door in doorways):
                    ink.add("bold", svg.circle(*step.off(), 0.2))
    return ink.markup(scene.weight)


LOGS = Look(_garden, _logs, _flooring, _posts, margin=1.4)
