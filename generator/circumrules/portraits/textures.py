"""Cloth, fur, hair and trimmings."""

from collections.abc import Sequence
from itertools import pairwise
from math import sin
from typing import Literal

from circumrules.portraits.curves import (
    Curve,
    angular,
    headings,
    is_clockwise,
    lattice,
    length,
    oval,
    points,
    spaced,
    unit,
)
from circumrules.portraits.knife import Knife

Weave = Literal["plain", "dark", "striped", "checked", "spotted", "starred", "sprigged", "mail", "scales"]
Shade = Literal["black", "brown", "fair", "white"]
DARK: tuple[Weave, ...] = ("dark", "starred")


def cloth(knife: Knife, curve: Curve, weave: Weave, degrees: float = 75) -> None:
    """A piece of stuff. `degrees` is the way that its stripes run."""
    outline, knife = knife.placed(curve), knife.flat.on(weave in DARK)
    knife.shape(outline, dark=weave in DARK)
    if weave == "plain":
        knife.shade(outline, 9)
    elif weave == "dark":
        knife.shade(outline, 8, 200, gap=3, width=1)
    elif weave == "striped":
        knife.hatch(outline, degrees, 3.3, 1.4)
    elif weave == "checked":
        knife.hatch(outline, 48, 5, 0.9)
        knife.hatch(outline, -48, 5, 0.9)
    elif weave == "spotted":
        for spot in lattice(outline, 6, 1.8):
            knife.dot(spot, 1.15)
    elif weave in ("starred", "sprigged"):
        for spot in lattice(outline, 10, 3, rise=0.65):
            knife.line((spot - 2.5, spot + 2.5), 1.3)
            knife.line((spot - 2.5j, spot + 2.5j), 1.3)
    else:
        size = 2.1 if weave == "mail" else 3.4
        for spot in lattice(outline, 2 * size, size - 0.8, rise=0.62):
            knife.line((spot - size - 1j, spot + size * 0.75j - 1j, spot + size - 1j), 1.1)


def fur(knife: Knife, curve: Curve, dark: bool, tuft: float = 2.6) -> None:
    outline, knife = knife.placed(curve), knife.flat.on(dark)
    rim = spaced(outline, round(length(outline, closed=True) / tuft / 1.7), closed=True)
    outwards = -1j if is_clockwise(rim) else 1j
    shaggy: list[complex] = []
    for step, (spot, way) in enumerate(zip(rim, headings(rim, closed=True), strict=True)):
        # Each tuft hangs downwards.
        tip = spot + way * outwards * (1.3 + 0.5 * sin(step * 2.4)) + 1.5j
        shaggy += (spot - way * 0.85 * tuft - way * outwards * 0.5, tip, tip)
    knife.shape(shaggy, 1.1, dark=dark)
    for spot in lattice(outline, 3.3, 1.2, rise=1.45):
        stray = sin(spot.real * 7 + spot.imag * 3)
        spot += 1.3j * stray
        knife.line((spot - 2.6j, spot - 0.5 + 0.3 * stray, spot + 2.6j + 0.7 * stray), 0.65 if dark else 0.85)


def fleece(knife: Knife, curve: Curve, dark: bool, curl: float = 2.6) -> None:
    """Tight curls, of a sheep or of a head."""
    outline, knife = knife.placed(curve), knife.flat.on(dark)
    rim = spaced(outline, round(length(outline, closed=True) / curl / 1.7), closed=True)
    for colour, radius in ((knife, curl + 0.7), (knife.on(not dark), curl - 0.3)):
        for spot in rim:
            colour.dot(spot, radius)
    knife.on(not dark).fill(outline)
    for spot in lattice(outline, 2.1 * curl, 0):
        turn = unit(complex(sin(spot.real * 5), sin(spot.imag * 3 + spot.real))) * curl * 0.7
        knife.line([spot + turn * step for step in (1, 1j, -0.9, -0.6j, 0.2)], 0.95)


