"""Phase 5: the ostrog, a timber wall round the podol with its ends at the water."""

from dataclasses import dataclass

import shapely
from shapely import LineString

from circumrules.world.town import shapes
from circumrules.world.town.ground import Ground
from circumrules.world.town.rivers import Valley
from circumrules.world.town.roads import Roads
from circumrules.world.town.streets import Web
from circumrules.world.town.walls import Opening


@dataclass(frozen=True)
class Stockade:
    course: LineString
    gates: tuple[Opening, ...]


def enclose(ground: Ground, valley: Valley, web: Web, roads: Roads) -> Stockade:
    ring = shapes.smoothed(web.limit.buffer(20), 11 * ground.unit).exterior
    land = valley.home_bank.buffer(-9 * ground.unit)
    course = max(shapes.lines_in(shapely.line_merge(ring.intersection(land))), key=lambda part: part.length)
    gates = []
    for highway in roads.highways:
        for at in shapes.vertices(highway.intersection(course)):
            gates.append(Opening(at, shapes.along(highway, highway.project(shapes.dot(at)))[1]))
    gates.sort(key=lambda gate: course.project(shapes.dot(gate.at)))
    return Stockade(course, tuple(gates))
