"""The plots along a street and, as phase 9, a large house on one of them for each keyed place."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from circumrules.dice import Stream
from circumrules.town.plans import shapes
from circumrules.town.plans.ground import Ground
from circumrules.town.plans.model import MARK_RADIUS, Premises

# In feet: from the street to the middle of a house, and the width of a yard.
SETBACK, _FRONTAGE = 23, 60
_CORNER = 40
# In feet: the main range along the street, and the wing behind it.
_RANGE, _WING = (76, 30), (26, 30)


class HousePlot(NamedTuple):
    """Where a house would stand on a street. `back` points away from the street."""

    at: complex
    back: complex


def plots_along(paving: BaseGeometry, stream: Stream) -> list[HousePlot]:
    building_line = shapely.orient_polygons(paving.buffer(SETBACK, quad_segs=2).simplify(3))
    rings = shapely.get_rings(shapely.get_parts(building_line))
    return [plot for ring in rings for side in _sides(shapes.vertices(ring)) for plot in _plots(side, stream)]


def _sides(ring: list[complex]) -> Iterator[list[complex]]:
    """A block's edge, broken at its corners, so that a house stands on each of them."""
    side = ring[:2]
    for here, ahead in pairwise(ring[1:]):
        if shapes.turn(ahead - here, here - side[-2]) > _CORNER:
            yield side
            side = [here]
        side.append(ahead)
    yield side


def _plots(side: list[complex], stream: Stream) -> Iterator[HousePlot]:
    course = shapes.line(side)
    count = round(course.length / (_FRONTAGE * stream.uniform(0.95, 1.2)))
    for step in range(count):
        share = (step + stream.uniform(-0.14, 0.14)) / count if step else 0
        at, direction = shapes.along(course, course.length * share)
        yield HousePlot(at, direction * -1j)


def build_site(ground: Ground, plots: Sequence[HousePlot], near: complex) -> Premises:
    for plot in sorted(plots, key=lambda plot: abs(plot.at - near)):
        street = plot.back * 1j
        front = plot.at + plot.back * (_RANGE[1] / 2 + 8 - SETBACK)
        wing = front + plot.back * (_RANGE[1] + _WING[1] - 4) / 2 + street * (_RANGE[0] - _WING[0]) / 2
        buildings = shapes.box(front, street, *_RANGE), shapes.box(wing, street, *_WING)
        radius = (MARK_RADIUS + 2.5) * ground.unit
        mark = front + plot.back * (_RANGE[1] / 2 + radius) + street * (_RANGE[0] / 2 - _WING[0] - radius)
        areas = [*(shapes.footprint(building, 3) for building in buildings), ground.disc(mark)]
        if all(map(ground.is_clear, areas)):
            ground.take(*areas)
            return Premises(mark=shapes.point(mark), buildings=buildings)
    return mark_site(ground, near)


def mark_site(ground: Ground, near: complex) -> Premises:
    """Place only the number, for a keyed place that is already on the map."""
    return Premises(mark=shapes.point(ground.claim_mark(near)))