def locks(
    knife: Knife,
    guides: Sequence[Curve],
    shade: Shade,
    wave: float = 0,
    ragged: float = 2,
    *,
    soft: bool = False,
) -> None:
    """Hair that flows from root to tip between guide lines. If `soft`, its roots have no outline."""
    steps = 6 if wave else 5 if length(guides[0]) > 60 else 4
    rails, knife = [spaced(knife.placed(guide), steps) for guide in guides], knife.flat
    gap = {"black": 3.1, "brown": 2.2, "fair": 2.7, "white": 3.8}[shade]
    strands = []
    for near, far in pairwise(rails):
        count = max(1, round(max(abs(b - a) for a, b in zip(near[1:], far[1:], strict=True)) / gap))
        strands += [[a + (b - a) * n / count for a, b in zip(near, far, strict=True)] for n in range(count)]
    strands.append(rails[-1])
    for index, strand in enumerate(strands):
        ways = headings(strand, closed=False)
        for step in range(1, steps - 1):
            strand[step] += ways[step] * 1j * wave * (-1) ** step
        strand[-1] += ways[-1] * ragged * (0.5 + 0.3 * sin(index * 2.1)) * (-1) ** index
        strand[0] += ways[0] * 1.6 * (index % 2) * soft
    tips, roots = ([strand[end] for strand in strands] for end in (-1, 0))
    edge = [*strands[0][:-1], *angular(tips), *strands[-1][-2::-1]]
    outline = [edge[0], *edge, edge[-1], *(angular(roots) if soft else roots)[-2:0:-1]]
    if not soft:
        knife.shape(outline, 1.2, dark=shade == "black")
    elif shade == "black":
        knife.white.line(edge, 2.4, ends=0.3)
        knife.black.fill(outline)
    else:
        knife.white.fill(outline)
        knife.black.line(edge, 1.4, ends=0.55)
    width = {"black": 0.75, "brown": 1.3, "fair": 0.85, "white": 0.7}[shade]
    for index, strand in enumerate(strands[1:-1]):
        # Strokes of unequal length read as hair; equal ones read as corduroy.
        cut = (strand[1:], strand[:-1], strand)[index % 3] if shade != "brown" else strand
        knife.on(shade == "black").line(cut, width)


def plait(knife: Knife, curve: Curve, shade: Shade, half: float = 3.6) -> None:
    spine = spaced(curve, round(length(curve) / half / 0.95))
    for step, (spot, way) in reversed(list(enumerate(zip(spine, headings(spine, False), strict=True)))):
        side = (-1) ** step
        lock = [
            spot + way * half * complex(x, y * side)
            for x, y in ((-1.2, 0.9), (0.1, 1), (1.1, -0.3), (-0.3, -0.2))
        ]
        knife.shape(lock, 0.9, dark=shade == "black")
        if shade == "brown":
            knife.line((lock[0], lock[2]), 0.9)


def braid(knife: Knife, curve: Curve, width: float, pattern: str) -> None:
    """A band of trimming: "teeth", "pearls", "bars" or "gems"."""
    path, knife = knife.placed(curve), knife.flat
    dark = pattern in ("pearls", "gems")
    knife.black.line(path, width + 1.8, ends=1)
    if not dark:
        knife.white.line(path, width, ends=1)
    step = {"teeth": 0.9 * width, "pearls": 0.9 * width, "bars": 2, "gems": 1.3 * width}[pattern]
    spots = spaced(path, max(3, round(length(path) / step)))
    for start, end in pairwise(spots):
        middle, across = (start + end) / 2, unit(end - start) * 0.5j * width
        if pattern == "teeth":
            knife.black.wedge(middle + across, middle - across, abs(end - start))
        elif pattern == "bars":
            knife.black.wedge(middle + across, middle - 1.6 * across, 1)
        elif pattern == "pearls":
            knife.white.dot(middle, 0.34 * width)
        else:
            knife.white.fill(angular((start, middle + 0.9 * across, end, middle - 0.9 * across)))


def string(knife: Knife, curve: Curve, radius: float) -> None:
    """Beads that touch."""
    path = knife.placed(curve)
    knife.flat.beads(spaced(path, max(2, round(length(path) / (2 * radius + 0.7)))), radius)


def flower(knife: Knife, centre: complex, radius: float, petals: int = 6) -> None:
    for tip in oval(centre, radius, radius, petals):
        knife.line((centre + (tip - centre) * 0.3, tip), radius * 2.9 / petals)
    knife.dot(centre, radius * 0.17)


def sprig(knife: Knife, curve: Curve, leaf: float = 5) -> None:
    """A stem with leaves in pairs, as in the corner of any lubok."""
    knife.line(curve, 0.9, ends=0.6)
    spots = spaced(curve, max(3, round(length(curve) / leaf / 0.9)))
    for spot, way in list(zip(spots, headings(spots, closed=False), strict=True))[1:]:
        for turn in points("0.7 0.7, 0.7 -0.7"):
            knife.line((spot, spot + way * turn * leaf), leaf * 0.4)
