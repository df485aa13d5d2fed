"""An amateur's quill, and what it draws in the margins of a sketch. Units are points."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import cos, dist, sin, tau

from circumrules.dice import Stream
from circumrules.dungeon.plans.geometry import smoothed
from circumrules.dungeon.plans.levels import LookName
from circumrules.dungeon.plans.model import Point
from circumrules.printing import svg

# Each stroke is its points' x and y in turn, about the doodle's middle.
_Doodle = tuple[tuple[int, ...], ...]

_FIR: _Doodle = (
    (0, -18, -6, -7, -2, -8, -9, 3, -3, 1, -12, 12, 12, 12, 3, 1, 9, 3, 2, -8, 6, -7, 0, -18),
    (0, 12, 0, 19),
)
_FIRS: _Doodle = (
    *(tuple(n - 9 * (i % 2 == 0) for i, n in enumerate(line)) for line in _FIR),
    (14, -4, 9, 6, 12, 5, 7, 14, 21, 14, 16, 5, 19, 6, 14, -4),
    (14, 14, 14, 19),
)
_CHAPEL: _Doodle = (
    (-9, 18, -9, 2, 9, 2, 9, 18),
    (-16, 18, 16, 18),
    (-5, 2, -9, -4, -6, -9, 0, -15, 6, -9, 9, -4, 5, 2),
    (0, -15, 0, -25),
    (-4, -21, 4, -21),
    (-3, 18, -3, 11, 0, 8, 3, 11, 3, 18),
)
_TOWER: _Doodle = (
    (-10, 18, -8, -4, -11, -4, 0, -17, 11, -4, 8, -4, 10, 18),
    (-8, -4, 8, -4),
    (-18, 18, 18, 18),
    (0, -17, 0, -26, 10, -23, 0, -20),
    (0, 2, 0, 7),
)
_PICK: _Doodle = (
    (-14, 16, 8, -10),
    (-8, -16, 2, -15, 10, -11, 15, -3, 17, 6, 12, -3, 7, -9, 0, -13, -8, -16),
)
_HILLS: _Doodle = (
    (-24, 12, -14, -4, -7, -11, 0, -4, 10, 12),
    (4, 1, 11, -5, 17, 1, 24, 12),
    (-6, -6, -3, 2),
    (-2, -2, 2, 7),
    (12, -1, 15, 6),
)
_CANDLE: _Doodle = (
    (-4, 14, -4, -5, 4, -4, 4, 14),
    (-12, 14, -8, 18, 8, 18, 12, 14, -12, 14),
    (0, -6, -3, -11, 1, -20, 3, -11, 0, -6),
    (-7, -14, -12, -16),
    (7, -14, 12, -17),
)
_MOUND: _Doodle = (
    (-25, 14, -17, 4, -8, -2, 0, -3, 8, -2, 17, 4, 25, 14),
    (-3, -3, -3, -14, 0, -17, 3, -13, 3, -3),
    (8, 3, 12, 11),
    (13, 6, 17, 12),
    (3, 4, 5, 11),
)
_COTTAGE: _Doodle = (
    (-12, -2, -12, 16, 12, 16, 12, -2),
    (-16, 1, 0, -15, 16, 1),
    (-4, 3, 4, 3, 4, 10, -4, 10, -4, 3),
    (8, -8, 8, -15),
    (8, -18, 11, -21, 9, -24, 14, -27),
)
_CROWS: _Doodle = ((-18, -4, -13, -6, -9, 0, -5, -7, 1, -6), (4, 7, 8, 5, 11, 10, 14, 4, 19, 5))

_LOCAL: Mapping[LookName, tuple[_Doodle, _Doodle]] = {
    "masonry": (_CHAPEL, _FIRS),
    "ramparts": (_TOWER, _FIRS),
    "timbering": (_PICK, _HILLS),
    "burrows": (_CANDLE, _HILLS),
    "mounds": (_MOUND, _MOUND),
    "logs": (_COTTAGE, _FIRS),
    "streets": (_CHAPEL, _COTTAGE),
}


class Quill:
    def __init__(self, stream: Stream) -> None:
        self.stream = stream
        self.firm: list[str] = []
        self.faint: list[str] = []
        self.blots: list[str] = []

    def stroke(self, points: Sequence[Point], shake: float = 0.7) -> None:
        self.faint.append(self._shaken(points, shake))

    def twice(self, points: Sequence[Point]) -> None:
        """A line that is gone over again, not quite in the same place."""
        self.firm.append(self._shaken(points, 1.1))
        self.stroke(points, 2)

    def wall(self, outline: Sequence[Point]) -> None:
        """Straight walls are drawn one by one, and overshoot their corners."""
        if len(outline) > 12:
            self.twice([*outline, *outline[:2]])
            return
        for (x1, y1), (x2, y2) in pairwise([*outline, outline[0]]):
            over = self.stream.uniform(1, 4) / max(8, dist((x1, y1), (x2, y2)))
            dx, dy = (x2 - x1) * over, (y2 - y1) * over
            self.twice([(x1 - dx, y1 - dy), (x2 + dx, y2 + dy)])

    def dot(self, at: Point, radius: float) -> None:
        self.blots.append(svg.circle(*at, radius))

    def markup(self) -> str:
        """What has been drawn since the last call."""
        pen = {"fill": "none", "stroke": "#000", "stroke_linecap": "round", "stroke_linejoin": "round"}
        firm, faint, blots = ("".join(marks) for marks in (self.firm, self.faint, self.blots))
        self.firm, self.faint, self.blots = [], [], []
        return (
            svg.path(firm, stroke_width=1.4, **pen)
            + svg.path(faint, stroke_width=0.65, **pen)
            + svg.path(blots)
        )

    def _shaken(self, points: Sequence[Point], shake: float) -> str:
        def near(x: float, y: float, by: float) -> Point:
            return x + self.stream.uniform(-by, by), y + self.stream.uniform(-by, by)

        line = [near(*points[0], shake / 2)]
        for (x1, y1), (x2, y2) in pairwise(points):
            pieces = max(1, round(dist((x1, y1), (x2, y2)) / 20))
            between = [
                near(x1 + (x2 - x1) * n / pieces, y1 + (y2 - y1) * n / pieces, shake)
                for n in range(1, pieces)
            ]
            line += smoothed([line[-1], *between, near(x2, y2, shake / 2)], closed=False)[1:]
        return svg.line(line)


def doodle(quill: Quill, at: Point, look: LookName, nth: int) -> None:
    """The first is the place's own emblem, and the rest are its country."""
    emblem, country = _LOCAL[look]
    size = 1.25 if nth == 0 else quill.stream.uniform(0.75, 1.05)
    for line in emblem if nth == 0 else _CROWS if nth == 3 else country:
        quill.stroke(
            [(at[0] + size * x, at[1] + size * y) for x, y in zip(line[::2], line[1::2], strict=True)]
        )


def draw_compass(quill: Quill, at: Point) -> None:
    x, y = at
    quill.twice([(x - 1, y + 20), (x + 1, y - 15)])
    quill.stroke([(x - 4, y - 7), (x + 1, y - 15), (x + 5, y - 7)])
    quill.stroke([(x - 14, y + 5), (x + 14, y + 6)])
    quill.stroke([(x + 7 * cos(step / 2), y + 5 + 7 * sin(step / 2)) for step in range(15)])


def draw_blot(quill: Quill, at: Point) -> None:
    stream = quill.stream
    reaches = (
        (tau * step / 14, stream.uniform(3, 5) + stream.uniform(0, 5) * (step % 2)) for step in range(14)
    )
    quill.blots.append(svg.polygon(smoothed([(at[0] + r * cos(a), at[1] + r * sin(a)) for a, r in reaches])))
    for _ in range(3):
        quill.dot((at[0] + stream.uniform(6, 18), at[1] + stream.uniform(-12, 8)), stream.uniform(0.5, 1.4))
