"""Path data for plain shapes, and for the textures that fill them."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil, cos, hypot, sin, tau

from circumrules.dice import Stream
from circumrules.printing.svg import Point

# A point on a limb's middle line, and half the limb's thickness there.
Joint = tuple[float, float, float]


def line(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x} {y}" for x, y in points)


def box(left: float, top: float, right: float, bottom: float) -> str:
    return f"M{left} {top}H{right}V{bottom}H{left}Z"


def oval(x: float, y: float, across: float, up: float) -> str:
    across = round(across, 1)
    arc = f"a{across} {up} 0 0 1 "
    return f"M{x - across} {y}{arc}{2 * across} 0{arc}{-2 * across} 0Z"


def disc(x: float, y: float, radius: float) -> str:
    return oval(x, y, radius, radius)


def dots(points: Iterable[Point]) -> str:
    """To be drawn as lines, whose width is the dots' size."""
    return "".join(f"M{round(x)} {round(y)}h0.1" for x, y in points)


def arch(x: float, foot: float, half: float, height: float) -> str:
    half = round(half, 1)
    return f"M{x - half} {foot}v{half - height}a{half} {half} 0 0 1 {2 * half} 0V{foot}Z"


def keel(x: float, foot: float, half: float) -> str:
    """A kokoshnik: the pointed gable that hides a vault."""
    h = half
    return (
        f"M{x - h} {foot}c0 {-h} {0.7 * h} {-0.8 * h} {h} {-1.35 * h}"
        f"c{0.3 * h} {0.55 * h} {h} {0.35 * h} {h} {1.35 * h}Z"
    )


def around(x: float, y: float, radius: float, count: int) -> list[Point]:
    return [(x + radius * sin(tau * i / count), y - radius * cos(tau * i / count)) for i in range(count)]


def spokes(x: float, y: float, inner: float, outer: float, count: int) -> str:
    return "".join(map(line, zip(around(x, y, inner, count), around(x, y, outer, count), strict=True)))


def sag(start: Point, end: Point, depth: float, steps: int) -> list[Point]:
    """Points along a slack rope."""
    (x, y), (to_x, to_y) = start, end
    shares = (step / steps for step in range(steps + 1))
    return [(x + (to_x - x) * t, y + (to_y - y) * t + 4 * depth * t * (1 - t)) for t in shares]


def rope(start: Point, end: Point, depth: float) -> str:
    """The rope whose points `sag` gives."""
    (x, y), (to_x, to_y) = start, end
    return f"M{x} {y}Q{(x + to_x) / 2} {(y + to_y) / 2 + 2 * depth} {to_x} {to_y}"


def rough(points: Sequence[Point], amount: int, stream: Stream) -> list[Point]:
    """The same line, with a kink in each stretch."""
    kinked = [points[0]]
    for (x, y), end in pairwise(points):
        across, up = stream.between(-amount, amount), stream.between(-amount, amount)
        kinked += [((x + end[0]) // 2 + across, (y + end[1]) // 2 + up), end]
    return kinked


def smooth(joints: Sequence[Joint], steps: int = 4) -> list[Joint]:
    """A Catmull-Rom curve through the joints."""
    padded = [joints[0], *joints, joints[-1]]
    curve = []
    for index in range(len(joints) - 1):
        for t in (step / steps for step in range(steps)):
            x, y, half = (
                b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
                for a, b, c, d in zip(*padded[index : index + 4], strict=True)
            )
            curve.append((x, y, half))
    return [*curve, joints[-1]]


def grain(curve: Sequence[Joint], across: float) -> list[Point]:
    """A line along a limb: `across` is 0 for its middle, and -1 or 1 for an edge."""
    padded = [curve[0], *curve, curve[-1]]
    points = []
    for before, (x, y, half), after in zip(padded, curve, padded[2:], strict=False):
        run, rise = after[0] - before[0], after[1] - before[1]
        reach = across * half / hypot(run, rise)
        points.append((x - rise * reach, y + run * reach))
    return points


def limb(curve: Sequence[Joint]) -> str:
    """The outline of something long that bends and tapers."""
    return line(grain(curve, 1) + grain(curve, -1)[::-1]) + "Z"


def rules(left: float, top: float, right: float, bottom: float, gap: float) -> str:
    width = round(right - left)
    return f"M{left} {top}h{width}" + f"m{-width} {gap}h{width}" * int((bottom - top) / gap)


def uprights(left: float, top: float, right: float, bottom: float, gap: float, lean: int = 0) -> str:
    """Each stroke's foot is `lean` to the right of its head."""
    height = round(bottom - top)
    stroke = f"l{lean} {height}" if lean else f"v{height}"
    return f"M{left} {top}{stroke}" + f"m{gap - lean} {-height}{stroke}" * int((right - left) / gap)


def shingles(left: float, top: float, right: float, bottom: float, size: int = 6) -> str:
    row = "q" + f"{size / 2} {size} {size} 0 " * ceil((right - left) / size + 0.5)
    rows = range(ceil((bottom - top) / (0.7 * size)))
    return "".join(f"M{left - i % 2 * size / 2} {top + 0.7 * size * i}{row}" for i in rows)


def zigzag(left: float, right: float, y: float, tooth: float, depth: float) -> str:
    return f"M{left} {y}l" + f"{tooth / 2} {depth} {tooth / 2} {-depth} " * round((right - left) / tooth)


def scatter(left: int, top: int, right: int, bottom: int, gap: int, stream: Stream) -> list[Point]:
    """Points that look random, but never crowd."""
    stray = gap // 3
    return [
        (x + stream.between(-stray, stray), y + stream.between(-stray, stray))
        for row, y in enumerate(range(top, bottom + 1, gap))
        for x in range(left + row % 2 * gap // 2, right + 1, gap)
    ]


def stamped(mark: str, points: Iterable[Point]) -> str:
    """A mark, written in relative commands, at each point."""
    return "".join(f"M{x} {y}{mark}" for x, y in points)
