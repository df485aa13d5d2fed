"""Marks gathered into one path for each kind of ink, since every element costs WeasyPrint time."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from circumrules.dungeon.plans.geometry import moved
from circumrules.dungeon.plans.model import Point, Side
from circumrules.printing import svg

# In the order in which they are laid down.
Layer = Literal["faint", "wash", "bold", "fine", "letter", "black", "white"]


class Ink:
    def __init__(self) -> None:
        self.marks: dict[Layer, list[str]] = {}

    def add(self, layer: Layer, data: str) -> None:
        self.marks.setdefault(layer, []).append(data)

    def markup(self, weight: float) -> str:
        """`weight` is the width of a fine line, in squares."""
        styles: dict[Layer, dict[str, str | float]] = {
            "faint": {"fill": "none", "stroke": "#777", "stroke_width": weight * 0.8},
            "wash": {"fill": "#d6d6d6", "stroke": "#000", "stroke_width": weight},
            "bold": {"fill": "#fff", "stroke": "#000", "stroke_width": weight * 1.7},
            "fine": {"fill": "none", "stroke": "#000", "stroke_width": weight},
            "letter": {"fill": "none", "stroke": "#000", "stroke_width": 0.09},
            "black": {"fill": "#000"},
            "white": {"fill": "#fff"},
        }
        return "".join(svg.path("".join(self.marks.get(name, ())), **style) for name, style in styles.items())


class Pen(NamedTuple):
    """Draws in a symbol's frame: x from −1 to 1 across it, and y from −1 at its back to 1 at its front."""

    ink: Ink
    at: Point
    facing: Side
    across: float = 2
    deep: float = 2

    def place(self, x: float, y: float) -> Point:
        return moved(self.at, self.facing, y * self.deep / 2, -x * self.across / 2)

    def part(self, x: float, y: float, across: float, deep: float) -> "Pen":
        """A smaller frame within this one; its sizes are shares of this one's."""
        return Pen(self.ink, self.place(x, y), self.facing, self.across * across, self.deep * deep)

    def line(self, layer: Layer, *points: Point) -> None:
        self.ink.add(layer, svg.line(self.place(*point) for point in points))

    def shape(self, layer: Layer, points: Iterable[Point]) -> None:
        self.ink.add(layer, svg.polygon(self.place(*point) for point in points))

    def box(self, layer: Layer, left: float, back: float, right: float, front: float) -> None:
        self.shape(layer, [(left, back), (right, back), (right, front), (left, front)])

    def ring(self, layer: Layer, radius: float, x: float = 0, y: float = 0) -> None:
        self.ink.add(layer, svg.circle(*self.place(x, y), radius * min(self.across, self.deep) / 2))
