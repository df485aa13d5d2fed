"""The hatched rock around the walls.

Thousands of strokes would be slow to print, so one tile of tufts is repeated as a pattern. Each tuft fills
one cell of a crooked honeycomb, and the hatched ground is made of whole cells: no stroke is cut short, and
the edge is as ragged as if a pen had drawn it.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from math import ceil, cos, dist, floor, pi, sin

from circumrules.dice import Stream
from circumrules.dungeon.drawing.floors import Polygon
from circumrules.dungeon.plans.geometry import Box, edges, encloses
from circumrules.dungeon.plans.model import Point
from circumrules.printing import svg

Cell = tuple[int, int]

# The honeycomb's own units: a cell is 20 wide, rows are 18 apart, and its corners have whole coordinates.
_WIDE, _TALL = 20, 18
_COLUMNS, _ROWS = 7, 8
_STROKES = 4
_CELL_REACH = ((-2, -1), (1, -1), (-2, 0), (1, 0))

# Chromium prints a pattern as a grey blur, so it gets the tiles one by one.
# WeasyPrint and resvg skip this rule.
_IN_A_BROWSERS_PRINT = "@media print{.rock-pattern{display:none}.rock-tiles{display:inline}}"


def hatching(floors: Sequence[Polygon], bare: Sequence[Box], tuft: float, name: str) -> str:
    """`tuft` is a cell's width in squares. The boxes of `bare` are left clear, for labels."""
    unit = tuft / _WIDE
    scaled = [[(x / unit, y / unit) for x, y in polygon] for polygon in floors]
    cells = _cells_along(scaled)
    for box in bare:
        left, top, right, bottom = (edge / unit for edge in box.grown(0.6 * tuft))
        cells -= {(x, y) for x, y in cells if left < x * _WIDE / 2 < right and top < y * _TALL < bottom}
    shores = [
        shore
        for shore in _shores(cells)
        if not _is_hole(shore) or not any(encloses(p, shore[0]) for p in scaled)
    ]
    return svg.element("g", _inked(shores, cells, name), transform=f"scale({unit:.6f})")


def _inked(shores: Sequence[Polygon], cells: set[Cell], name: str) -> str:
    width, height = _COLUMNS * _WIDE, _ROWS * _TALL
    # Every tile that a cell touches.
    touched = {((x + dx) // (2 * _COLUMNS), (y + dy) // _ROWS) for x, y in cells for dx, dy in _CELL_REACH}
    tiles = [(column * width, row * height) for column, row in sorted(touched)]
    # WeasyPrint starts a pattern at the corner of the shape that it fills, so that corner is a tile's.
    west, north, east, south = Box.around(tiles)
    sheet = svg.rectangle(west, north, east + width - west, south + height - north)
    pen: dict[str, str | float] = {
        "fill": "none",
        "stroke": "#000",
        "stroke_width": 1.05,
        "stroke_linecap": "round",
    }
    strokes = svg.path(_tile(), id=f"{name}-tile", **pen)
    pattern = svg.element(
        "pattern", strokes, id=name, patternUnits="userSpaceOnUse", width=width, height=height
    )
    clip = svg.element("clipPath", svg.path("".join(map(svg.polygon, shores))), id=f"{name}-ground")
    copies = "".join(svg.element("use", href=f"#{name}-tile", x=x, y=y) for x, y in tiles)
    rock = svg.path(sheet, fill=f"url(#{name})", class_="rock-pattern")
    rock += svg.element("g", copies, class_="rock-tiles", display="none")
    preamble = svg.element("style", _IN_A_BROWSERS_PRINT) + svg.element("defs", pattern + clip)
    return preamble + svg.element("g", rock, clip_path=f"url(#{name}-ground)")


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
        open_sides = [index for index, (dx, dy) in enumerate(beyond) if (x + dx, y + dy) not in cells]
        if open_sides:
            corners = _corners((x, y))
            onward.update((corners[index], corners[(index + 1) % 6]) for index in open_sides)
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
    strokes: list[str] = []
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
