"""Water, the hill, and the fields and woods round the town."""

import math
from collections.abc import Iterator, Sequence

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from circumrules.town.drawing.pen import TownPen, loop, spots, stroke
from circumrules.town.plans import shapes
from circumrules.town.plans.coordinates import Outline
from circumrules.town.plans.model import Country, Hill, Ploughland

# In map units: how far each of the engraver's lines keeps from the bank, and its weight.
_RIPPLES = ((2.6, 0.6), (6, 0.5), (10.6, 0.4), (17, 0.35))
_FIR_LIT = (-9j, -4.6 + 5.5j, 5.5j)
_FIR_SHADED = (-9j, 4.6 + 5.5j, 0.3 + 5.5j, 9j)


def water(pen: TownPen, outline: Outline, afloat: BaseGeometry) -> str:
    """Lines that follow the banks, broken where a name or a boat is afloat."""
    river = Polygon(outline).buffer(0)
    drawn = pen.draw([loop(spots(outline))], 1.5, fill="#fff")
    for depth, weight in _RIPPLES:
        ripple = river.buffer(-depth * pen.unit, quad_segs=3).simplify(pen.unit / 3).boundary
        parts = shapes.lines_in(ripple.difference(afloat))
        style = {"stroke_dasharray": pen.dashes(26, 5, 9, 6)} if depth > 8 else {}
        drawn += pen.draw((stroke(shapes.vertices(part)) for part in parts), weight, **style)
    return drawn


def hill(pen: TownPen, slope: Hill) -> str:
    """Hachures: wedges from the brow, long and short by turns, and fine strokes where the slope eases."""
    brow, foot = shapely.LinearRing(slope.brow), shapely.LinearRing(slope.foot)
    # Spacing them halfway down keeps them even round the corners.
    waist = LineString(brow.convex_hull.buffer(7 * pen.unit).exterior)
    count = round(waist.length / (4.1 * pen.unit) / 2) * 2
    wedges, tails = [], []
    for index in range(count):
        middle = shapes.along(waist, waist.length * index / count)[0]
        top = shapes.nearest(brow, middle)
        down = shapes.heading(middle - top)
        ray = shapes.line([top, top + down * 60 * pen.unit])
        fall = min((end - top for end in shapes.vertices(ray.intersection(foot))), key=abs, default=0j)
        reach = (0.5 if index % 2 else 0.8) + 0.08 * math.sin(index * 2.4)
        wedges.append(
            loop([top + down * 0.85j * pen.unit, top + fall * reach, top - down * 0.85j * pen.unit])
        )
        if index % 2:
            tails.append(stroke([top + fall * (reach + 0.1), top + fall * 0.95]))
    return pen.draw(wedges, fill="#000") + pen.draw(tails, 0.5)


def countryside(pen: TownPen, country: Country) -> str:
    return (
        fields(pen, country.fields)
        + tufts(pen, spots(country.meadows))
        + birches(pen, spots(country.birches))
        + firs(pen, spots(country.firs))
    )


def fields(pen: TownPen, ploughed: Sequence[Ploughland]) -> str:
    """Draw furrows. Every third field lies fallow, and is dotted."""
    furrows = [[*_furrows(field, 5.2 * pen.unit)] for field in ploughed]
    sown = (furrow for index, field in enumerate(furrows) if index % 3 for furrow in field)
    fallow = (furrow for field in furrows[::3] for furrow in field)
    return pen.draw(sown, 0.35) + pen.draw(fallow, 0.8, stroke_dasharray=pen.dashes(0.1, 4))


def firs(pen: TownPen, trees: Sequence[complex]) -> str:
    lit = (stroke([tree + corner * pen.unit for corner in _FIR_LIT]) for tree in trees)
    shaded = (loop([tree + corner * pen.unit for corner in _FIR_SHADED]) for tree in trees)
    return pen.draw(lit, 0.75) + pen.draw(shaded, 0.75, fill="#000")


def birches(pen: TownPen, trees: Sequence[complex]) -> str:
    """A crown of three discs; the white ones sit a little off the black, which leaves a shadow."""
    lobes = [tree + lobe * pen.unit for tree in trees for lobe in (-2.4 + 0.6j, 2.4 + 0.6j, -3.6j)]
    trunks = (stroke([tree, tree + 9j * pen.unit]) for tree in trees)
    lit = (lobe - (0.35 + 0.3j) * pen.unit for lobe in lobes)
    return pen.draw(trunks, 1) + pen.dots(lobes, 8.6) + pen.dots(lit, 6.8, "#fff")


def tufts(pen: TownPen, meadows: Sequence[complex]) -> str:
    blades = (-3.6 - 3j, -1.2, -4.6j, 1.2, 3.6 - 3j)
    return pen.draw((stroke([at + end * pen.unit for end in blades]) for at in meadows), 0.55)


def _furrows(field: Ploughland, gap: float) -> Iterator[str]:
    land = shapely.make_valid(Polygon(field.outline))
    centre, direction = complex(*field.outline[0]), shapes.towards(field.furrows)
    offsets = [(corner - centre) / direction for corner in spots(field.outline)]
    reach = max(map(abs, offsets))
    rows = range(
        math.ceil(min(o.imag for o in offsets) / gap + 0.01), math.ceil(max(o.imag for o in offsets) / gap)
    )
    lines = [
        shapes.line(centre + direction * complex(end, row * gap) for end in (-reach, reach)) for row in rows
    ]
    for part in shapes.lines_in(land.intersection(shapely.MultiLineString(lines))):
        yield stroke(shapes.vertices(part))
