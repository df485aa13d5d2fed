"""The icons beside a room's number on the referee's map: white signs on black badges."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import hypot, inf
from typing import Literal, get_args

from circumrules.dungeon.drawing.furniture import SKULL
from circumrules.dungeon.drawing.pen import Ink, Pen
from circumrules.dungeon.plans.floor import covered, doorstep, outwards
from circumrules.dungeon.plans.geometry import Box, encloses
from circumrules.dungeon.plans.model import Point, RoomPlan
from circumrules.printing import svg

Mark = Literal["monsters", "deadly", "ruler", "clue", "prize", "figure"]
Marks = Mapping[int, Sequence[Mark]]
NO_MARKS: Marks = {}


def shown_marks(marks: Sequence[Mark]) -> list[Mark]:
    """In the legend's order. The mark for deadly monsters stands for both."""
    return [
        mark for mark in get_args(Mark) if mark in marks and not (mark == "monsters" and "deadly" in marks)
    ]


def arrange_marks(room: RoomPlan, number: Point, count: int, icon: float) -> list[Point]:
    """Where the number goes, and then each icon, so as to hide least. All sizes are in squares."""
    x, y = Box.around(room.outline).centre
    furniture = covered(room.fixtures)
    doors = [doorstep(way, 0.12) for way in room.exits]
    best: tuple[float, list[Point]] = inf, []
    for rank, (size, places) in enumerate(_groups(number, count, 1.04 * icon)):
        for dx, dy in outwards(*room.size)[::3]:
            cost = 0.05 * rank + 0.03 * hypot(dx, dy)
            box = Box.centred((x + dx, y + dy), size)
            if cost < best[0]:
                cost += sum(_overlap(box, other) for other in furniture)
                cost += 20 * sum(_overlap(box, door) for door in doors)
            if cost < best[0]:
                cost += 2 * sum(not encloses(room.outline, corner) for corner in box.grown(-0.05).corners)
            if cost < best[0]:
                best = cost, [(box.left + across, box.top + down) for across, down in places]
    return best[1]


def _groups(number: Point, count: int, icon: float) -> list[tuple[Point, list[Point]]]:
    """The size of each arrangement, and its places: in one row, and in rows of two under the number."""
    wide, tall = number
    height = max(tall, icon)
    row = [(wide / 2, height / 2), *((wide + (index + 0.5) * icon, height / 2) for index in range(count))]
    width = max(wide, min(count, 2) * icon)
    stack = [(width / 2, tall / 2)]
    for index in range(count):
        is_alone = index == count - 1 and count % 2
        stack.append(
            (width / 2 + (0 if is_alone else index % 2 - 0.5) * icon, tall + (index // 2 + 0.5) * icon)
        )
    return [((wide + count * icon, height), row), ((width, tall + (count + 1) // 2 * icon), stack)]


def _overlap(first: Box, second: Box) -> float:
    if not first.meets(second):
        return 0
    across = min(first.right, second.right) - max(first.left, second.left)
    return across * (min(first.bottom, second.bottom) - max(first.top, second.top))


def draw_marks(marks: Iterable[tuple[Mark, Point]], size: float) -> str:
    """Badges `size` across."""
    badges, signs = [], Ink()
    for mark, (x, y) in marks:
        half = size / 2
        badges.append(
            svg.star(x, y, 1.16 * half, 0.88 * half, 10) if mark == "deadly" else svg.circle(x, y, half)
        )
        _SIGNS[mark](Pen(signs, (x, y), "south", 0.68 * size, 0.68 * size))
    white, black = ("".join(signs.marks.get(layer, ())) for layer in ("white", "black"))
    halo = svg.path("".join(badges), stroke="#fff", stroke_width=0.12 * size)
    return halo + svg.path("".join(badges)) + svg.path(white, fill="#fff") + svg.path(black)


def _swords(pen: Pen) -> None:
    blade = [(1, -1), (0.92, -0.62), (-0.25, 0.5), (0, 0.76), (-0.15, 0.9), (-0.42, 0.64), (-0.8, 1)]
    sword = [*blade, *((-y, -x) for x, y in reversed(blade[1:]))]
    pen.shape("white", sword)
    pen.shape("white", [(-x, y) for x, y in reversed(sword)])


def _skull(pen: Pen) -> None:
    pen.shape("white", SKULL)
    for x in (-0.4, 0.4):
        pen.ring("black", 0.28, x, -0.05)
        pen.box("black", 0.4 * x - 0.06, 0.62, 0.4 * x + 0.06, 1.05)


def _crown(pen: Pen) -> None:
    pen.shape(
        "white", [(-1.05, -0.6), (-0.45, 0), (0, -1), (0.45, 0), (1.05, -0.6), (0.75, 0.75), (-0.75, 0.75)]
    )


def _eye(pen: Pen) -> None:
    lid = [(-1.25, 0), (-0.7, -0.52), (0, -0.7), (0.7, -0.52)]
    pen.shape("white", [*lid, *((-x, -y) for x, y in lid)])
    pen.ring("black", 0.42)


def _gem(pen: Pen) -> None:
    pen.shape("white", [(-0.55, -0.8), (0.55, -0.8), (1.05, -0.2), (0, 1.1), (-1.05, -0.2)])
    pen.box("black", -1.05, -0.27, 1.05, -0.13)


def _speech(pen: Pen) -> None:
    left = [(-0.2, 0.45), (-0.7, 1.05), (-0.65, 0.45), (-1, 0.2), (-1, -0.5), (-0.7, -0.8)]
    pen.shape("white", [*left, (0.7, -0.8), (1, -0.5), (1, 0.2), (0.7, 0.45)])
    for x in (-0.5, 0, 0.5):
        pen.ring("black", 0.15, x, -0.17)


_SIGNS: Mapping[Mark, Callable[[Pen], None]] = {
    "monsters": _swords,
    "deadly": _skull,
    "ruler": _crown,
    "clue": _eye,
    "prize": _gem,
    "figure": _speech,
}
