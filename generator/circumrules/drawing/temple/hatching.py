"""The hatched rock around the walls.

Thousands of strokes would be slow to print, so one tile of tufts is repeated as a pattern. Each tuft fills
one cell of a crooked honeycomb, and the hatched ground is made of whole cells: no stroke is cut short, and
the edge is as ragged as if a pen had drawn it.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from math import ceil, cos, dist, floor, pi, sin

from circumrules.dice import Stream
from circumrules.drawing import svg
from circumrules.drawing.temple.floors import Polygon
from circumrules.world.layout.geometry import edges, encloses
from circumrules.world.plan import Point

Cell = tuple[int, int]

# The honeycomb's own units: a cell is 20 wide, rows are 18 apart, and its corners have whole coordinates.
_WIDE, _TALL = 20, 18
_COLUMNS, _ROWS = 7, 8
_STROKES = 4


def hatching(floors: Sequence[Polygon], clear: Sequence[Point], tuft: float, name: str) -> str:
    """`tuft` is a cell's width in squares. The ground is left bare around each point of `clear`."""
    unit = tuft / _WIDE
    scaled = [[(x / unit, y / unit) for x, y in polygon] for polygon in floors]
    cells = _cells_along(scaled)
    for x, y in clear:
        cells -= set(_cells_near((x / unit, y / unit), 0.62 / unit))
    shores = [
        shore
        for shore in _shores(cells)
        if not _is_hole(shore) or not any(encloses(p, shore[0]) for p in scaled)
    ]
    width, height = _COLUMNS * _WIDE, _ROWS * _TALL
    # WeasyPrint starts a pattern at the corner of the shape that it fills, so that corner is put on a tile's.
    left = floor(min(x for shore in shores for x, _ in shore) / width) * width
    top = floor(min(y for shore in shores for _, y in shore) / height) * height
    ground = f"M{left} {top}h1Z" + "".join(map(svg.polygon, shores))
    strokes = svg.path(_tile(), fill="none", stroke="#000", stroke_width=1.05, stroke_linecap="round")
    pattern = svg.element(
        "pattern", strokes, id=name, patternUnits="userSpaceOnUse", width=width, height=height
    )
    return svg.element("defs", pattern) + svg.path(
        ground, fill=f"url(#{name})", transform=f"scale({unit:.6f})"
    )


def _cells_along(floors: Iterable[Polygon]) -> set[Cell]:
    cells: set[Cell] = set()
    for polygon in floors:
        last = (1e9, 1e9)
        for (x1, y1), (x2, y2) in edges(polygon):
            steps = max(1, ceil(dist((x1, y1), (x2, y2)) / _WIDE))
            for step in range(steps):
                point = x1 + (x2 - x1) * step / steps, y1 + (y2 - y1) * step / steps
                if dist(point, last) > _WIDE / 2:
                    cells.update(
                        _cells_near(point, _WIDE * (1.42 + 0.2 * sin(0.05 * point[0] + 0.037 * point[1])))
                    )
                    last = point
    return cells


def _cells_near(point: Point, reach: float) -> Iterator[Cell]:
    """A cell is known by its middle, in half cells across and rows down."""
    x, y = point
    for row in range(ceil((y - reach) / _TALL), floor((y + reach) / _TALL) + 1):
        half = max(0, reach**2 - (row * _TALL - y) ** 2) ** 0.5
        first = ceil((x - half) * 2 / _WIDE)
        for column in range(first + (first + row) % 2, floor((x + half) * 2 / _WIDE) + 1, 2):
            yield column, row


def _corners(cell: Cell) -> list[Cell]:
    """Clockwise from the top, in half cells across and thirds of a row down."""
    x, y = cell[0], 3 * cell[1]
    return [(x, y - 2), (x + 1, y - 1), (x + 1, y + 1), (x, y + 2), (x - 1, y + 1), (x - 1, y - 1)]


@cache
def _nudge(column: int, third: int) -> Cell:
    stream = Stream("hatching", column, third)
    return stream.between(-3, 3), stream.between(-3, 3)


def _position(corner: Cell) -> Point:
    dx, dy = _nudge(corner[0] % (2 * _COLUMNS), corner[1] % (3 * _ROWS))
    return corner[0] * _WIDE // 2 + dx, corner[1] * _TALL // 3 + dy


def _shores(cells: set[Cell]) -> Iterator[Polygon]:
    """The outlines of a set of cells."""
    beyond = ((1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1))
    onward: dict[Cell, Cell] = {}
    for x, y in sorted(cells):
        for index, (dx, dy) in enumerate(beyond):
            if (x + dx, y + dy) not in cells:
                corners = _corners((x, y))
                onward[corners[index]] = corners[(index + 1) % 6]
    while onward:
        corner, shore = next(iter(onward)), []
        while corner in onward:
            shore.append(_position(corner))
            corner = onward.pop(corner)
        yield shore


def _is_hole(shore: Polygon) -> bool:
    return sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in edges(shore)) < 0


@cache
def _tile() -> str:
    strokes = []
    for row in range(_ROWS + 1):
        for column in range(row % 2, 2 * _COLUMNS + 1, 2):
            stream = Stream("tuft", column % (2 * _COLUMNS), row % _ROWS)
            # Neighbours lie a third of a turn apart, give or take, so that no two tufts run together.
            angle = pi / 3 * (column % (2 * _COLUMNS) % 3) + stream.uniform(-0.35, 0.35) + 0.26
            strokes += _tuft([_position(corner) for corner in _corners((column, row))], angle)
    return "".join(strokes)


def _tuft(cell: Polygon, angle: float) -> Iterator[str]:
    """Parallel strokes from edge to edge of a cell."""

    def offset(point: Point) -> float:
        return point[0] * cos(angle) + point[1] * sin(angle)

    low, high = min(map(offset, cell)), max(map(offset, cell))
    for stroke in range(_STROKES):
        level = low + (high - low) * (stroke + 0.75) / (_STROKES + 0.5)
        ends = []
        for start, end in edges(cell):
            if (offset(start) > level) != (offset(end) > level):
                share = (level - offset(start)) / (offset(end) - offset(start))
                ends.append(
                    (
                        round(start[0] + (end[0] - start[0]) * share, 1),
                        round(start[1] + (end[1] - start[1]) * share, 1),
                    )
                )
        yield svg.line(ends[:2])
