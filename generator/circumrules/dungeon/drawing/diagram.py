"""A map with no geometry, as a diagram: boxes for rooms, and lines with doors on them. Units are points."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from heapq import heappop, heappush
from itertools import pairwise, product
from math import atan2, cos, degrees, dist, hypot, radians, sin
from textwrap import wrap
from typing import NamedTuple

from circumrules.dungeon.drawing.doors import DOOR_AT, draw_door, draw_entrance, symbol_of
from circumrules.dungeon.drawing.marks import NO_MARKS, Mark, Marks, draw_marks, shown_marks
from circumrules.dungeon.drawing.pen import Ink, Pen
from circumrules.dungeon.own_map.layout import CELL
from circumrules.dungeon.plans.geometry import Box
from circumrules.dungeon.plans.model import OUTSIDE, Exit, Point, RoomPlan
from circumrules.language.wording import Wording
from circumrules.printing import svg

_LARGEST_CELL = (150, 112)
# A box's share of its cell, and the margin round the grid as a share of a cell.
_BOX = (0.68, 0.58)
_MARGIN = 0.42
_TYPE_SIZES = (11, 10, 9, 8, 7.2, 6.6)
# A wide letter's width and a line's height, as shares of the type size.
_LETTER, _CAPITAL, _LEADING = 0.5, 0.6, 1.08
# Lines that share a gap between boxes are moved apart by these shares of a cell.
_LANES = (0, 0.06, -0.06, 0.03, -0.03, 0.09, -0.09)


class _Line(NamedTuple):
    way: Exit
    points: list[Point]


class _Grid:
    """Where things are on the page. A room's cell is a pair of whole numbers."""

    def __init__(self, rooms: Sequence[RoomPlan], across: float, down: float) -> None:
        centres = {room.number: Box.around(room.outline).centre for room in rooms}
        self.cells = {number: (round(x / CELL), round(y / CELL)) for number, (x, y) in centres.items()}
        self.span = Box.around(self.cells.values())
        self.wide = min(across / (self.span.width + 1 + 2 * _MARGIN), _LARGEST_CELL[0])
        self.tall = min(down / (self.span.height + 1 + 2 * _MARGIN), _LARGEST_CELL[1])
        self._middle = across / 2, down / 2
        size = _BOX[0] * self.wide, _BOX[1] * self.tall
        self.boxes = {number: Box.centred(self.place(cell), size) for number, cell in self.cells.items()}
        # A door's width.
        self.door = min(15, 0.23 * min(self.wide, self.tall))

    def place(self, cell: Point) -> Point:
        x, y = self.span.centre
        return self._middle[0] + (cell[0] - x) * self.wide, self._middle[1] + (cell[1] - y) * self.tall

    def is_clear(self, at: Point, margin: float, but: Sequence[int] = ()) -> bool:
        spot = Box.centred(at, (2 * margin, 2 * margin))
        return not any(box.meets(spot) for number, box in self.boxes.items() if number not in but)


def draw_diagram(
    rooms: Sequence[RoomPlan],
    names: Mapping[int, str],
    *,
    players: bool,
    width: float,
    height: float,
    words: Wording,
    marks: Marks = NO_MARKS,
) -> str:
    """An SVG `width` by `height` millimetres. The players' has no numbers and no secret doors."""
    grid = _Grid(rooms, width * svg.POINTS_PER_MM, height * svg.POINTS_PER_MM)
    ways = [
        (room.number, way) for room in rooms for way in room.exits if not (players and way.door == "secret")
    ]
    lines = _route([(room, way) for room, way in ways if way.to in grid.cells and way.to > room], grid)
    loose = [(room, way) for room, way in ways if way.to not in grid.cells]
    for room, way in loose:
        lines.append(_Line(way, _stub(room, grid, lines)))
    parts = [_stroke(line, grid) for line in lines]
    parts += [_symbols(line, at, angle, grid, players) for line, at, angle in _door_places(lines, grid)]
    frames = "".join(svg.polygon(box.corners) for box in grid.boxes.values())
    parts.append(svg.path(frames, transform="translate(1.3 1.3)"))
    parts.append(svg.path(frames, fill="#fff", stroke="#000", stroke_width=1.3))
    for number, box in grid.boxes.items():
        parts.append(
            _lettering(None if players else number, names[number], shown_marks(marks.get(number, ())), box)
        )
    return svg.document("".join(parts), width, height, role="img", aria_label=words.say("map.labels.title"))


