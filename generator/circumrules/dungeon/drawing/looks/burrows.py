"""Caves: rounded walls in stippled earth, burial niches, and a stream through the caverns."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import dist, sin

from circumrules.dungeon.drawing.floors import Polygon
from circumrules.dungeon.drawing.looks.look import LevelShapes, Look, plain_walls, strokes, walls
from circumrules.dungeon.drawing.looks.terrain import is_within, steps_along
from circumrules.dungeon.drawing.pen import Ink, Pen
from circumrules.dungeon.drawing.wear import draw_wear
from circumrules.dungeon.plans.geometry import Box, encloses, smoothed
from circumrules.dungeon.plans.model import RoomPlan
from circumrules.printing import svg

_WATER = "#c8c8c8"


def _caverns(rooms: Sequence[RoomPlan]) -> list[RoomPlan]:
    return [room for room in rooms if room.shape == "cave"]


def _course(rooms: Sequence[RoomPlan]) -> Polygon:
    """Across the map from west to east, by the southern half of up to three caverns."""
    whole = Box.around(point for room in rooms for point in room.outline)
    caverns = sorted((Box.around(room.outline) for room in _caverns(rooms)), key=lambda box: box.left)
    if not caverns:
        return []
    line: Polygon = []
    for box in caverns:
        y = box.top + 0.72 * box.height
        if not line or (box.left > line[-1][0] and abs(y - line[-1][1]) < 4 + 2.5 * (box.left - line[-1][0])):
            line += [(box.left, y - 0.3), (box.right, y + 0.2)]
    line = [(whole.left - 1, line[0][1] + 1), *line, (whole.right + 1, line[-1][1] - 1)]
    points: Polygon = []
    for (x1, y1), (x2, y2) in pairwise(line):
        length = dist((x1, y1), (x2, y2))
        pieces = max(1, round(length / 1.1))
        for share in (piece / pieces for piece in range(pieces)):
            sway = 0.45 * sin(1.7 * len(points)) / length
            points.append(
                (x1 + (x2 - x1) * share - (y2 - y1) * sway, y1 + (y2 - y1) * share + (x2 - x1) * sway)
            )
    return smoothed(smoothed([*points, line[-1]], closed=False), closed=False)


def _stream(scene: LevelShapes) -> str:
    course = _course(scene.rooms)
    data = [svg.line(course)] if course else []
    ripples = [svg.line(course[start : start + 3]) for start in range(2, len(course) - 3, 6)]
    return (
        strokes(data, 0.5 + 2 * scene.weight, cap="butt")
        + strokes(data, 0.5, _WATER)
        + strokes(ripples, scene.weight, "#fff")
    )


def _earth(scene: LevelShapes) -> str:
    """Dots that thin out away from the walls."""
    stream = scene.stream("earth")
    grain = max(1, 5.5 / scene.square)
    dots, last = ["M0 0"], (0, 0)
    for floor in scene.floors:
        for step in steps_along(floor, 0.13 * grain):
            x, y = step.off(0.24 + 0.85 * stream.fraction() ** 2.2, stream.uniform(-0.1, 0.1))
            if not is_within(scene.bare, (x, y)):
                # Whole twentieths of a square from the last dot take fewest characters.
                # The dots' own lengths alternate in sign, so that they add up to nothing.
                at = round(20 * x), round(20 * y)
                dots.append(f"m{at[0] - last[0]} {at[1] - last[1]}h{'-' * (len(dots) % 2)}.1")
                last = at
    stipple = svg.element("g", strokes(dots, 1.4 * grain), transform="scale(.05)")
    shade = strokes((svg.polygon(floor[::3]) for floor in scene.floors), 0.95, "#dcdcdc")
    return shade + stipple + _stream(scene)


def _walls(scene: LevelShapes) -> str:
    doorways, niches, dead = scene.doorways(), [], []
    for room, floor in zip(scene.rooms, scene.floors, strict=False):
        own = Box.around(floor).grown(1.2)
        near = [other for other in scene.floors if other is not floor and Box.around(other).meets(own)]
        for step in steps_along(floor, 1.35) if room.shape == "catacomb" else ():
            is_clear = not any(
                encloses(other, step.off(0.8, aside)) for other in near for aside in (-0.6, 0.6)
            )
            if is_clear and all(dist(step.off(), door) > 1.15 for door in doorways):
                corners = [
                    step.off(-0.2, -0.42),
                    step.off(0.46, -0.48),
                    step.off(0.46, 0.48),
                    step.off(-0.2, 0.42),
                ]
                niches.append(svg.polygon(smoothed(corners)))
                dead.append(
                    svg.line([step.off(0.24, -0.06), step.off(0.24, 0.24)])
                    + svg.line([step.off(0.24, -0.22)])
                    + "h.01"
                )
    sills = walls((room.outline for room in scene.rooms if room.shape == "catacomb"), 0.035)
    recesses = "".join(niches)
    return (
        strokes([recesses], 0.2)
        + plain_walls(scene)
        + svg.path(recesses, fill="#fff")
        + sills
        + strokes(dead, 0.12)
    )


def _flooring(scene: LevelShapes) -> str:
    ink = Ink()
    for room in scene.rooms:
        draw_wear(ink, room)
    floors = zip(scene.rooms, scene.floors, strict=False)
    caverns = "".join(svg.polygon(floor) for room, floor in floors if room.shape == "cave")
    if not caverns:
        return ink.markup(scene.weight)
    name = f"{scene.name}-caverns"
    clip = svg.element("defs", svg.element("clipPath", svg.path(caverns), id=name))
    return ink.markup(scene.weight) + clip + svg.element("g", _stream(scene), clip_path=f"url(#{name})")


def _sample() -> Ink:
    bank = [(x / 8, 0.15 * sin(x / 2)) for x in range(-7, 8)]
    shore = [*((x, y - 0.22) for x, y in bank), *((x, y + 0.22) for x, y in reversed(bank))]
    Pen(ink := Ink(), (0, 0), "south").shape("wash", shore)
    return ink


def _legend(rooms: Sequence[RoomPlan]) -> list[tuple[str, Callable[[], Ink]]]:
    return [("stream", _sample)] if _caverns(rooms) else []


BURROWS = Look(_earth, _walls, _flooring, tunnels="worn", legend=_legend)
