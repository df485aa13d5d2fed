"""The plots along a street, each known by the spot where its house would stand."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from circumrules.dice import Stream
from circumrules.town.plans import shapes

# In feet: from the street to the middle of a house, and the width of a yard.
SETBACK, _FRONTAGE = 23, 60
_CORNER = 40


class Plot(NamedTuple):
    """`back` points away from the street."""

    at: complex
    back: complex


def line_with_plots(paving: BaseGeometry, stream: Stream) -> list[Plot]:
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


def _plots(side: list[complex], stream: Stream) -> Iterator[Plot]:
    course = shapes.line(side)
    count = round(course.length / (_FRONTAGE * stream.uniform(0.95, 1.2)))
    for step in range(count):
        share = (step + stream.uniform(-0.14, 0.14)) / count if step else 0
        at, direction = shapes.along(course, course.length * share)
        yield Plot(at, direction * -1j)
