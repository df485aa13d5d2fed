"""A fort: thick stone walls pierced by gun ports, trodden yards, and a ditch."""

from math import dist

from circumrules.dungeon.drawing.floors import Polygon
from circumrules.dungeon.drawing.looks.look import LevelShapes, Look, strokes, walls
from circumrules.dungeon.drawing.looks.masonry import draw_paving
from circumrules.dungeon.drawing.looks.terrain import (
    hachure,
    hull,
    is_within,
    scatter,
    steps_along,
    swollen,
    tuft,
)
from circumrules.dungeon.drawing.pen import Ink
from circumrules.dungeon.drawing.wear import draw_wear
from circumrules.dungeon.plans.geometry import Box, encloses
from circumrules.dungeon.plans.ground import HALF_WALL
from circumrules.printing import svg

_RAMPART = 0.62
_BERM, _DITCH = 0.95, 1.35


def _ditch(scene: LevelShapes) -> str:
    clear = scene.approaches()
    works = hull(point for room in scene.rooms for point in room.outline)
    wedges = []
    for distance, down in ((_BERM, 1), (_BERM + _DITCH, -1)):
        for index, step in enumerate(steps_along(swollen(works, distance), 0.27)):
            if not is_within(clear, step.off()):
                wedges.append(hachure(step, down * (0.56 if index % 2 else 0.34), 0.09))
    rooms = [Box.around(room.outline).grown(1) for room in scene.rooms]
    inside = Box.around(works)
    grass = [at for at in scatter(inside, rooms + clear, 1.2, scene.stream("grass")) if encloses(works, at)]
    return svg.path("".join(wedges)) + strokes(map(tuft, grass), scene.weight)


def _walls(scene: LevelShapes) -> str:
    rooms = scene.floors[: len(scene.rooms)]
    return (
        walls(rooms, _RAMPART)
        + walls(rooms, _RAMPART - 0.07, "#c4c4c4")
        + walls(scene.floors, 2 * HALF_WALL)
        + svg.path(
            "".join(map(svg.polygon, _gun_ports(scene))),
            fill="#fff",
            stroke="#000",
            stroke_width=scene.weight,
        )
    )


def _gun_ports(scene: LevelShapes) -> list[Polygon]:
    """Splayed slits in the outer walls of roofed rooms."""
    ports = []
    boxes = [Box.around(room.outline).grown(0.3) for room in scene.rooms]
    clear = [box.grown(0.3) for box in scene.approaches()]
    for room, own in zip(scene.rooms, boxes, strict=True):
        others = [box for box in boxes if box is not own and box.meets(own.grown(1))] + clear
        corners = room.outline if len(room.outline) < 9 else ()
        for step in steps_along(room.outline, 1.7) if room.shape != "yard" else ():
            if not any(is_within(others, step.off(0.7, aside)) for aside in (-0.5, 0.5)) and all(
                dist(step.off(), corner) > 0.6 for corner in corners
            ):
                ports.append(
                    [step.off(0, -0.05), step.off(_RAMPART, -0.2), step.off(_RAMPART, 0.2), step.off(0, 0.05)]
                )
    return ports


def _flooring(scene: LevelShapes) -> str:
    ink, stream = Ink(), scene.stream("yard")
    for room in scene.rooms:
        box = Box.around(room.outline)
        if room.shape != "yard":
            draw_paving(ink, room)
            draw_wear(ink, room)
            continue
        # Cobbles survive along the walls, and grass has taken the middle.
        for step in steps_along(box.grown(-0.25).corners, 0.42):
            for row in range(stream.choice((1, 1, 2, 2, 3))):
                x, y = step.off(-0.36 * row, 0.2 * (row % 2))
                ink.add("faint", svg.circle(x, y, stream.uniform(0.1, 0.16)))
        for at in scatter(box.grown(-1.2), [], 1.7, stream):
            ink.add("faint", tuft(at))
    return ink.markup(scene.weight)


RAMPARTS = Look(_ditch, _walls, _flooring, margin=_BERM + _DITCH + 0.1, thickness=2 * HALF_WALL)
