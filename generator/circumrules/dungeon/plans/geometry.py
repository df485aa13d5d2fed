"""The little plane geometry that a floor plan needs. Shapely takes longer to import than a map to make."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, Self

from circumrules.dungeon.plans.model import Point, Side

SIDES: tuple[Side, ...] = ("north", "east", "south", "west")
STEP: dict[Side, tuple[int, int]] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def turned(side: Side, quarters: int) -> Side:
    """The side reached by turning clockwise."""
    return SIDES[(SIDES.index(side) + quarters) % 4]


def opposite(side: Side) -> Side:
    return turned(side, 2)


def is_upright(side: Side) -> bool:
    """Whether going this way is going up or down the page."""
    return side in ("north", "south")


def turn(point: Point, quarters: int) -> Point:
    """A point turned clockwise about the origin."""
    x, y = point
    return ((x, y), (-y, x), (-x, -y), (y, -x))[quarters % 4]


def moved(point: Point, side: Side, distance: float, rightward: float = 0) -> Point:
    """Where one stands after going `distance` towards a side, and then stepping to the right."""
    dx, dy = STEP[side]
    return point[0] + dx * distance - dy * rightward, point[1] + dy * distance + dx * rightward


def heading(start: Point, end: Point) -> Side:
    dx, dy = end[0] - start[0], end[1] - start[1]
    if abs(dx) > abs(dy):
        return "east" if dx > 0 else "west"
    return "south" if dy > 0 else "north"


def rounded(point: Point) -> Point:
    # Adding zero turns −0.0 into 0.0.
    return round(point[0], 2) + 0.0, round(point[1], 2) + 0.0


def edges(outline: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return zip(outline, [*outline[1:], outline[0]], strict=True)


def smoothed(points: Sequence[Point], *, closed: bool = True) -> list[Point]:
    """Every corner cut off at a quarter of its sides. An open line keeps its ends."""
    cut = [
        (x1 + (x2 - x1) * share, y1 + (y2 - y1) * share)
        for (x1, y1), (x2, y2) in (edges(points) if closed else pairwise(points))
        for share in (0.25, 0.75)
    ]
    return cut if closed else [points[0], *cut[1:-1], points[-1]]


def encloses(outline: Sequence[Point], point: Point) -> bool:
    x, y = point
    inside = False
    x1, y1 = outline[-1]
    for x2, y2 in outline:
        if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
            inside = not inside
        x1, y1 = x2, y2
    return inside


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> Self:
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @classmethod
    def centred(cls, at: Point, size: tuple[float, float]) -> Self:
        return cls(at[0] - size[0] / 2, at[1] - size[1] / 2, at[0] + size[0] / 2, at[1] + size[1] / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> list[Point]:
        """Clockwise from the north-west."""
        left, top, right, bottom = self
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def meets(self, other: "Box") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def lies_in(self, outline: Sequence[Point]) -> bool:
        left, top, right, bottom = self
        if any(left < x < right and top < y < bottom for x, y in outline):
            return False
        return all(encloses(outline, corner) for corner in self.corners)
