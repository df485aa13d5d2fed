"""Curves, given by the points that they pass through. A point is a complex number, with y downwards.

As text a curve reads "0 0, 5 -2, 9 4!, 3 8", where "!" marks a corner. In a list, a corner comes twice.
"""

from cmath import rect
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import tau

Curve = str | Sequence[complex]
# A Bézier's start, its two handles and its end.
Arc = tuple[complex, complex, complex, complex]


def points(curve: Curve) -> list[complex]:
    return list(_read(curve) if isinstance(curve, str) else curve)


@lru_cache(maxsize=2000)
def _read(text: str) -> tuple[complex, ...]:
    found: list[complex] = []
    for pair in text.split(","):
        found += [complex(*map(float, pair.strip(" !").split()))] * (2 if "!" in pair else 1)
    return tuple(found)


def mirrored(curve: Curve) -> list[complex]:
    return [-point.conjugate() for point in points(curve)]


def both(curve: Curve) -> tuple[list[complex], list[complex]]:
    return points(curve), mirrored(curve)


def symmetric(half: Curve) -> list[complex]:
    """A curve that goes on through its own reflection in x = 0."""
    return points(half) + [point for point in reversed(mirrored(half)) if point.real]


def angular(curve: Curve) -> list[complex]:
    """With every point a corner."""
    return [point for point in points(curve) for _ in range(2)]


def oval(centre: complex, across: float, down: float, count: int = 6) -> list[complex]:
    spokes = (rect(1, tau * step / count) for step in range(count))
    return [centre + complex(spoke.real * across, spoke.imag * down) for spoke in spokes]


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 0j


def knots(curve: Sequence[complex]) -> tuple[list[complex], list[bool]]:
    """Each point once, and whether it is a corner."""
    spots: list[complex] = []
    corners: list[bool] = []
    for point in curve:
        if spots and point == spots[-1]:
            corners[-1] = True
        else:
            spots.append(point)
            corners.append(False)
    return spots, corners


def headings(spots: Sequence[complex], closed: bool) -> list[complex]:
    """The way that a curve runs at each of its points."""
    steps = [unit(after - before) for before, after in pairwise(spots)]
    first, last = (unit(spots[0] - spots[-1]),) * 2 if closed else (0j, 0j)
    return [unit(before + after) for before, after in pairwise([first, *steps, last])]


def arcs(spots: Sequence[complex], corners: Sequence[bool], closed: bool) -> list[Arc]:
    ways = [0j if corner else way for way, corner in zip(headings(spots, closed), corners, strict=True)]
    if not closed:
        ways[0] = ways[-1] = 0j
    stops = list(zip(spots, ways, strict=True))
    found = []
    for (start, leaving), (end, arriving) in pairwise(stops + stops[:closed]):
        reach = 0.36 * abs(end - start)
        first, second = start + leaving * reach, end - arriving * reach
        if arriving and not leaving:
            first = (start + second) / 2
        elif leaving and not arriving:
            second = (first + end) / 2
        found.append((start, first, second, end))
    return found


def flattened(curve: Curve, closed: bool) -> list[complex]:
    """Enough points to treat the curve as straight between them."""
    spots, corners = knots(points(curve))
    flat = spots[:1]
    for a, b, c, d in arcs(spots, corners, closed):
        if a != b:
            flat += ((8 * a + 12 * b + 6 * c + d) / 27, (a + 6 * b + 12 * c + 8 * d) / 27)
        flat.append(d)
    return flat


def length(curve: Curve, closed: bool = False) -> float:
    return sum(abs(after - before) for before, after in pairwise(flattened(curve, closed)))


def spaced(curve: Curve, count: int, closed: bool = False) -> list[complex]:
    """Points at equal steps from end to end."""
    flat = flattened(curve, closed)
    marks = [0.0, *accumulate(abs(after - before) for before, after in pairwise(flat))]
    found, at = [], 1
    for step in range(count):
        goal = marks[-1] * step / (count if closed else count - 1)
        while at < len(marks) - 1 and marks[at] < goal:
            at += 1
        share = (goal - marks[at - 1]) / (marks[at] - marks[at - 1] or 1)
        found.append(flat[at - 1] + (flat[at] - flat[at - 1]) * share)
    return found


def is_clockwise(spots: Sequence[complex]) -> bool:
    return sum((a.conjugate() * b).imag for a, b in pairwise([*spots, spots[0]])) > 0


def chords(curve: Curve, degrees: float, gap: float) -> list[tuple[complex, complex]]:
    """The parts of parallel lines that fall inside a closed curve. At 0 degrees they run left to right."""
    way = rect(1, degrees * tau / 360)
    crossings: dict[int, list[float]] = {}
    for a, b in pairwise(point / way for point in flattened(curve, closed=True)):
        low, high = sorted((a.imag, b.imag))
        for row in range(int(low // gap) + 1, int(high // gap) + 1):
            share = (row * gap - a.imag) / (b.imag - a.imag)
            crossings.setdefault(row, []).append(a.real + share * (b.real - a.real))
    return [
        (complex(start, row * gap) * way, complex(end, row * gap) * way)
        for row, found in sorted(crossings.items())
        for start, end in zip(sorted(found)[::2], sorted(found)[1::2], strict=False)
    ]


def lattice(curve: Curve, gap: float, margin: float, rise: float = 0.8) -> list[complex]:
    """Points in staggered rows inside a closed curve, at least `margin` from its sides."""
    found = []
    for start, end in chords(curve, 0, gap * rise):
        stagger = round(start.imag / (gap * rise)) % 2 * gap / 2
        first, last = ((x - stagger) // gap for x in (start.real + margin, end.real - margin))
        found += [complex(step * gap + stagger, start.imag) for step in range(int(first) + 1, int(last) + 1)]
    return found
