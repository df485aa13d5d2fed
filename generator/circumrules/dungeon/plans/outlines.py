"""Phase 7: the walls of each shape, clockwise. Each touches its block wherever it may have a door."""

from collections.abc import Sequence
from math import atan2, copysign, cos, pi, sin, tau

from circumrules.dice import Stream
from circumrules.dungeon.plans.geometry import SIDES, Box, is_upright, moved, turn
from circumrules.dungeon.plans.ground import Block
from circumrules.dungeon.plans.model import Point, Side

_CIRCLE = 32


def outline(block: Block, doorways: Sequence[tuple[Point, Side]], stream: Stream) -> list[Point]:
    box = block.box
    match block.shape:
        case "rotunda":
            return _about(box, _arc(box.width / 2, 0, _CIRCLE))
        case "octagon":
            return _cut_corners(box, round(box.width * 0.58) / 2, notched=False)
        case "cross":
            return _cut_corners(box, (min(block.width, block.height) - 3) // 2, notched=True)
        case "apse":
            return _apse(block)
        case "cave":
            return _cave(box, doorways, stream)
        case _:
            return box.corners


def _about(box: Box, points: Sequence[Point]) -> list[Point]:
    x, y = box.centre
    return [(x + dx, y + dy) for dx, dy in points]


def _arc(radius: float, first: int, count: int) -> list[Point]:
    angles = (tau * step / _CIRCLE for step in range(first, first + count))
    return [(radius * cos(angle), radius * sin(angle)) for angle in angles]


def _cut_corners(box: Box, cut: float, *, notched: bool) -> list[Point]:
    points = []
    for corner, onward in zip(box.corners, (*SIDES[1:], SIDES[0]), strict=True):
        notch = [moved(corner, onward, cut, cut)] if notched else []
        points += [moved(corner, onward, 0, cut), *notch, moved(corner, onward, cut)]
    return points


def _apse(block: Block) -> list[Point]:
    across, deep = (block.width, block.height) if is_upright(block.head) else (block.height, block.width)
    radius = across / 2
    curve = [(x, y + radius - deep / 2) for x, y in _arc(radius, _CIRCLE // 2, _CIRCLE // 2 + 1)]
    northward = [*curve, (radius, deep / 2), (-radius, deep / 2)]
    return _about(block.box, [turn(point, SIDES.index(block.head)) for point in northward])


def _cave(box: Box, doorways: Sequence[tuple[Point, Side]], stream: Stream) -> list[Point]:
    """A lumpy ring, drawn out to meet each doorway."""
    x, y = box.centre
    count = round(1.15 * (box.width + box.height)) + 6
    lobes, phase = stream.between(3, 5), stream.uniform(0, tau)
    ring = []
    for step in range(count):
        angle = tau * (step + stream.uniform(-0.25, 0.25)) / count - pi
        reach = 0.91 + 0.13 * sin(lobes * angle + phase) + stream.uniform(-0.07, 0.07)
        dx, dy = (copysign(min(1, abs(part) ** 0.7 * reach), part) for part in (cos(angle), sin(angle)))
        ring.append((x + dx * box.width / 2, y + dy * box.height / 2))

    def bearing(point: Point) -> float:
        return atan2(point[1] - y, point[0] - x)

    for at, side in doorways:
        first, last = (bearing(moved(at, side, 0, aside)) for aside in (-0.9, 0.9))
        ring = [point for point in ring if (bearing(point) - first) % tau > (last - first) % tau]
    jambs = [moved(at, side, 0, aside) for at, side in doorways for aside in (-0.5, 0.5)]
    return sorted(ring + jambs, key=bearing)
