"""Phase 6: slobodas, where each craft lives by itself along a highway beyond the old town."""

from collections.abc import Iterator
from dataclasses import dataclass

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from circumrules.dice import Stream
from circumrules.town.plans import shapes
from circumrules.town.plans.ground import Ground
from circumrules.town.plans.roads import Roads, cut
from circumrules.town.plans.streets import HIGHWAY, LANE, Way

# In feet.
_LANE_GAP, _YARD = 255, 125


@dataclass(frozen=True)
class Sloboda:
    centre: complex
    lanes: tuple[Way, ...]
    land: BaseGeometry


def settle_slobodas(
    ground: Ground, roads: Roads, town: BaseGeometry, water: BaseGeometry, count: int, stream: Stream
) -> list[Sloboda]:
    """Lay out up to `count` slobodas, on the highways with most open country beside them."""
    country = ground.frame.buffer(-45 * ground.unit).difference(town.buffer(45)).difference(water.buffer(60))
    stretches = [
        max(parts, key=lambda part: part.length)
        for highway in roads.highways
        if (parts := shapes.lines_in(highway.intersection(country)))
    ]
    slobodas = []
    for road in sorted(stretches, key=lambda part: -part.length)[:count]:
        other_roads = [way.buffer(_YARD + HIGHWAY) for way in roads.highways if way.distance(road) > 1]
        free = country.difference(shapely.union_all(other_roads))
        length = min(
            road.length,
            max(road.length - 70 * ground.unit, 90 * ground.unit),
            stream.uniform(120, 165) * ground.unit,
        )
        lanes = list(cut(list(_lanes(road, length, ground.unit, stream)), free.buffer(-60)))
        frontage = shapes.line(shapes.along(road, length * step / 4)[0] for step in range(5))
        land = shapely.union_all([frontage, *(lane.course for lane in lanes)]).buffer(_YARD, quad_segs=3)
        slobodas.append(Sloboda(shapes.along(road, length / 2)[0], tuple(lanes), land.intersection(free)))
        country = country.difference(land)
    return slobodas


def _lanes(road: LineString, length: float, unit: float, stream: Stream) -> Iterator[Way]:
    """Lanes off both sides of the road, and sometimes a back lane that joins two of them."""
    for side in (1j, -1j):
        last: complex | None = None
        distance = stream.uniform(110, 170)
        while distance < length:
            start, direction = shapes.along(road, distance, 80)
            out = direction * side * shapes.towards(stream.uniform(-12, 12))
            bend = start + out * min(_LANE_GAP * stream.uniform(0.9, 1.05), 70 * unit)
            end = bend + out * shapes.towards(stream.uniform(-25, 25)) * stream.uniform(5, 45) * unit
            yield Way(shapes.line([start, bend, end]), LANE)
            if last is not None and stream.chance(0.7):
                yield Way(shapes.line([last, bend]), LANE)
            last = bend
            distance += _LANE_GAP * stream.uniform(0.95, 1.2)
