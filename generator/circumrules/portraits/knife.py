"""The knife that a portrait is cut with. Every mark is a filled shape, so that lines can swell and taper."""

from cmath import rect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import pi, radians, sin

from circumrules.portraits.curves import (
    Curve,
    arcs,
    chords,
    headings,
    is_clockwise,
    knots,
    oval,
    points,
    unit,
)

Warp = Callable[[complex], complex]
# A start, then steps. Each step is its handles, if any, and its end.
_Mark = tuple[complex, Sequence[tuple[complex, ...]]]

# Path data is in whole numbers, this many to a unit. That is finer than a printer's dot.
GRAIN = 4
# Outlines are heaviest where they face this way.
_SHADOW = unit(-1 + 0.8j)


@dataclass(frozen=True)
class Knife:
    """Each mark hides those before it. The `warp` moves a curve's points, but never thins its line."""

    warp: Warp = complex
    inked: bool = True
    runs: list[tuple[bool, list[_Mark]]] = field(default_factory=list)

    @property
    def white(self) -> "Knife":
        return Knife(self.warp, False, self.runs)

    @property
    def black(self) -> "Knife":
        return Knife(self.warp, True, self.runs)

    @property
    def flat(self) -> "Knife":
        """For curves that are already `placed`."""
        return Knife(complex, self.inked, self.runs)

    def on(self, dark: bool) -> "Knife":
        """The colour that shows on a dark ground, or on a light one."""
        return self.white if dark else self.black

    def bent(self, warp: Warp) -> "Knife":
        outer = self.warp
        return Knife(lambda point: outer(warp(point)), self.inked, self.runs)

    def at(self, origin: complex, scale: float = 1, degrees: float = 0) -> "Knife":
        factor = rect(scale, radians(degrees))
        return self.bent(lambda point: origin + point * factor)

    def stretched(self, across: float, down: float = 1) -> "Knife":
        return self.bent(lambda point: complex(point.real * across, point.imag * down))

    def placed(self, curve: Curve) -> list[complex]:
        return list(map(self.warp, points(curve)))

    def fill(self, *curves: Curve) -> None:
        for curve in curves:
            self._closed(*self._clockwise(curve))

    def shape(self, curve: Curve, weight: float = 1.3, *, dark: bool = False) -> None:
        """White in a black outline; or black in a white one, which parts it from other black."""
        spots, corners = self._clockwise(curve)
        outwards = [way * -1j for way in headings(spots, closed=True)]
        if dark:
            outer, inner = [1.1 * weight * out for out in outwards], [0.4 * weight * out for out in outwards]
        else:
            outer = [weight * out * (0.62 + 0.42 * (out / _SHADOW).real) for out in outwards]
            inner = [-0.38 * weight * out for out in outwards]
        for knife, shifts in ((self.on(dark), outer), (self.on(not dark), inner)):
            knife._closed([spot + shift for spot, shift in zip(spots, shifts, strict=True)], corners)

    def line(self, curve: Curve, width: float = 1, ends: float = 0) -> None:
        """A stroke that swells to `width`. Its `ends` are that share as wide."""
        spots, corners = knots(self.placed(curve))
        if len(spots) == 2:
            spots, corners = [spots[0], sum(spots) / 2, spots[1]], [False] * 3
        if len(spots) == 3 and not (ends or corners[1]):
            start, middle, end = spots
            handle, side = 2 * middle - (start + end) / 2, unit(end - start) * -1j * width
            self._add(start, [(handle + side, end), (handle - side, start)])
        elif len(spots) > 2:
            last = len(spots) - 1
            sides = [
                way * -0.5j * width * (ends + (1 - ends) * abs(sin(pi * step / last)) ** 0.7)
                for step, way in enumerate(headings(spots, closed=False))
            ]
            pairs = list(zip(spots, sides, strict=True))
            corners[0] = corners[-1] = True
            outline = [spot + side for spot, side in pairs] + [spot - side for spot, side in pairs[::-1]]
            self._closed(outline, corners + corners[::-1])

    def lines(self, curves: str, width: float = 1, ends: float = 0) -> None:
        """Several strokes, with ";" between them."""
        for curve in curves.split(";"):
            self.line(curve, width, ends)

    def wedge(self, start: complex, end: complex, width: float = 1) -> None:
        """A cut that begins wide and runs out to nothing."""
        start, end = self.warp(start), self.warp(end)
        side = unit(end - start) * -0.5j * width
        self._add(start + side, [(end,), (start - side,)])

    def dot(self, centre: complex, radius: float) -> None:
        spot, handle = self.warp(centre), 1.33j * radius
        left, right = spot - radius, spot + radius
        self._add(left, [(left - handle, right - handle, right), (right + handle, left + handle, left)])

    def beads(self, centres: Curve, radius: float, rim: float = 0.7) -> None:
        for knife, size in ((self.black, radius + rim), (self.white, radius)):
            for centre in points(centres):
                knife.dot(centre, size)

    def ring(self, centre: complex, radius: float, width: float = 0.9) -> None:
        """Hollow: what is behind it shows through."""
        rim = oval(centre, radius, radius)
        self.line([*rim, *rim[:2]], width, ends=0.7)

    def hatch(self, curve: Curve, degrees: float, gap: float = 2, width: float = 0.8) -> None:
        for start, end in chords(self.placed(curve), degrees, gap):
            self.flat.line((start, end), width)

    def shade(
        self, curve: Curve, reach: float, degrees: float = 20, gap: float = 2.1, width: float = 1.1
    ) -> None:
        """Wedges that run in from one side of a shape."""
        for row, (start, end) in enumerate(chords(self.placed(curve), degrees, gap)):
            run = min(reach * (1 - 0.18 * (row % 2)), 0.6 * abs(end - start))
            self.flat.wedge(start, start + unit(end - start) * run, width)

    def shapes(self, facing: int) -> list[tuple[bool, str]]:
        """All that has been cut, as `printing.woodcuts` takes it. A `facing` of -1 mirrors it."""
        return [(inked, "".join(_path(*mark, facing) for mark in marks)) for inked, marks in self.runs]

    def _clockwise(self, curve: Curve) -> tuple[list[complex], list[bool]]:
        """Marks share a path, where two that ran opposite ways would leave a hole where they cross."""
        spots, corners = knots(self.placed(curve))
        return (spots, corners) if is_clockwise(spots) else (spots[::-1], corners[::-1])

    def _closed(self, spots: Sequence[complex], corners: Sequence[bool]) -> None:
        steps = [
            (end,) if first == start else (first, second, end)
            for start, first, second, end in arcs(spots, corners, closed=True)
        ]
        self._add(spots[0], steps)

    def _add(self, start: complex, steps: Sequence[tuple[complex, ...]]) -> None:
        if not self.runs or self.runs[-1][0] != self.inked:
            self.runs.append((self.inked, []))
        self.runs[-1][1].append((start, steps))


def _path(start: complex, steps: Sequence[tuple[complex, ...]], facing: int) -> str:
    across = GRAIN * facing
    x, y = round(start.real * across), round(start.imag * GRAIN)
    data = f"M{x} {y}"
    for step in steps:
        moves = [(round(spot.real * across) - x, round(spot.imag * GRAIN) - y) for spot in step]
        run, rise = moves[-1]
        if run or rise:
            data += "lqc"[len(step) - 1] + " ".join([f"{a} {b}" for a, b in moves])
            x, y = x + run, y + rise
    return data.replace(" -", "-")
