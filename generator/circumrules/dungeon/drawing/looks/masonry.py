"""Masonry in hatched rock. A great room has buttresses outside its walls, and patterns in its paving."""

from collections.abc import Iterator, Sequence
from math import cos, dist, sin, tau

from circumrules.dungeon.drawing.floors import Polygon
from circumrules.dungeon.drawing.looks.look import LevelShapes, Look, plain_walls, rock
from circumrules.dungeon.drawing.pen import Ink, Pen
from circumrules.dungeon.drawing.wear import draw_wear
from circumrules.dungeon.plans.floor import head_of
from circumrules.dungeon.plans.geometry import Box, edges, is_upright, moved
from circumrules.dungeon.plans.model import Point, RoomPlan
from circumrules.printing import svg

_BORDER = 0.42
_PIER_DEPTH, _PIER_HALF = 0.36, 0.17


def _walls(scene: LevelShapes) -> str:
    piers = svg.path("".join(svg.polygon(pier) for room in scene.rooms for pier in buttresses(room)))
    return piers + plain_walls(scene)


def _flooring(scene: LevelShapes) -> str:
    ink = Ink()
    for room in scene.rooms:
        draw_paving(ink, room)
        draw_wear(ink, room)
    return ink.markup(scene.weight)


MASONRY = Look(ground=rock, walls=_walls, fittings=_flooring)


def _is_great(room: RoomPlan) -> bool:
    return room.shape in ("rotunda", "octagon", "apse", "cross", "hall") and min(room.size) >= 5


def buttresses(room: RoomPlan) -> Iterator[Polygon]:
    """They take no notice of doors, so a gap among them never betrays a secret one."""
    if not _is_great(room):
        return
    corners = list(zip(room.outline, _outwards(room.outline), strict=True))
    if room.shape in ("hall", "cross"):
        yield from (
            Box.centred((x + 0.1 * dx, y + 0.1 * dy), (0.46, 0.46)).corners for (x, y), (dx, dy) in corners
        )
        return
    if room.shape != "octagon":
        corners = corners[2::4] if min(room.size) > 5 else corners[4::8]
    for (x, y), (dx, dy) in corners:
        reach = dist((0, 0), (dx, dy))
        dx, dy = dx / reach, dy / reach
        # The square corners of an apse have none.
        if reach < 1.2:
            steps = ((0, -_PIER_HALF), (_PIER_DEPTH, -_PIER_HALF), (_PIER_DEPTH, _PIER_HALF), (0, _PIER_HALF))
            yield [(x + out * dx - aside * dy, y + out * dy + aside * dx) for out, aside in steps]


def draw_paving(ink: Ink, room: RoomPlan) -> None:
    if not _is_great(room):
        return
    box = Box.around(room.outline)
    if room.shape == "rotunda":
        ink.add("faint", svg.circle(*box.centre, box.width / 2 - _BORDER))
    else:
        corners = zip(room.outline, _outwards(room.outline), strict=True)
        ink.add("faint", svg.polygon((x - _BORDER * dx, y - _BORDER * dy) for (x, y), (dx, dy) in corners))
    if room.shape == "apse":
        _chancel_steps(ink, room, box)
    elif room.shape != "hall" and min(room.size) >= 7:
        _sun(ink, box.centre, 1.45 if room.shape == "cross" else min(room.size) / 2 - 1.7)


def _outwards(outline: Sequence[Point]) -> list[Point]:
    """How each corner moves when every wall moves out by one square."""
    normals = []
    for start, end in edges(outline):
        length = max(dist(start, end), 0.01)
        normals.append(((end[1] - start[1]) / length, (start[0] - end[0]) / length))
    mitres = []
    for (ax, ay), (bx, by) in zip([normals[-1], *normals], normals, strict=False):
        spread = max(1 + ax * bx + ay * by, 0.5)
        mitres.append(((ax + bx) / spread, (ay + by) / spread))
    return mitres


def _chancel_steps(ink: Ink, room: RoomPlan, box: Box) -> None:
    head = head_of(room)
    across, deep = room.size if is_upright(head) else room.size[::-1]
    pen = Pen(ink, moved(box.centre, head, (deep - across) / 2), head)
    for step in (0.1, 0.3, 0.5):
        half = ((across / 2 - _BORDER) ** 2 - step**2) ** 0.5
        pen.line("faint", (-half, step), (half, step))


def _sun(ink: Ink, centre: Point, radius: float) -> None:
    """A ring of rays, laid under a dome."""
    x, y = centre
    ink.add("faint", svg.circle(x, y, radius) + svg.circle(x, y, 0.72 * radius))
    rays = ((tau * step / 32, 0.72 * radius if step % 2 else radius) for step in range(32))
    ink.add("faint", svg.polygon((x + reach * cos(angle), y + reach * sin(angle)) for angle, reach in rays))
