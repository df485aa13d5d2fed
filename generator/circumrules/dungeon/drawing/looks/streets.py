"""A town: houses on paved streets and fenced yards, with gardens behind them and a palisade round all."""

from circumrules.dungeon.drawing.looks.logs import shadows
from circumrules.dungeon.drawing.looks.look import LevelShapes, Look, strokes, walls
from circumrules.dungeon.drawing.looks.terrain import (
    draw_bush,
    hull,
    is_within,
    scatter,
    steps_along,
    swollen,
    tuft,
)
from circumrules.dungeon.drawing.pen import Ink, Pen
from circumrules.dungeon.plans.geometry import Box, encloses, is_upright
from circumrules.dungeon.plans.ground import HALF_WALL
from circumrules.printing import svg
from circumrules.rules.setting.rooms import OPEN_SHAPES

_PALISADE = 1.05
_STAKE = 0.17


def _ground(scene: LevelShapes) -> str:
    ink, stream = Ink(), scene.stream("gardens")
    clear = scene.approaches()
    town = hull(point for room in scene.rooms for point in room.outline)
    taken = [box.grown(0.3) for box in clear] + [Box.around(room.outline).grown(1) for room in scene.rooms]
    for x, y in scatter(Box.around(town), taken, 1.1, stream):
        if not encloses(town, (x, y)):
            continue
        if stream.chance(0.45):
            draw_bush(ink, (x, y), stream.uniform(0.5, 0.72), stream)
        elif stream.chance(0.5):
            for row in (-0.45, -0.15, 0.15, 0.45):
                ink.add("faint", svg.line([(x - 0.6, y + row)]) + "q.15 -.14 .3 0t.3 0t.3 0t.3 0")
        else:
            ink.add("fine", tuft((x, y)))
            continue
        taken.append(Box.centred((x, y), (2.8, 2.8)))
    # Grass shows that a pocket between houses is no room.
    trodden = [
        *clear,
        *(Box.around(room.outline).grown(0.42) for room in scene.rooms if room.shape != "cross"),
    ]
    planted = taken[len(clear) + len(scene.rooms) :]
    for at in scatter(Box.around(town), trodden + planted, 0.9, stream):
        if encloses(town, at) and stream.chance(0.6):
            ink.add("faint", tuft(at))
    for step in steps_along(swollen(town, _PALISADE), 2.05 * _STAKE):
        if not is_within(clear, step.off()):
            ink.add("bold", svg.circle(*step.off(stream.uniform(-0.03, 0.03)), _STAKE))
    return shadows([room for room in scene.rooms if room.shape not in OPEN_SHAPES]) + ink.markup(scene.weight)


def _walls(scene: LevelShapes) -> str:
    """A house has a wall, and open ground only a fence."""
    houses = [list(room.outline) for room in scene.rooms if room.shape not in OPEN_SHAPES]
    posts = [
        svg.line([step.off(0.08)]) + "h.01"
        for room in scene.rooms
        if room.shape in OPEN_SHAPES
        for step in steps_along(room.outline, 0.5)
    ]
    return walls(scene.floors, 0.06) + strokes(posts, 0.18) + walls(houses, 2 * HALF_WALL)


def _flooring(scene: LevelShapes) -> str:
    """Open ground is grey, so that the houses stand out: cobbles in a street, and grass in a yard."""
    stream = scene.stream("cobbles")
    outdoors = [room for room in scene.rooms if room.shape in OPEN_SHAPES]
    floors = [*(room.outline for room in outdoors), *(way.floor() for way in scene.ways if way.opening)]
    cobbles: list[str] = []
    grass: list[str] = []
    for room in outdoors:
        box = Box.around(room.outline).grown(-0.15)
        if room.shape == "yard":
            grass += map(tuft, scatter(box, [], 1.2, stream))
            continue
        for x, y in scatter(box, [], 0.95, stream):
            patch = stream.shuffled(((0, 0), (0.34, 0), (-0.17, 0.24), (0.17, 0.24), (0.17, -0.24)))
            cobbles += [
                svg.line([(x + dx - 0.15, y + dy)]) + "h.1" for dx, dy in patch[: stream.between(2, 4)]
            ]
    tint = svg.path("".join(map(svg.polygon, floors)), fill="#000", fill_opacity=0.09)
    stones = strokes(cobbles, 0.17 + 1.4 * scene.weight, "#888") + strokes(cobbles, 0.17, "#fff")
    return tint + stones + strokes(grass, scene.weight, "#666") + _boundaries(scene)


def _boundaries(scene: LevelShapes) -> str:
    """A broken line shows where one numbered stretch of open ground ends and the next begins."""
    lines = []
    for _, way, _, gap in scene.ways:
        if gap:
            x, y = gap.centre
            lines.append(
                [(gap.left, y), (gap.right, y)] if is_upright(way.side) else [(x, gap.top), (x, gap.bottom)]
            )
    data = "".join(map(svg.line, lines))
    return svg.path(data, fill="none", stroke="#555", stroke_width=scene.weight, stroke_dasharray="0.2 0.16")


def _fence() -> Ink:
    pen = Pen(ink := Ink(), (0, 0), "south")
    pen.line("fine", (-0.85, 0), (0.85, 0))
    for x in (-0.75, -0.25, 0.25, 0.75):
        pen.ring("black", 0.11, x)
    return ink


STREETS = Look(_ground, _walls, _flooring, margin=_PALISADE + 0.35, legend=lambda rooms: [("fence", _fence)])