def _route(ways: Sequence[tuple[int, Exit]], grid: _Grid) -> list[_Line]:
    """Straight, unless another box is in the way."""
    lines, used = [], Counter[Point]()
    for room, way in ways:
        points = [grid.boxes[room].centre, grid.boxes[way.to].centre]
        if not all(grid.is_clear(at, 3, but=(room, way.to)) for at, _ in _along(points, 3)):
            corners = _between_boxes(grid.cells[room], grid.cells[way.to], used)
            lane = _LANES[max(used[corner] for corner in corners) % len(_LANES)]
            used.update(corners)
            points[1:1] = [grid.place((x + lane, y + lane)) for x, y in corners]
        lines.append(_Line(way, points))
    return lines


def _between_boxes(start: Point, end: Point, used: Mapping[Point, int]) -> list[Point]:
    """The corners of cells on the least crowded short way from one cell to another."""
    reach = Box.around([start, end]).grown(1)
    queue: list[tuple[float, list[Point]]] = []
    for corner in Box.centred(start, (1, 1)).corners:
        heappush(queue, (used[corner], [corner]))
    seen = set()
    while True:
        cost, path = heappop(queue)
        x, y = here = path[-1]
        if dist(here, end) < 1:
            return path
        if here not in seen and reach.meets(Box(x, y, x, y)):
            seen.add(here)
            for step in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
                is_bend = len(path) > 1 and dist(path[-2], step) < 2
                heappush(queue, (cost + 1 + used[step] + 0.3 * is_bend, [*path, step]))


def _stub(room: int, grid: _Grid, lines: Sequence[_Line]) -> list[Point]:
    """A short line to the outside or to a room that is not shown, in the emptiest direction."""
    box = grid.boxes[room]
    drawn = [at for line in lines for at, _ in _along(line.points, 4)]

    def ray(dx: int, dy: int, length: float) -> Point:
        out = length / hypot(dx, dy)
        return box.centre[0] + dx * (box.width / 2 + out), box.centre[1] + dy * (box.height / 2 + out)

    def freedom(step: tuple[int, int]) -> float:
        spots = [ray(*step, length * grid.door) for length in (0.6, 1.5, 2.2)]
        room_to_spare = min((dist(spot, at) for spot in spots for at in drawn), default=grid.door)
        is_free = all(grid.is_clear(spot, 0.4 * grid.door) for spot in spots)
        return min(room_to_spare / grid.door, 0.8) + is_free - 0.1 * hypot(*step) - 0.01 * step[1]

    step = max(
        (each for each in product((-1, 0, 1), repeat=2) if any(each)),
        key=lambda each: freedom((each[0], each[1])),
    )
    return [box.centre, ray(step[0], step[1], 0), ray(step[0], step[1], 1.4 * grid.door)]


def _along(points: Sequence[Point], step: float) -> Iterator[tuple[Point, float]]:
    """Places along a line, each with its bearing in degrees."""
    for (x1, y1), (x2, y2) in pairwise(points):
        steps = max(1, round(hypot(x2 - x1, y2 - y1) / step))
        for share in ((index + 0.5) / steps for index in range(steps)):
            yield (x1 + (x2 - x1) * share, y1 + (y2 - y1) * share), degrees(atan2(y2 - y1, x2 - x1))


def _door_places(lines: Sequence[_Line], grid: _Grid) -> Iterator[tuple[_Line, Point, float]]:
    """On each line, the place nearest its middle that is clear of boxes, other lines and other doors."""
    seen = [[each for each in _along(line.points, 2) if grid.is_clear(each[0], 0.1)] for line in lines]
    hung: list[Point] = []
    for line, own in zip(lines, seen, strict=True):
        if not own:
            continue
        near = Box.around(line.points).grown(grid.door)
        others = [at for each in seen if each is not own for at, _ in each[::2] if near.meets(Box(*at, *at))]
        scores = []
        for index, (at, _) in enumerate(own):
            gaps = [
                0.8 * grid.door,
                *(dist(at, each) for each in others),
                *(dist(at, each) / 2 for each in hung),
            ]
            is_clear = grid.is_clear(at, 0.45 * grid.door)
            scores.append(min(gaps) / grid.door + is_clear - 0.1 * abs((index + 0.5) / len(own) - 0.5))
        at, angle = own[scores.index(max(scores))]
        hung.append(at)
        yield line, at, angle


