"""Phase 10: fenced yards along the streets, each with a house in front and a kitchen garden behind."""

from collections.abc import Iterator, Sequence
from itertools import product

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from circumrules.dice import Stream
from circumrules.world.town import shapes
from circumrules.world.town.frontage import Plot
from circumrules.world.town.ground import Ground
from circumrules.world.town.plan import Box, Point, Yards
from circumrules.world.town.skeleton import Skeleton

# In feet.
_DEPTH, _TREE = 118, 13
_SMALLEST_YARD = 1500


def fence_yards(
    ground: Ground, town: Skeleton, plots: Sequence[Plot], clearings: Sequence[Polygon], stream: Stream
) -> Yards:
    """No fence crosses a clearing, and no building stands on anything that is taken."""
    strips = [way.course.buffer(_DEPTH + way.width / 2, quad_segs=1, cap_style="flat") for way in town.ways]
    reach = shapely.union_all(
        [*strips, town.paving.buffer(_DEPTH / 2, quad_segs=1), town.citadel.torg.buffer(_DEPTH, quad_segs=1)]
    )
    land = reach.intersection(town.settled.buffer(_DEPTH, quad_segs=2)).intersection(ground.frame)
    land = land.difference(town.paving).difference(shapely.union_all([town.barred, *clearings]))
    fences, houses, sheds, gardens = [], [], [], []
    orchards = list(_backlands(ground, town, reach, stream))
    for plot, yard in _share_out(land, plots):
        if not shapely.contains_xy(town.settled, plot.at.real, plot.at.imag):
            continue
        fences.append(shapes.points(yard.simplify(3)))
        shapely.prepare(yard)
        side = stream.choice((1j, -1j))
        houses += _first_to_fit(ground, yard, _houses(plot, side, stream))
        if stream.chance(0.55):
            shed = shapes.box(
                plot.at + plot.back * (35 - side * 12),
                plot.back,
                stream.uniform(15, 20),
                stream.uniform(15, 24),
            )
            sheds += _first_to_fit(ground, yard, [shed])
        if stream.chance(0.62):
            gardens += _first_to_fit(ground, yard, _gardens(plot))
        else:
            orchards += _trees(ground, yard, plot, stream)
    return Yards(
        fences=tuple(fences),
        houses=tuple(houses),
        sheds=tuple(sheds),
        gardens=tuple(gardens),
        orchards=tuple(orchards),
    )


def build_within(ground: Ground, plots: Sequence[Plot], stream: Stream) -> Iterator[Box]:
    """The houses inside the kremlin, which stand in two rows along its wall without yards."""
    for row, plot in product((0, 1), plots):
        house = shapes.box(
            plot.at + plot.back * row * 46, plot.back, stream.uniform(20, 26), stream.uniform(30, 42)
        )
        if stream.chance(0.4 if row else 0.95) and ground.is_clear(area := shapes.footprint(house, 3)):
            ground.take(area)
            yield house


def _backlands(ground: Ground, town: Skeleton, reach: BaseGeometry, stream: Stream) -> Iterator[Point]:
    """Fruit trees in the middle of a great block, where no yard reaches."""
    waste = (
        town.roads.settled.buffer(-60, quad_segs=1)
        .difference(reach)
        .difference(town.barred)
        .buffer(-_TREE - 3, quad_segs=1)
    )
    for at in shapes.scatter(waste, 3 * _TREE, 0.85, stream):
        if ground.is_clear(shapes.dot(complex(*at)).buffer(_TREE, quad_segs=2)):
            yield at


def _share_out(land: BaseGeometry, plots: Sequence[Plot]) -> Iterator[tuple[Plot, Polygon]]:
    """Each plot has the part of its block that is nearer to it than to any other."""
    xs, ys = [plot.at.real for plot in plots], [plot.at.imag for plot in plots]
    for block in shapes.polygons_in(land):
        inside = shapely.contains_xy(block, xs, ys).tolist()
        own = list(
            {shapes.point(plot.at): plot for plot, here in zip(plots, inside, strict=True) if here}.values()
        )
        spots = [shapes.dot(plot.at) for plot in own]
        if len(own) > 1:
            cells = shapely.voronoi_polygons(shapely.MultiPoint(spots), extend_to=block, ordered=True)
            shares = list(shapely.intersection(shapely.get_parts(cells), block))
        else:
            shares = [block] * len(own)
        for plot, spot, share in zip(own, spots, shares, strict=True):
            yard = min(shapes.polygons_in(share), key=spot.distance)
            if yard.area > _SMALLEST_YARD:
                yield plot, yard


def _first_to_fit(ground: Ground, yard: Polygon, buildings: Sequence[Box]) -> list[Box]:
    for building in buildings:
        if yard.contains(area := shapes.footprint(building, 3)) and ground.is_clear(area):
            return [building]
    return []


def _houses(plot: Plot, side: complex, stream: Stream) -> list[Box]:
    """A house with its gable or its side to the street, and a hut in case that does not fit."""
    length, width = stream.uniform(31, 42), stream.uniform(21, 26)
    if stream.chance(0.6):
        house = shapes.box(plot.at + plot.back * (length / 2 - 19 + side * 7), plot.back, length, width)
    else:
        house = shapes.box(plot.at + plot.back * (width / 2 - 18), plot.back * 1j, length, width)
    return [house, shapes.box(plot.at, plot.back, 28, 22)]


def _gardens(plot: Plot) -> list[Box]:
    sizes = ((46, 44), (34, 36), (24, 28))
    return [
        shapes.box(plot.at + plot.back * (51 + length / 2), plot.back, length, width)
        for length, width in sizes
    ]


def _trees(ground: Ground, yard: Polygon, plot: Plot, stream: Stream) -> Iterator[Point]:
    side = stream.choice((1j, -1j))
    for depth, aside in ((63, 12), (86, -10))[: stream.between(1, 2)]:
        at = plot.at + plot.back * (depth + side * aside * stream.uniform(0.4, 1.2))
        crown = shapes.dot(at).buffer(_TREE, quad_segs=2)
        if yard.contains(crown) and ground.is_clear(crown):
            yield shapes.point(at)
