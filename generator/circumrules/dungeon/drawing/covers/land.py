"""Ground, water, rock and what grows there."""

from collections.abc import Iterable, Sequence
from math import cos, pi, sin

from circumrules.dice import Stream
from circumrules.dungeon.drawing.covers import strokes as s
from circumrules.dungeon.drawing.covers.cut import Cut
from circumrules.printing.svg import Point


def ground(cut: Cut, stream: Stream, horizon: int = 0) -> None:
    """Level land from the horizon to the picture's foot, hiding whatever has sunk below it."""
    cut.blank(s.box(-250, horizon, 250, 14))
    cut.black(f"M-248 {horizon + 1}Q0 {horizon - 2} 248 {horizon + 1}Q0 {horizon + 2} -248 {horizon + 1}")
    dashes(cut, stream, horizon + 5, 6)


def dashes(cut: Cut, stream: Stream, top: int, count: int) -> None:
    """Rows of level strokes, `count` to a row, which lie for earth or for still water."""
    cell = 440 // count
    cut.lines(
        "".join(
            f"M{x + stream.between(0, cell - 16)} {y}h{stream.between(6, 26)}"
            for y in range(top, 13, 5)
            for x in range(-225, 215 - cell // 2, cell)
        ),
        0.45,
    )


def shadow(cut: Cut, x: float, y: float, half: float) -> None:
    """What seats a thing on the ground."""
    cut.black(f"M{x - half} {y}q{half} -2 {2.3 * half} 0q{-half} 3 {-2.3 * half} 0")


def reflection(cut: Cut, x: float, y: int, half: float, depth: int, stream: Stream) -> None:
    ripples = ""
    for down in range(2, depth, 3):
        reach = half * (1 - 0.75 * down / depth) * stream.uniform(0.75, 1.1)
        left = x - reach + stream.between(-3, 3)
        ripples += f"M{round(left)} {y + down}q{round(reach)} -3.4 {round(2 * reach)} 0Z"
    cut.black(ripples)


def drift(cut: Cut, x: float, y: float, half: float, height: float) -> None:
    """A bank of snow or earth, heaped against what stands behind it."""
    brow = f"M{x - half} {y}C{x - half / 2} {y} {x - half / 2} {y - height} {x} {y - height}"
    brow += f"S{x + half / 2} {y} {x + half} {y}"
    cut.blank(brow + f"v3H{x - half}Z")
    cut.lines(brow, 1)
    cut.lines(f"M{x} {y - 0.6 * height}q{half / 6} {0.6 * height} {half / 2} {0.7 * height}", 0.45)


def tufts(cut: Cut, points: Iterable[Point]) -> None:
    cut.lines(s.stamped("q-1-3-4-4m5 4q0-4-1-7m2 7q1-4 4-5", points))


def crag(cut: Cut, ridge: Sequence[Point], stream: Stream) -> None:
    """A mountain, with a shaded spur running down from each rise of its ridge."""
    foot = ridge[0][1]
    outline = s.line(s.rough(ridge, 3, stream)) + "Z"
    cut.white(outline)
    with cut.within(outline):
        for before, (x, y), after in zip(ridge, ridge[1:], ridge[2:], strict=False):
            if 2 * y < before[1] + after[1]:
                fall = min(foot - y, 80)
                spur = s.rough([(x, y), (x - 4, y + fall // 2), (x + 12, y + fall)], 4, stream)
                cut.lines(s.line(spur), 1.1)
                cut.lines(slope(spur, stream), 0.6)


def slope(spur: Sequence[Point], stream: Stream) -> str:
    """Hachures that fall away to the right of a spur."""
    curve = s.smooth([(x, y, 0) for x, y in spur], 4)
    lengths = (stream.between(14, 22) * (1.15 - index / len(curve)) for index in range(len(curve)))
    return "".join(
        f"M{x} {y}l{round(reach)} {round(0.8 * reach)}"
        for (x, y, _), reach in zip(curve, lengths, strict=True)
    )


def fir(cut: Cut, x: float, y: float, height: float, *, dark: bool = True) -> None:
    tiers = range(max(4, round(height / 13)))
    with cut.at(x, y, height / (10 * len(tiers) + 6)):
        top = -10 * len(tiers) - 6
        right = "".join(f"q2 7 {6 + i} 11l{-4 - i} -1" for i in tiers)
        left = "".join(f"l{-4 - i} 1q{4 + i} -4 {6 + i} -11" for i in reversed(tiers))
        stem = 2 * len(tiers) - 1
        boughs = f"M0 {top}{right}h{-stem}v6h-2v-6h{-stem}{left}Z"
        needles = "".join(
            f"M-1 {top + 10 * i + 2}q-2 4 {-2 * i - 1} 6M2 {top + 10 * i + 3}l{i + 1} 4" for i in tiers[1:]
        )
        if dark:
            cut.silhouette(boughs)
            cut.gouge(needles, 0.7)
        else:
            cut.blank(boughs)
            cut.lines(boughs + needles, 0.6)


def far_forest(cut: Cut, left: int, right: int, y: int, stream: Stream) -> None:
    """Fir tops along the horizon, dwindling at both ends."""
    heights = (
        2 + round(stream.between(5, 13) * sin(pi * (x - left) / (right - left)))
        for x in range(left, right, 4)
    )
    cut.black(f"M{left} {y}l" + "".join(f"2 {-height} 2 {height} " for height in heights) + "Z")


def bare_tree(cut: Cut, foot: Point, bole: float, stream: Stream, *, lean: float = 0, forks: int = 4) -> None:
    limbs = [""] * (forks + 1)

    def branch(start: Point, angle: float, length: float, depth: int) -> None:
        end = (start[0] + length * sin(angle), start[1] - length * cos(angle))
        limbs[depth] += s.line([start, end])
        for way in (-1, 1) if depth else ():
            branch(
                end, angle + way * stream.uniform(0.2, 0.65), length * stream.uniform(0.6, 0.85), depth - 1
            )

    branch(foot, lean + stream.uniform(-0.1, 0.1), bole, forks)
    for depth, strokes in enumerate(limbs):
        cut.lines(strokes, 0.55 * 1.6**depth)
