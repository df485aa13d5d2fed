"""The whole map, layer on layer, in its frame."""

import shapely

from circumrules.language.wording import Wording
from circumrules.printing import svg
from circumrules.town.drawing import buildings, land
from circumrules.town.drawing.legend import LEGEND_HEIGHT, legend
from circumrules.town.drawing.lettering import lettering
from circumrules.town.drawing.pen import TownPen
from circumrules.town.drawing.symbols import symbol
from circumrules.town.plans.ground import Ground
from circumrules.town.plans.labels import label_room
from circumrules.town.plans.landmarks import landmark_room
from circumrules.town.plans.model import UNITS_ACROSS, UNITS_DOWN, TownPlan

# In map units: the double rule round the picture.
_BORDER = 7


def draw_town(plan: TownPlan, words: Wording, width_mm: float) -> str:
    """An SVG element with the map, its legend and its scale."""
    pen = TownPen(plan.unit)
    layers = _picture(pen, plan) + lettering(pen, plan, words) + _frame(pen) + legend(pen, plan, words)
    corner, width, height = -_BORDER, UNITS_ACROSS + 2 * _BORDER, UNITS_DOWN + _BORDER + LEGEND_HEIGHT
    return svg.picture(
        svg.element("g", layers, stroke_linecap="round", stroke_linejoin="round"),
        width_mm,
        width_mm * height / width,
        [figure * pen.unit for figure in (corner, corner, width, height)],
        role="img",
        aria_label=words.say("town.map.description"),
    )


def _picture(pen: TownPen, plan: TownPlan) -> str:
    ground = Ground(plan.span)
    afloat = [label_room(ground, label) for label in plan.labels if label.kind == "rivers"]
    afloat += [landmark_room(ground, boat) for boat in plan.landmarks if boat.kind == "boat"]
    layers = [
        land.countryside(pen, plan.country),
        land.hill(pen, plan.hill),
        buildings.yards(pen, plan.yards, plan.streets),
        buildings.streets(pen, plan.streets, plan.torg),
        land.water(pen, plan.water, shapely.union_all(afloat)),
        buildings.bridges(pen, plan.bridges),
        buildings.open_roofs(pen, plan.stalls),
        buildings.great_houses(pen, [building for site in plan.sites for building in site.buildings]),
        buildings.stone_wall(pen, plan.kremlin),
        buildings.timber_wall(pen, plan.ostrog) if plan.ostrog else "",
        *(symbol(landmark.kind, landmark.at, pen.unit) for landmark in plan.landmarks),
    ]
    return "".join(layers)


def _frame(pen: TownPen) -> str:
    """Draw the border over a white mount, which hides what runs off the map more cheaply than clipping."""

    def rule(outside: float) -> list[str]:
        figures = (-outside, -outside, UNITS_ACROSS + 2 * outside, UNITS_DOWN + 2 * outside)
        return [svg.rectangle(*(figure * pen.unit for figure in figures))]

    mount = pen.draw(rule(20), 40, stroke="#fff", stroke_linejoin="miter")
    return mount + pen.draw(rule(0), 0.8) + pen.draw(rule(_BORDER - 2), 2.6, stroke_linejoin="miter")
