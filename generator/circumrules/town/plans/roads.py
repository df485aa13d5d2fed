"""Phase 4: the streets meet the water. A few cross by bridges, and some run on as highways."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from circumrules.rules.setting.town import Growth
from circumrules.town.plans import shapes
from circumrules.town.plans.coordinates import Rectangle
from circumrules.town.plans.ground import Ground
from circumrules.town.plans.rivers import Valley
from circumrules.town.plans.streets import HIGHWAY, STREET, StreetPlan, Way

# In feet: how far a street's middle keeps from the water, and the shortest stretch worth having.
_BANK, _STUB = 34, 70
# A highway keeps this far from any river that it does not cross.
_FLOODS = 150


class Crossing(NamedTuple):
    """A spoke carried over the water by a straight bridge. `skew` is 0 when it crosses squarely."""

    course: LineString
    bridge: Rectangle
    skew: float


@dataclass(frozen=True)
class Roads:
    highways: tuple[LineString, ...]
    streets: tuple[Way, ...]
    bridges: tuple[Rectangle, ...]
    settled: BaseGeometry


def lay_roads(ground: Ground, valley: Valley, layout: StreetPlan, growth: Growth) -> Roads:
    shore = valley.water.buffer(_BANK, quad_segs=3)
    sheet = ground.frame.buffer(HIGHWAY, join_style="mitre")
    spokes = [_first(spoke.intersection(sheet), spoke) for spoke in layout.spokes]
    crossings = _choose_crossings(valley, spokes, shore, max(growth.bridges, len(valley.courses)))
    dry = [spoke for spoke in spokes if spoke.distance(valley.water) > _FLOODS]
    highways = [crossing.course for crossing in crossings.values()]
    highways += _spread(dry, highways, max(growth.highways - len(highways), 1))
    # The far bank was settled late, and only near the bridges.
    bridgeheads = [
        shapes.dot(complex(c.bridge.x, c.bridge.y)).buffer(330 + 90 * growth.rings)
        for c in crossings.values()
    ]
    settled = layout.limit.intersection(shapely.union_all([valley.home_bank, *bridgeheads]))
    others = [spoke for index, spoke in enumerate(spokes) if index not in crossings and spoke not in highways]
    ways = [*layout.ways, *(Way(spoke, STREET) for spoke in others)]
    dry_land = settled.difference(shore)
    streets = [*layout.hillside, *(way for way in cut(ways, dry_land) if not _hugs(way, valley.water))]
    bridges = tuple(crossing.bridge for crossing in crossings.values())
    return Roads(tuple(highways), tuple(streets), bridges, settled)


def cut(ways: Sequence[Way], land: BaseGeometry) -> Iterator[Way]:
    """The stretches of these ways that lie on this land."""
    for way in ways:
        stretches = shapes.lines_in(shapely.line_merge(way.course.intersection(land)))
        yield from (
            Way(part, way.width) for part in stretches if part.length > min(_STUB, way.course.length - 1)
        )


def _hugs(way: Way, water: Polygon) -> bool:
    """Whether this is a scrap of street on the very bank, with no room for a yard beside it."""
    return way.course.length < 3 * _STUB and water.distance(way.course.centroid) < _STUB + _BANK


def _first(pieces: BaseGeometry, spoke: LineString) -> LineString:
    return min(shapes.lines_in(pieces), key=shapely.Point(spoke.coords[0]).distance)


def _choose_crossings(
    valley: Valley, spokes: Sequence[LineString], shore: Polygon, count: int
) -> dict[int, Crossing]:
    """By spoke: the squarest crossing of each river first, then the next best."""
    possible = {index: found for index, spoke in enumerate(spokes) if (found := _cross(valley, spoke, shore))}
    ranked = sorted(possible, key=lambda index: possible[index].skew)
    chosen = [
        index
        for course in valley.courses
        for index in [index for index in ranked if possible[index].course.intersects(course)][:1]
    ]
    chosen += [index for index in ranked if index not in chosen and possible[index].skew < 28]
    return {index: possible[index] for index in chosen[:count]}


def _cross(valley: Valley, spoke: LineString, shore: Polygon) -> Crossing | None:
    wet = shapes.lines_in(shapely.line_merge(spoke.intersection(shore)))
    if len(wet) != 1 or shore.intersects(shapely.Point(spoke.coords[-1])):
        return None
    near, *_, far = shapes.vertices(wet[0])
    over = shapes.vertices(shapes.line([near, far]).intersection(valley.water))
    if len(over) != 2:
        return None
    midstream = shapes.dot(sum(over) / 2)
    river = min(valley.courses, key=midstream.distance)
    skew = abs(90 - shapes.turn(shapes.along(river, river.project(midstream))[1], far - near))
    before = substring(spoke, 0, spoke.project(shapes.dot(near)))
    after = substring(spoke, spoke.project(shapes.dot(far)), spoke.length)
    bridge = shapes.box(sum(over) / 2, far - near, abs(over[1] - over[0]) + HIGHWAY, HIGHWAY)
    return Crossing(shapes.line(shapes.vertices(before) + shapes.vertices(after)), bridge, skew)


def _spread(spokes: Sequence[LineString], highways: Sequence[LineString], count: int) -> list[LineString]:
    """Choose `count` more highways, each leaving the map as far as it can from the others."""
    chosen: list[LineString] = []
    for _ in range(min(count, len(spokes))):
        ends = [shapes.vertices(highway)[-1] for highway in (*highways, *chosen)]
        gaps = [min((abs(shapes.vertices(spoke)[-1] - end) for end in ends), default=0) for spoke in spokes]
        chosen.append(spokes[gaps.index(max(gaps))])
    return chosen
