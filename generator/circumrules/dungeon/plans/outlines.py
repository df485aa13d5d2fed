"""The walls of each shape, clockwise. Each touches its block wherever it may have a door."""

from collections.abc import Sequence
from math import atan2, copysign, cos, pi, sin, tau

from circumrules.dice import Stream
from circumrules.dungeon.plans.geometry import SIDES, Box, is_upright, moved, smoothed, turn, turned
from circumrules.dungeon.plans.ground import RAGGED_SHAPES, Block
from circumrules.dungeon.plans.model import Point, Side

_CIRCLE = 32
# Half the width of a winding passage.
_PASSAGE = 0.88

Doorways = Sequence[tuple[Point, Side]]


def outline(block: Block, inset: float, doorways: Doorways, stream: Stream) -> list[Point]:
    box = block.box.grown(-inset)
    if block.shape in RAGGED_SHAPES:
        return _ragged(block, doorways, stream)
    match block.shape:
        case "rotunda" | "shaft":
            return _about(box, _arc(box.width / 2, 0, _CIRCLE))
        case "octagon":
            return _cut_corners(box, round(box.width * 0.58) / 2, notched=False)
        case "cross":
            return _cut_corners(box, (min(block.width, block.height) - 3) // 2, notched=True)
        case "long-barrow" if min(block.width, block.height) > 2:
            return _cut_corners(box, 0.6, notched=False)
        case "apse":
            return _apse(box, block.head)
        case "tower" | "bastion":
            return _corner_work(box, block)
        case _:
            return box.corners


def _ragged(block: Block, doorways: Doorways, stream: Stream) -> list[Point]:
    box = block.box
    match block.shape:
        case "catacomb":
            return _winding(box, doorways, stream)
        case "barrow":
            return _drawn_out(
                _about(box, _arc(box.width / 2, 0, _CIRCLE)[:: 1 + (box.width < 7)]), box, doorways
            )
        case "grotto":
            return smoothed(_drawn_out(_lumps(box, 0.98, 0.05, stream), box, doorways))
        case _:
            return _drawn_out(_lumps(box, 0.91, 0.13, stream), box, doorways)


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


def _apse(box: Box, head: Side) -> list[Point]:
    across, deep = (box.width, box.height) if is_upright(head) else (box.height, box.width)
    radius = across / 2
    curve = [(x, y + radius - deep / 2) for x, y in _arc(radius, _CIRCLE // 2, _CIRCLE // 2 + 1)]
    northward = [*curve, (radius, deep / 2), (-radius, deep / 2)]
    return _about(box, [turn(point, SIDES.index(head)) for point in northward])


def _corner_work(box: Box, block: Block) -> list[Point]:
    """Square at the corner that is inside the fort; outside, round or pointed."""
    half = box.width / 2
    shoulder = 1.5 - half
    outside = [(shoulder, half), (-half, -half), (half, shoulder)]
    if block.shape == "tower":
        outside = _arc(half, _CIRCLE // 4, 3 * _CIRCLE // 4 + 1)
    return _about(box, [turn(point, SIDES.index(block.head)) for point in (*outside, (half, half))])


def _lumps(box: Box, fullness: float, swell: float, stream: Stream) -> list[Point]:
    x, y = box.centre
    count = round(1.15 * (box.width + box.height)) + 6
    lobes, phase = stream.between(3, 5), stream.uniform(0, tau)
    ring = []
    for step in range(count):
        angle = tau * (step + stream.uniform(-0.25, 0.25)) / count - pi
        reach = fullness + swell * (sin(lobes * angle + phase) + stream.uniform(-0.55, 0.55))
        dx, dy = (copysign(min(1, abs(part) ** 0.7 * reach), part) for part in (cos(angle), sin(angle)))
        ring.append((x + dx * box.width / 2, y + dy * box.height / 2))
    return ring


def _drawn_out(ring: list[Point], box: Box, doorways: Doorways) -> list[Point]:
    """A ring that meets each doorway."""
    x, y = box.centre

    def bearing(point: Point) -> float:
        return atan2(point[1] - y, point[0] - x)

    for at, side in doorways:
        first, last = (bearing(moved(at, side, 0, aside)) for aside in (-0.9, 0.9))
        ring = [point for point in ring if (bearing(point) - first) % tau > (last - first) % tau]
    jambs = [moved(at, side, 0, aside) for at, side in doorways for aside in (-0.5, 0.5)]
    return sorted(ring + jambs, key=bearing)


def _winding(box: Box, doorways: Doorways, stream: Stream) -> list[Point]:
    """A passage that swings from side to side of its block, and bulges to meet each doorway."""
    onward: Side = "east" if box.width > box.height else "south"
    length, half = max(box.width, box.height), min(box.width, box.height) / 2
    start = moved(box.centre, onward, -length / 2)
    pitch, phase = tau / stream.uniform(5, 6.5), stream.uniform(0, tau)

    def wall(hand: int) -> list[Point]:
        doors = [
            abs(at[onward == "south"] - start[onward == "south"])
            for at, side in doorways
            if side == turned(onward, hand)
        ]
        points = []
        for along in (step / 2 for step in range(round(2 * length) + 1)):
            from_end = min(along, length - along)
            swing = (half - _PASSAGE) * sin(pitch * along + phase) * min(1, from_end / 1.5)
            out = hand * swing + (_PASSAGE if from_end else 0.5)
            pull = max((min(1, 1.5 - abs(along - door)) for door in doors), default=0)
            points.append(moved(start, onward, along, hand * (out + (half - out) * max(0, pull))))
        return points

    return wall(-1) + wall(1)[::-1]
