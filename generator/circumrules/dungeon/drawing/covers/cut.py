"""The block that a cover is cut in."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from zlib import crc32

from circumrules.printing import svg

# A picture is drawn in this frame, with the ground at y = 0 and up negative. Light falls from the left.
HALF_WIDTH, SKY, EARTH = 250, 186, 14

_OUTLINE = 1
_FRACTION = re.compile(r"\d+(?:\.\d+)?e-\d+|\d+\.\d+")


class Cut:
    """Shapes in the order that they are drawn, each hiding what is behind it. All take SVG path data."""

    def __init__(self) -> None:
        self.facing = 1
        self._scale = 1.0
        self._marks: list[str] = []
        self._clips: dict[str, str] = {}

    def white(self, *shapes: str) -> None:
        self._marks += (_path(shape, fill="#fff") for shape in shapes)

    def black(self, *shapes: str) -> None:
        self._marks += (_path(shape, fill="#000", stroke="none") for shape in shapes)

    def blank(self, shape: str) -> None:
        """White, with no outline."""
        self._marks.append(_path(shape, fill="#fff", stroke="none"))

    def lines(self, strokes: str, width: float = 0.55) -> None:
        self._marks.append(_path(strokes, stroke_width=self._pen(width)))

    def gouge(self, strokes: str, width: float = 0.8) -> None:
        """White lines."""
        self._marks.append(_path(strokes, stroke="#fff", stroke_width=self._pen(width)))

    def silhouette(self, *shapes: str) -> None:
        """Black, parted from what is behind it by a white edge."""
        self.gouge("".join(shapes), 3)
        self.black(*shapes)

    def textured(self, shape: str, strokes: str, width: float = 0.55) -> None:
        """A white shape, filled with as much of the strokes as falls inside it."""
        self.white(shape)
        with self.within(shape):
            self.lines(strokes, width)

    @contextmanager
    def within(self, shape: str) -> Iterator[None]:
        """Trims what is drawn to a shape."""
        outline = _path(shape)
        # Named after the shape, so that two covers on one web page cannot take each other's.
        name = f"cut{crc32(outline.encode()):x}"
        self._clips[name] = svg.element("clipPath", outline, id=name)
        with self._group(clip_path=f"url(#{name})"):
            yield

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, *, facing: int = 1, turn: float = 0) -> Iterator[None]:
        """Moves the origin. A `facing` of -1 mirrors, and `turn` is in degrees, clockwise."""
        transform = f"translate({x:.1f} {y:.1f})"
        if turn:
            transform += f" rotate({turn:.1f})"
        if (scale, facing) != (1, 1):
            transform += f" scale({facing * scale:.2f} {scale:.2f})"
        outer = self._scale, self.facing
        self._scale, self.facing = self._scale * scale, self.facing * facing
        with self._group(transform=transform, stroke_width=self._pen(_OUTLINE)):
            yield
        self._scale, self.facing = outer

    def picture(self, width: float) -> str:
        """The SVG, `width` millimetres across."""
        clips = svg.element("defs", "".join(self._clips.values())) if self._clips else ""
        drawing = svg.element(
            "g",
            "".join(self._marks),
            fill="none",
            stroke="#000",
            stroke_linecap="round",
            stroke_linejoin="round",
        )
        view = (-HALF_WIDTH, -SKY, 2 * HALF_WIDTH, SKY + EARTH)
        height = width * view[3] / view[2]
        return svg.picture(clips + drawing, width, height, view, class_="frontispiece", aria_hidden="true")

    @contextmanager
    def _group(self, **attributes: str | float) -> Iterator[None]:
        start = len(self._marks)
        yield
        self._marks[start:] = [svg.element("g", "".join(self._marks[start:]), **attributes)]

    def _pen(self, width: float) -> float:
        """A thing drawn small gets a finer line, but not so fine that it would not print."""
        return round(float(width * self._scale**-0.5), 2)


def _path(data: str, **attributes: str | float) -> str:
    """A tenth of a unit is finer than a printer's dot, so numbers are rounded to that."""
    short = _FRACTION.sub(lambda found: f"{round(float(found[0]), 1):g}", data)
    return svg.path(short.replace(" -", "-"), **attributes)
