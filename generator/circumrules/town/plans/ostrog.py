"""Phase 5: the ostrog, a timber wall round the podol with its ends at the water."""

from dataclasses import dataclass

import shapely
from shapely import LineString

from circumrules.town.plans import shapes
from circumrules.town.plans.ground import Ground
from circumrules.town.plans.rivers import Valley
from circumrules.town.plans.roads import Roads
from circumrules.town.plans.streets import StreetPlan
from circumrules.town.plans.walls import Opening


@dataclass(frozen=True)
class Stockade:
    course: LineString
    gates: tuple[Opening, ...]


def build_ostrog(ground: Ground, valley: Valley, layout: StreetPlan, roads: Roads) -> Stockade:
    ring = shapes.smoothed(layout.limit.buffer(20), 11 * ground.unit).exterior
    land = valley.home_bank.buffer(-9 * ground.unit)
    course = max(shapes.lines_in(shapely.line_merge(ring.intersection(land))), key=lambda part: part.length)
    gates = []
    for highway in roads.highways:
        for at in shapes.vertices(highway.intersection(course)):
            gates.append(Opening(at, shapes.along(highway, highway.project(shapes.dot(at)))[1]))
    gates.sort(key=lambda gate: course.project(shapes.dot(gate.at)))
    return Stockade(course, tuple(gates))
