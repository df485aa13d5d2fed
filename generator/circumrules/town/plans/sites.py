"""Phase 9: a large house on a street for each keyed place, with its number beside it."""

from collections.abc import Sequence

from circumrules.town.plans import shapes
from circumrules.town.plans.frontage import SETBACK, Plot
from circumrules.town.plans.ground import Ground
from circumrules.town.plans.model import MARK_RADIUS, Premises

# In feet: the main range along the street, and the wing behind it.
_RANGE, _WING = (76, 30), (26, 30)


def build_site(ground: Ground, plots: Sequence[Plot], near: complex) -> Premises:
    for plot in sorted(plots, key=lambda plot: abs(plot.at - near)):
        street = plot.back * 1j
        front = plot.at + plot.back * (_RANGE[1] / 2 + 8 - SETBACK)
        wing = front + plot.back * (_RANGE[1] + _WING[1] - 4) / 2 + street * (_RANGE[0] - _WING[0]) / 2
        buildings = shapes.box(front, street, *_RANGE), shapes.box(wing, street, *_WING)
        radius = (MARK_RADIUS + 2.5) * ground.unit
        mark = front + plot.back * (_RANGE[1] / 2 + radius) + street * (_RANGE[0] / 2 - _WING[0] - radius)
        areas = [*(shapes.footprint(building, 3) for building in buildings), ground.disc(mark)]
        if all(map(ground.is_clear, areas)):
            ground.take(*areas)
            return Premises(mark=shapes.point(mark), buildings=buildings)
    return mark_site(ground, near)


def mark_site(ground: Ground, near: complex) -> Premises:
    """A place that is on the map already, and needs only its number."""
    return Premises(mark=shapes.point(ground.claim_mark(near)))
