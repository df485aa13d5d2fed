"""Strokes measured in map units on a picture measured in feet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from circumrules.printing import svg
from circumrules.town.plans import shapes
from circumrules.town.plans.coordinates import Point, Rectangle

# WeasyPrint's time grows with the square of a path's length.
_MARKS_TO_A_PATH = 120


@dataclass(frozen=True)
class TownPen:
    unit: float

    def draw(self, marks: Iterable[str], weight: float = 0, **style: str | float) -> str:
        """Draw path data with a line `weight` map units wide. Without a weight, only fill it."""
        if weight:
            style = {"stroke": "#000", "stroke_width": round(weight * self.unit, 1), **style}
        data = list(marks)
        chunks = ("".join(data[at : at + _MARKS_TO_A_PATH]) for at in range(0, len(data), _MARKS_TO_A_PATH))
        return "".join(svg.path(chunk, **{"fill": "none", **style}) for chunk in chunks)

    def dashes(self, *lengths: float) -> str:
        return " ".join(svg.number(length * self.unit) for length in lengths)

    def boxes(self, boxes: Iterable[Rectangle], weight: float, **style: str | float) -> str:
        """White rectangles with an outline."""
        return self.draw((loop(shapes.corners(box)) for box in boxes), weight, fill="#fff", **style)

    def bars(self, boxes: Iterable[Rectangle], colour: str = "#000", **style: str | float) -> str:
        """Solid rectangles, each a single broad stroke. Dashes turn one into a row of lines."""
        by_width: dict[int, list[str]] = {}
        for box in boxes:
            centre, half = complex(box.x, box.y), shapes.towards(box.angle) * box.length / 2
            by_width.setdefault(box.width, []).append(stroke([centre - half, centre + half]))
        return "".join(
            self.draw(marks, width / self.unit, stroke=colour, stroke_linecap="butt", **style)
            for width, marks in sorted(by_width.items())
        )

    def dots(self, spots: Iterable[complex], diameter: float, colour: str = "#000") -> str:
        """Discs, each the round end of a very short stroke."""
        return self.draw((stroke([spot, spot + 1]) for spot in spots), diameter, stroke=colour)


def spots(points: Iterable[Point]) -> list[complex]:
    return [complex(*point) for point in points]


def stroke(corners: Sequence[complex]) -> str:
    """Path data in whole feet, each step relative to the last, which is about half as long."""
    points = [shapes.point(corner) for corner in corners]
    steps = "".join(f"l{x - last_x} {y - last_y}" for (last_x, last_y), (x, y) in pairwise(points))
    return f"M{points[0][0]} {points[0][1]}{steps}"


def loop(corners: Sequence[complex]) -> str:
    return stroke(corners) + "z"