def _stroke(line: _Line, grid: _Grid) -> str:
    """A white edge makes one line pass under another where they cross."""
    data, width = svg.line(line.points), 0.11 * grid.door
    dashes = {"stroke_dasharray": f"{1.6 * width:.1f}"} if line.way.door == "secret" else {}
    style: dict[str, str | float] = {"fill": "none", "stroke_linejoin": "round"}
    under = svg.path(data, stroke="#fff", stroke_width=2.6 * width, **style)
    return under + svg.path(data, stroke="#000", stroke_width=width, **style, **dashes)


def _symbols(line: _Line, at: Point, angle: float, grid: _Grid, players: bool) -> str:
    def placed(ink: Ink, at: Point, angle: float) -> str:
        where = f"translate({at[0]:.1f} {at[1]:.1f}) rotate({angle:.1f}) scale({grid.door:.2f})"
        return svg.element("g", ink.markup(0.045), transform=where)

    def eastward(start: float, end: float) -> Exit:
        return line.way.but(side="east", at=(start, 0), corridor=((end, 0),))

    symbol, parts, ink = symbol_of(line.way, OUTSIDE, players=players), [], Ink()
    if symbol == "secret":
        ink.add("bold", svg.circle(0, 0, 0.42))
        draw_door(ink, eastward(-0.5, 0.5), symbol)
        parts.append(placed(ink, at, 0))
    elif symbol:
        half = 0.45 if line.way.door == "stairs" else DOOR_AT
        Pen(gap := Ink(), (0, 0), "south").box("white", -half, -0.15, half, 0.15)
        draw_door(ink, eastward(-half, half), symbol)
        parts += [placed(gap, at, angle), placed(ink, at, angle)]
    x, y = end = line.points[-1]
    if line.way.to == OUTSIDE:
        draw_entrance(arrow := Ink(), eastward(-1, -0.4))
        parts.append(placed(arrow, end, angle))
    elif line.way.to not in grid.cells:
        beyond = x + 0.5 * grid.door * cos(radians(angle)), y + 0.5 * grid.door * sin(radians(angle))
        parts.append(svg.text("?", beyond, grid.door, font_family="Alegreya", font_style="italic"))
    return "".join(parts)


def _lettering(number: int | None, name: str, marks: Sequence[Mark], box: Box) -> str:
    """The number and the marks in a row, and under them as much of the name as fits."""
    digits = 0.55 * len(str(number)) + 0.15
    head = 0 if number is None else min(14, 0.36 * box.height, (box.width - 3) / (digits + 1.05 * len(marks)))
    size, rows = _fitted(name, box.width - 4, box.height - head - 3)
    x, top = box.centre[0], box.centre[1] - (head + len(rows) * _LEADING * size) / 2
    parts = [
        svg.text(row, (x, top + head + (index + 0.5) * _LEADING * size), size)
        for index, row in enumerate(rows)
    ]
    if number is not None:
        left, y = x - head * (digits + 1.05 * len(marks)) / 2, top + head / 2
        at, link = (left + head * digits / 2, y), svg.leading_to(f"room-{number}", svg.polygon(box.corners))
        parts.append(svg.text(str(number), at, max(head, _TYPE_SIZES[-1]), font_weight="bold", **link))
        places = ((left + head * (digits + 1.05 * (index + 0.5)), y) for index in range(len(marks)))
        parts.append(draw_marks(zip(marks, places, strict=True), 0.95 * head))
    return "".join(parts)


def _fitted(name: str, width: float, height: float) -> tuple[float, list[str]]:
    """The largest type in which a name fits whole. In the smallest, it is cut short."""
    letter = _CAPITAL if name.isupper() else _LETTER
    for size in _TYPE_SIZES:
        letters, most = max(2, int(width / (letter * size))), int(height / (_LEADING * size))
        rows = wrap(name, letters, break_long_words=False)
        if len(rows) <= most and all(len(row) <= letters for row in rows):
            return size, rows
    if 0 < most < len(rows):
        rows[most - 1] = " ".join(rows[most - 1 :])
    return size, [row if len(row) <= letters else row[: letters - 1].rstrip() + "…" for row in rows[:most]]
