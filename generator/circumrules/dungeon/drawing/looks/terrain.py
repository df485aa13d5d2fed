"""Open ground: the rim at a distance round some shapes, slopes, grass and trees."""

from collections.abc import Iterable, Iterator, Sequence
from math import atan2, ceil, cos, dist, hypot, sin, tau
from typing import NamedTuple

from circumrules.dice import Stream
from circumrules.dungeon.drawing.floors import Polygon
from circumrules.dungeon.drawing.pen import Ink
from circumrules.dungeon.plans.geometry import Box, edges
from circumrules.dungeon.plans.model import Point
from circumrules.printing import svg


class Step(NamedTuple):
    """A point on a rim, and the unit vector that points outwards from it."""

    x: float
    y: float
    dx: float
    dy: float

    def off(self, out: float = 0, along: float = 0) -> Point:
        return self.x + self.dx * out - self.dy * along, self.y + self.dy * out + self.dx * along


def steps_along(polygon: Sequence[Point], spacing: float) -> Iterator[Step]:
    """Evenly round a clockwise polygon."""
    length = sum(dist(*edge) for edge in edges(polygon))
    spacing, due = length / max(1, round(length / spacing)), 0.01
    for (x1, y1), (x2, y2) in edges(polygon):
        side = hypot(x2 - x1, y2 - y1)
        while due < side:
            ux, uy = (x2 - x1) / side, (y2 - y1) / side
            yield Step(x1 + ux * due, y1 + uy * due, uy, -ux)
            due += spacing
        due -= side


def hull(points: Iterable[Point]) -> Polygon:
    """The convex hull, clockwise."""

    def half(ordered: Iterable[Point]) -> Polygon:
        chain: Polygon = []
        for x, y in ordered:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2:]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                chain.pop()
            chain.append((x, y))
        return chain[:-1]

    ordered = sorted(set(points))
    return half(ordered) + half(reversed(ordered))


def swollen(convex: Sequence[Point], distance: float) -> Polygon:
    """A convex polygon grown by a distance, with round corners."""
    bearings = [atan2(x1 - x2, y2 - y1) for (x1, y1), (x2, y2) in edges(convex)]
    points = []
    for (x, y), before, after in zip(convex, [bearings[-1], *bearings], bearings, strict=False):
        turn = (after - before + 0.01) % tau - 0.01
        pieces = max(1, ceil(turn / 0.22))
        for angle in (before + turn * piece / pieces for piece in range(pieces + 1)):
            points.append((x + distance * cos(angle), y + distance * sin(angle)))
    return points


def is_within(boxes: Iterable[Box], point: Point) -> bool:
    x, y = point
    return any(left < x < right and top < y < bottom for left, top, right, bottom in boxes)


def hachure(step: Step, length: float, width: float) -> str:
    """A wedge that is thick at the top of a slope and runs down it."""
    (x1, y1), (x2, y2), (x3, y3) = step.off(0, -width / 2), step.off(length), step.off(0, width / 2)
    legs = " ".join(map(svg.number, (x2 - x1, y2 - y1, x3 - x2, y3 - y2)))
    # A map has a thousand of these, so leading zeros are left out.
    return svg.line([(x1, y1)]) + "l" + legs.replace("0.", ".").replace(" -", "-")


def scatter(ground: Box, taken: Sequence[Box], pitch: float, stream: Stream) -> Iterator[Point]:
    """About one point to every `pitch` squares each way, clear of the boxes."""
    columns, rows = max(1, round(ground.width / pitch)), max(1, round(ground.height / pitch))
    for column in range(columns):
        for row in range(rows):
            x = ground.left + (column + stream.uniform(0.1, 0.9)) * ground.width / columns
            y = ground.top + (row + stream.uniform(0.1, 0.9)) * ground.height / rows
            if not is_within(taken, (x, y)):
                yield x, y


def tuft(at: Point) -> str:
    return svg.line([at]) + "l-.13 -.17m.2 .17l0 -.26m.07 .26l.14 -.18"


def draw_bush(ink: Ink, at: Point, radius: float, stream: Stream) -> None:
    """A tree from above: a scalloped crown, shaded on the south-east."""
    lobes, twist = stream.between(7, 9), stream.uniform(0, tau)
    angles = [twist + tau * lobe / lobes for lobe in range(lobes)]
    reaches = [radius * stream.uniform(0.7, 0.9) for _ in angles]
    rim = [(at[0] + r * cos(a), at[1] + r * sin(a)) for a, r in zip(angles, reaches, strict=True)]
    arc = f"A{svg.number(0.36 * radius)} {svg.number(0.36 * radius)} 0 0 1 "
    ink.add(
        "wash", svg.line(rim[-1:]) + "".join(f"{arc}{svg.number(x)} {svg.number(y)}" for x, y in rim) + "Z"
    )
    for angle in (0, 1.1, 2.2):
        x, y = at[0] + 0.42 * radius * cos(angle), at[1] + 0.42 * radius * sin(angle) - 0.1 * radius
        ink.add("fine", svg.line([(x, y)]) + "q0 .16 -.18 .14")
