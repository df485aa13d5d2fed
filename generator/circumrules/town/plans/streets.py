"""Phase 3: streets out in every direction, rings of later ones round the old, and lanes between."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon

from circumrules.dice import Stream
from circumrules.rules.setting.town import Growth
from circumrules.town.plans import shapes
from circumrules.town.plans.ground import Ground
from circumrules.town.plans.kremlin import Citadel
from circumrules.town.plans.rivers import Valley

# In feet.
HIGHWAY, STREET, LANE = 40, 30, 22
_RING_GAP, _BLOCK, _STRIDE = 290, 400, 150


class Way(NamedTuple):
    course: LineString
    width: int

    @property
    def paving(self) -> Polygon:
        return self.course.buffer(self.width / 2, quad_segs=2)


@dataclass(frozen=True)
class StreetPlan:
    """The streets as they would run if there were no water. `limit` holds the rings and their yards."""

    spokes: tuple[LineString, ...]
    hillside: tuple[Way, ...]
    ways: tuple[Way, ...]
    limit: Polygon


def plan_streets(
    ground: Ground, valley: Valley, citadel: Citadel, growth: Growth, stream: Stream
) -> StreetPlan:
    hub = shapes.middle(citadel.core)
    # Hemmed in between two rivers, a great town grows one ring farther inland.
    rings = growth.rings + (growth.rings > 2 and len(valley.shores) > 1)
    paved = shapes.smoothed(citadel.torg.union(citadel.foot.buffer(HIGHWAY / 2)), 1)
    spokes = [
        _spoke(ground, paved, hub, direction, stream) for direction in _directions(valley, 6 + rings, stream)
    ]
    hillside = [Way(LineString(shapes.smoothed(citadel.foot.buffer(STREET / 2), 4).exterior), STREET)]
    hillside += [Way(_ramp(citadel, gate.at, gate.out, ground.unit), STREET) for gate in citadel.gates]
    ways: list[Way] = []
    outermost: list[complex] = []
    for left, right in pairwise([*spokes, spokes[0]]):
        inner = _arc(hub, citadel.core, (left, right), (0, 0), stream)
        for ring in range(1, rings + 1):
            depths = [ring * _RING_GAP + stream.uniform(-55, 55) for _ in range(2)]
            outer = _arc(hub, citadel.core, (left, right), depths, stream)
            ways += _lanes(inner, outer, citadel.core, stream)
            # A ring is sometimes missing, which leaves a great block with orchards in it.
            if ring == rings or stream.chance(0.8):
                ways.append(Way(outer, STREET if ring % 2 else LANE))
            inner = outer
        outermost += shapes.vertices(inner)
    limit = shapes.largest(shapes.polygon(outermost).buffer(0)).buffer(135)
    return StreetPlan(tuple(spokes), tuple(hillside), tuple(ways), limit)


def _directions(valley: Valley, count: int, stream: Stream) -> list[complex]:
    """One street makes straight for each river, and the others share out the gaps between those."""
    fixed = sorted(shapes.bearing(shore) for shore in valley.shores)
    bearings: list[float] = []
    for start, end in pairwise([*fixed, fixed[0] + 360]):
        share = max(1, round((end - start) * count / 360))
        steps = [0, *(step + stream.uniform(-0.2, 0.2) for step in range(1, share))]
        bearings += [start + (end - start) * step / share for step in steps]
    return [shapes.towards(bearing) for bearing in bearings]


def _spoke(ground: Ground, paved: Polygon, hub: complex, direction: complex, stream: Stream) -> LineString:
    ray = shapes.line([hub, hub + direction * ground.frame.length])
    stops = [max(shapes.vertices(ray.intersection(paved.exterior)), key=lambda stop: abs(stop - hub))]
    sway, phase, pace = stream.uniform(6, 17), stream.uniform(0, math.tau), stream.uniform(0.5, 0.9)
    for stride in range(int(ground.frame.length / 4 / _STRIDE)):
        veer = sway * math.sin(stride * pace + phase) * min(1, 0.3 + stride / 5)
        stops.append(stops[-1] + direction * shapes.towards(veer) * _STRIDE)
    return shapes.line(stops)


def _ramp(citadel: Citadel, gate: complex, out: complex, unit: float) -> LineString:
    below = shapes.nearest(citadel.foot.buffer(STREET / 2).exterior, gate + out * 30 * unit)
    return shapes.line([gate - out * 4 * unit, gate + out * 10 * unit, below])


def _arc(
    hub: complex, core: Polygon, spokes: Sequence[LineString], depths: Sequence[float], stream: Stream
) -> LineString:
    """From one spoke to the next, in a few straight reaches that keep their distance from the core."""
    start, end = (shapes.along(spoke, depth)[0] for spoke, depth in zip(spokes, depths, strict=True))
    sweep = shapes.bearing((end - hub) / (start - hub))
    reaches = max(2, round(abs(end - start) / 210))
    stops = [start]
    for step in range(1, reaches):
        share = step / reaches
        direction = shapes.heading(start - hub) * shapes.towards(sweep * share)
        stop = hub + direction * (abs(start - hub) * (1 - share) + abs(end - hub) * share)
        crowding = min(depths) * 0.85 - core.distance(shapes.dot(stop))
        stops.append(stop + direction * (max(crowding, 0) + stream.uniform(-20, 20)))
    return shapes.line([*stops, end])


def _lanes(inner: LineString, outer: LineString, core: Polygon, stream: Stream) -> Iterator[Way]:
    blocks = round((inner.length + outer.length) / 2 / _BLOCK * stream.uniform(0.8, 1.15))
    for step in range(1, blocks):
        share = (step + stream.uniform(-0.15, 0.15)) / blocks
        end = shapes.along(outer, outer.length * share)[0]
        start = shapes.nearest(inner, end)
        if core.distance(shapes.dot(start)) < _RING_GAP / 3:
            start = shapes.nearest(core.exterior, end)
        bend = (start + end) / 2 + (end - start) * 1j * stream.uniform(-0.06, 0.06)
        yield Way(shapes.line([start, bend, end]), LANE)


def joined_to(torg: Polygon, ways: Sequence[Way]) -> list[Way]:
    """Only the ways by which a cart can reach the torg."""
    pavings = [torg, *(way.paving for way in ways)]
    tree = shapely.STRtree(pavings)
    reached, frontier = {0}, [0]
    while frontier:
        touching = tree.query(pavings[frontier.pop()].buffer(-4), predicate="intersects").tolist()
        frontier += [index for index in touching if index not in reached]
        reached.update(touching)
    return [way for index, way in enumerate(ways, 1) if index in reached]
