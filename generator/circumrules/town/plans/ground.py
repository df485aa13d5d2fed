"""The land while a town grows on it: what is taken, and where there is still room."""

from collections.abc import Iterable, Sequence
from itertools import chain, compress, islice

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from circumrules.errors import RequestError
from circumrules.town.plans import shapes
from circumrules.town.plans.model import MARK_RADIUS, UNITS_ACROSS, UNITS_DOWN

_MARGIN = 12
# Spots are tested this many at a time.
_BATCH = 32


class Ground:
    """The map's frame, and the areas already taken. `unit` is the feet in one map unit."""

    def __init__(self, span: int) -> None:
        self.unit = span / UNITS_ACROSS
        self.frame = shapely.box(0, 0, span, UNITS_DOWN * self.unit)
        self.centre = shapes.middle(self.frame)
        self.taken: list[BaseGeometry] = []
        self.take(self.frame.exterior.buffer(_MARGIN * self.unit, join_style="mitre"))

    def take(self, *areas: BaseGeometry) -> None:
        shapely.prepare(areas)
        self.taken.extend(areas)

    def is_clear(self, area: BaseGeometry) -> bool:
        return self.frame.contains(area) and not shapely.intersects(self.taken, area).any()

    def are_clear(self, areas: Sequence[Polygon]) -> list[bool]:
        tree = shapely.STRtree(areas)
        on_the_map = set(tree.query(self.frame, predicate="contains").tolist())
        clear = on_the_map - set(tree.query(self.taken, predicate="intersects")[1].tolist())
        return [index in clear for index in range(len(areas))]

    def room(self, at: complex, size: tuple[float, float], direction: complex = 1) -> Polygon:
        """The rectangle that a symbol of this size, in map units, covers."""
        return shapes.footprint(shapes.box(at, direction, size[0] * self.unit, size[1] * self.unit))

    def disc(self, at: complex) -> Polygon:
        """What a printed number or letter covers."""
        return shapes.dot(at).buffer((MARK_RADIUS + 1) * self.unit, quad_segs=3)

    def claim(self, size: tuple[float, float], near: complex, preferred: Iterable[complex] = ()) -> complex:
        """Take room for a symbol: at the first clear spot of those preferred, or else as near as can be."""
        spots = chain(preferred, shapes.spiral(near, min(size) * self.unit / 4, self.frame.length / 3))
        while batch := list(islice(spots, _BATCH)):
            rooms = shapes.footprints(
                [shapes.box(at, 1, size[0] * self.unit, size[1] * self.unit) for at in batch]
            )
            for at, room in compress(zip(batch, rooms, strict=True), self.are_clear(rooms)):
                self.take(room)
                return at
        raise RequestError("The town is too crowded for its map. Give its size a wider span.")

    def claim_mark(self, near: complex) -> complex:
        return self.claim((2 * MARK_RADIUS, 2 * MARK_RADIUS), near)
