"""Phase 10: fenced yards along the streets, each with a house in front and a kitchen garden behind."""

from collections.abc import Iterator, Sequence
from itertools import compress, product

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from circumrules.dice import Stream
from circumrules.town.plans import shapes
from circumrules.town.plans.coordinates import Rectangle
from circumrules.town.plans.ground import Ground
from circumrules.town.plans.model import TREE_CROWN, Yards
from circumrules.town.plans.plots import HousePlot
from circumrules.town.plans.skeleton import Skeleton

# In feet: a yard's depth, and what a building leaves between itself and the fence.
_DEPTH, _EAVES = 118, 3
_SMALLEST_YARD = 1500

# A yard, and the places in it where one thing might stand, best first.
Candidates = tuple[Polygon, Sequence[Rectangle]]


def fence_yards(
    ground: Ground, town: Skeleton, plots: Sequence[HousePlot], clearings: Sequence[Polygon], stream: Stream
) -> Yards:
    """Share the land into yards and fill them. Fences avoid the `clearings`; buildings, all that is taken."""
    reach = _within_reach(town)
    land = reach.intersection(ground.frame).difference(
        shapely.union_all([town.paving, town.barred, *clearings])
    )
    yards = list(_share_out(land, plots, town.settled))
    houses: list[Candidates] = []
    sheds: list[Candidates] = []
    gardens: list[Candidates] = []
    trees: list[Candidates] = []
    for plot, yard in yards:
        side = stream.choice((1j, -1j))
        houses.append((yard, _houses(plot, side, stream)))
        if stream.chance(0.5):
            sheds.append((yard, [_shed(plot, side, stream)]))
        if stream.chance(0.62):
            gardens.append((yard, _gardens(plot)))
        else:
            trees += [(yard, [tree]) for tree in _trees(plot, side, stream)]
    return Yards(
        fences=tuple(map(shapes.points, shapely.simplify([yard for _, yard in yards], 4))),
        houses=_first_that_fit(ground, houses),
        sheds=_first_that_fit(ground, sheds),
        gardens=_first_that_fit(ground, gardens),
        orchards=tuple(
            (tree.x, tree.y) for tree in _first_that_fit(ground, trees + _backlands(town, reach, stream))
        ),
    )


def garrison_houses(ground: Ground, plots: Sequence[HousePlot], stream: Stream) -> Iterator[Rectangle]:
    """The houses inside the kremlin, which stand in two rows along its wall without yards."""
    for row, plot in product((0, 1), plots):
        at = plot.at + plot.back * row * 46
        house = shapes.box(at, plot.back, stream.uniform(20, 26), stream.uniform(30, 42))
        if stream.chance(0.4 if row else 0.95) and ground.is_clear(area := shapes.footprint(house, _EAVES)):
            ground.take(area)
            yield house


def _within_reach(town: Skeleton) -> BaseGeometry:
    """The settled land that is no farther from a street than a yard is deep."""
    strips = [way.course.buffer(_DEPTH + way.width / 2, quad_segs=1, cap_style="flat") for way in town.ways]
    ends = [way.course.buffer(_DEPTH * 0.7, quad_segs=1, cap_style="square") for way in town.ways]
    reach = shapely.union_all([*strips, *ends, town.citadel.torg.buffer(_DEPTH, quad_segs=1)])
    return reach.intersection(town.settled.buffer(_DEPTH, quad_segs=2))


def _share_out(
    land: BaseGeometry, plots: Sequence[HousePlot], settled: BaseGeometry
) -> Iterator[tuple[HousePlot, Polygon]]:
    """Each plot has the part of its block that is nearest to it. Only those on settled land are fenced."""
    plots = list({shapes.point(plot.at): plot for plot in plots}.values())
    spots = shapely.points([(plot.at.real, plot.at.imag) for plot in plots])
    by_block = shapely.STRtree(spots)
    for block in shapes.polygons_in(land):
        own = sorted(by_block.query(block, predicate="contains").tolist())
        cells = [block] * len(own)
        if len(own) > 1:
            diagram = shapely.voronoi_polygons(shapely.multipoints(spots[own]), extend_to=block, ordered=True)
            cells = list(shapely.intersection(shapely.get_parts(diagram), block))
        for index, cell in compress(zip(own, cells, strict=True), shapely.contains(settled, spots[own])):
            yard = (
                cell
                if isinstance(cell, Polygon)
                else min(shapes.polygons_in(cell), key=spots[index].distance)
            )
            if yard.area > _SMALLEST_YARD:
                yield plots[index], yard


def _first_that_fit(ground: Ground, candidates: Sequence[Candidates]) -> tuple[Rectangle, ...]:
    """For each yard, the first candidate that fits it and stands on nothing. All are tested at once."""
    choices = [(index, yard, box) for index, (yard, boxes) in enumerate(candidates) for box in boxes]
    if not choices:
        return ()
    areas = shapes.footprints([box for _, _, box in choices], _EAVES)
    yards = [yard for _, yard, _ in choices]
    shapely.prepare(yards)
    chosen: dict[int, Rectangle] = {}
    for index, _, box in compress(choices, shapely.contains(yards, areas) & ground.are_clear(areas)):
        chosen.setdefault(index, box)
    return tuple(chosen.values())


def _houses(plot: HousePlot, side: complex, stream: Stream) -> list[Rectangle]:
    """A house with its gable or its side to the street, and a hut in case that does not fit."""
    length, width = stream.uniform(31, 42), stream.choice((22, 25))
    if stream.chance(0.6):
        house = shapes.box(plot.at + plot.back * (length / 2 - 19 + side * 7), plot.back, length, width)
    else:
        house = shapes.box(plot.at + plot.back * (width / 2 - 18), plot.back * 1j, length, width)
    return [house, shapes.box(plot.at, plot.back, 28, 22)]


def _shed(plot: HousePlot, side: complex, stream: Stream) -> Rectangle:
    return shapes.box(plot.at + plot.back * (36 - side * 12), plot.back * 1j, stream.uniform(15, 25), 16)


def _gardens(plot: HousePlot) -> list[Rectangle]:
    sizes = ((40, 42), (30, 34), (22, 26))
    return [
        shapes.box(plot.at + plot.back * (49 + length / 2), plot.back, length, width)
        for length, width in sizes
    ]


def _trees(plot: HousePlot, side: complex, stream: Stream) -> list[Rectangle]:
    spots = [complex(58) + side * stream.uniform(5, 14), complex(80) - side * stream.uniform(4, 12)]
    return [_crown(plot.at + plot.back * spot, plot.back) for spot in spots[: stream.between(1, 2)]]


def _backlands(town: Skeleton, reach: BaseGeometry, stream: Stream) -> list[Candidates]:
    """Fruit trees in the middle of a great block, where no yard reaches."""
    waste = town.roads.settled.buffer(-60, quad_segs=1).difference(reach).difference(town.barred)
    return [
        (orchard, [_crown(complex(*at), 1)])
        for orchard in shapes.polygons_in(waste)
        for at in shapes.scatter(orchard, 1.6 * TREE_CROWN, 0.85, stream)
    ]


def _crown(at: complex, direction: complex) -> Rectangle:
    return shapes.box(at, direction, TREE_CROWN - 2 * _EAVES, TREE_CROWN - 2 * _EAVES)
