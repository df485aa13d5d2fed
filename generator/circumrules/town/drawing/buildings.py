"""Streets, bridges, walls and yards, seen from above."""

import math
from collections.abc import Sequence
from itertools import compress, pairwise

import shapely

from circumrules.town.drawing.pen import TownPen, loop, spots, stroke
from circumrules.town.plans import shapes
from circumrules.town.plans.coordinates import Outline, Rectangle
from circumrules.town.plans.model import TREE_CROWN, Gate, Street, Wall, Yards

_KERB = 0.95


def streets(pen: TownPen, ways: Sequence[Street], torg: Outline) -> str:
    """Draw each street as a broad black line under a white one, so that junctions open by themselves."""
    widths = sorted({way.width for way in ways})
    lines = {width: [stroke(spots(way.line)) for way in ways if way.width == width] for width in widths}
    square = [loop(spots(torg))]
    kerbs = "".join(pen.draw(lines[width], width / pen.unit + _KERB) for width in widths)
    paving = "".join(pen.draw(lines[width], width / pen.unit - _KERB, stroke="#fff") for width in widths)
    return kerbs + pen.draw(square, 2 * _KERB) + paving + pen.draw(square, fill="#fff")


def bridges(pen: TownPen, spans: Sequence[Rectangle]) -> str:
    rails = []
    for span in spans:
        centre, direction = complex(span.x, span.y), shapes.towards(span.angle)
        for side in (1, -1):
            end, flare = complex(span.length / 2, side * span.width / 2), complex(3.5, side * 3.5) * pen.unit
            rail = [end + flare, end, -end.conjugate(), -(end + flare).conjugate()]
            rails.append(stroke([centre + direction * corner for corner in rail]))
    return (
        pen.bars(spans, "#fff") + pen.bars(spans, stroke_dasharray=pen.dashes(0.5, 2.3)) + pen.draw(rails, 2)
    )


def yards(pen: TownPen, plots: Yards, ways: Sequence[Street]) -> str:
    return (
        pen.draw(_fences(plots.fences, ways), 0.45)
        + pen.bars(plots.gardens, stroke_dasharray=f"{0.4 * pen.unit:.1f} 8")
        + pen.dots(spots(plots.orchards), TREE_CROWN / pen.unit)
        + pen.dots(
            (tree - 1 - 1j for tree in spots(plots.orchards)), (TREE_CROWN - 2) / pen.unit - 0.9, "#fff"
        )
        + open_roofs(pen, plots.sheds)
        + pen.bars(plots.houses)
    )


def _fences(outlines: Sequence[Outline], ways: Sequence[Street]) -> list[str]:
    """Each fence once, though two yards share it, and none where a street's kerb will be drawn."""
    panels = sorted({(min(ends), max(ends)) for ring in outlines for ends in pairwise((*ring, ring[0]))})
    if not panels:
        return []
    lines = shapely.linestrings(panels)
    kerbs = shapely.union_all(
        [shapes.line(spots(way.line)).buffer(way.width / 2 + 3, quad_segs=2) for way in ways]
    )
    shapely.prepare(kerbs)
    runs = shapely.line_merge(
        shapely.MultiLineString(list(compress(panels, ~shapely.contains(kerbs, lines))))
    )
    return [stroke(shapes.vertices(run)) for run in shapes.lines_in(runs)]


def great_houses(pen: TownPen, houses: Sequence[Rectangle]) -> str:
    """Draw the keyed places' houses, each with a white ridge to tell it from its neighbours."""
    ridges = [
        house._replace(length=max(house.length - 20, 12), width=round(pen.unit * 1.1)) for house in houses
    ]
    return pen.bars(houses) + pen.bars(ridges, "#fff")


def open_roofs(pen: TownPen, roofs: Sequence[Rectangle]) -> str:
    return pen.boxes(roofs, 0.6)


def stone_wall(pen: TownPen, wall: Wall) -> str:
    """Draw a stone wall with its towers and gates, and a trace wherever it no longer stands."""
    standing = [stroke(spots(stretch)) for stretch in wall.standing]
    blunt = {"stroke_linecap": "butt", "stroke_linejoin": "miter"}
    drawn = ""
    if wall.state == "dismantled":
        trace = [stroke(spots(wall.line))]
        drawn = pen.draw(trace, 6, stroke_dasharray=pen.dashes(4, 3), **blunt)
        drawn += pen.draw(trace, 4, stroke="#fff")
    elif wall.state == "ruined":
        drawn = _rubble(pen, spots(wall.line))
    drawn += pen.draw(standing, 6.4, **blunt)
    drawn += pen.draw(
        standing, 1.7, stroke="#fff", stroke_linecap="butt", stroke_dasharray=pen.dashes(2.6, 2.6)
    )
    towers = spots(wall.towers)
    drawn += pen.dots(towers, 17) + pen.dots(towers, 11, "#fff") + pen.dots(towers, 4.6)
    return drawn + _gatehouses(pen, wall.gates, 8.5)


def timber_wall(pen: TownPen, wall: Wall) -> str:
    """A row of stakes, with square towers."""
    course = shapes.line(spots(wall.line))
    marks = [stroke(spots(wall.line))]
    towers = [
        shapes.box(at, shapes.along(course, course.project(shapes.dot(at)))[1], 9 * pen.unit, 9 * pen.unit)
        for at in spots(wall.towers)
    ]
    stakes = pen.draw(marks, 1.2) + pen.draw(marks, 3.8, stroke_dasharray=pen.dashes(0.01, 4.6))
    return stakes + pen.boxes(towers, 2.6, stroke_linejoin="miter") + _gatehouses(pen, wall.gates, 7.5)


def _gatehouses(pen: TownPen, gates: Sequence[Gate], half: float) -> str:
    """Two blocks, with the way in between them."""
    passages, blocks = [], []
    for gate in gates:
        at, out = complex(*gate.at), shapes.towards(gate.angle)
        passages.append(shapes.box(at, out, 2 * half * pen.unit, 7 * pen.unit))
        blocks += [
            shapes.box(at + out * side * 7.2 * pen.unit, out, 2 * half * pen.unit, 8 * pen.unit)
            for side in (1j, -1j)
        ]
    return pen.bars(passages, "#fff") + pen.bars(blocks)


def _rubble(pen: TownPen, corners: Sequence[complex]) -> str:
    stones = []
    for start, end in pairwise(corners):
        count = int(abs(end - start) / (2.6 * pen.unit))
        aside = shapes.heading(end - start) * 1j * pen.unit
        stones += [
            start + (end - start) * step / count + aside * 3.1 * math.sin(step * step * 0.9)
            for step in range(count)
        ]
    return pen.dots(stones[::3], 2.7) + pen.dots(stones[1::3] + stones[2::3], 1.6)
