"""Barrows: a mound with its slope and kerb over each chamber, walls of great stones, and grass between."""

from math import dist

from circumrules.dungeon.drawing.floors import Polygon
from circumrules.dungeon.drawing.looks.look import LevelShapes, Look, strokes, walls
from circumrules.dungeon.drawing.looks.terrain import hachure, is_within, scatter, steps_along, swollen, tuft
from circumrules.dungeon.drawing.pen import Ink
from circumrules.dungeon.drawing.wear import draw_wear
from circumrules.dungeon.plans.geometry import Box
from circumrules.dungeon.plans.model import RoomPlan
from circumrules.printing import svg

_SLOPE = 1.42
_GREAT_SLOPE = 2.1


def _mound(room: RoomPlan, reach: float) -> Polygon:
    """Round, or long with round ends."""
    box = Box.around(room.outline)
    radius = min(box.width, box.height) / 2 - 0.01
    # A square chamber's corners need a little more cover.
    return swollen(box.grown(-radius).corners, radius + reach + 0.15 * (len(room.outline) == 4))


def _ground(scene: LevelShapes) -> str:
    stream = scene.stream("mounds")
    clear = scene.bare + [
        Box.around(way.floor()).grown(0.1) for way in scene.ways if len(way.way.corridor) == 1
    ]
    layers, covered = [], []
    # The great mound is drawn first, so that its neighbours lie over its foot.
    for room in sorted(scene.rooms, key=lambda room: -min(room.size)):
        slope = _GREAT_SLOPE if min(room.size) >= 7 else _SLOPE
        foot = _mound(room, slope)
        covered.append(Box.around(foot).grown(-0.15))
        wedges = [
            hachure(step, (slope - 0.8) * (1 if index % 2 else 0.62) * stream.uniform(0.85, 1.05), 0.085)
            for index, step in enumerate(steps_along(_mound(room, 0.58), 0.27))
        ]
        kerb = [
            svg.line([step.off(0, -half), step.off(stream.uniform(-0.04, 0.04), half)])
            for step in steps_along(foot, 0.62)
            if (half := stream.uniform(0.04, 0.14)) < 0.13 and not is_within(clear, step.off())
        ]
        layers += [svg.path(svg.polygon(foot[::2]), fill="#fff"), svg.path("".join(wedges), fill="#333")]
        layers += [strokes(kerb, 0.22 + 2 * scene.weight), strokes(kerb, 0.2, "#fff")]
    field = Box.around(corner for box in covered for corner in box.corners)
    grass = strokes(map(tuft, scatter(field, covered + clear, 1.5, stream)), scene.weight)
    labels = svg.path("".join(svg.polygon(box.grown(0.1).corners) for box in scene.bare), fill="#fff")
    return grass + "".join(layers) + labels


def _walls(scene: LevelShapes) -> str:
    """Slabs set on edge round each chamber; a tunnel is only earth."""
    stream, doorways, slabs = scene.stream("slabs"), scene.doorways(), []
    for room in scene.rooms:
        for step in steps_along(room.outline, 0.8):
            if all(dist(step.off(), door) > 0.6 for door in doorways):
                corners = ((0, -0.23), (0.18, -0.15), (0.18, 0.15), (0, 0.23))
                slab = [step.off(out + stream.uniform(-0.07, 0.09), along) for out, along in corners]
                slabs.append(svg.polygon(slab))
    return walls(scene.floors, 0.1) + svg.path("".join(slabs), stroke="#000", stroke_width=0.3)


def _flooring(scene: LevelShapes) -> str:
    ink = Ink()
    for room in scene.rooms:
        draw_wear(ink, room)
    return ink.markup(scene.weight)


MOUNDS = Look(_ground, _walls, _flooring, tunnels="worn", margin=_GREAT_SLOPE + 0.2)
