"""The strip under the map: what each symbol means, drawn by the map's own pens, and the scale."""

from collections.abc import Callable

from circumrules.language.wording import Wording
from circumrules.printing import svg
from circumrules.town.drawing import buildings, land
from circumrules.town.drawing.lettering import ITALIC, TYPE_SIZE
from circumrules.town.drawing.pen import TownPen, loop, stroke
from circumrules.town.drawing.symbols import symbol
from circumrules.town.plans import shapes
from circumrules.town.plans.model import UNITS_ACROSS, UNITS_DOWN, Ploughland, TownPlan, Wall

# In map units.
LEGEND_HEIGHT = 82
_COLUMN, _ROW, _SAMPLE, _SCALE_ROOM = 186, 32, 23, 215
_SCALE_STEP_FEET = 100

Sample = Callable[[complex], str]


def legend(pen: TownPen, plan: TownPlan, words: Wording) -> str:
    drawn = ""
    for index, (name, sample) in enumerate(_samples(pen, plan).items()):
        at = complex(_SAMPLE + index // 2 * _COLUMN, UNITS_DOWN + 32 + index % 2 * _ROW) * pen.unit
        caption = words.say(f"town.map.legend.{name}")
        beside = (at.real + (_SAMPLE + 7) * pen.unit, at.imag - pen.unit)
        drawn += sample(at) + svg.text(caption, beside, TYPE_SIZE * pen.unit, text_anchor="start", **ITALIC)
    return drawn + _scale(pen, words)


def _samples(pen: TownPen, plan: TownPlan) -> dict[str, Sample]:
    unit = pen.unit

    def wall(at: complex, like: Wall) -> Wall:
        start, middle, end = (shapes.point(at + run * unit) for run in (-15, 6, _SAMPLE))
        standing = {"whole": ((start, end),), "ruined": ((start, middle),), "dismantled": ()}[like.state]
        return like.but(line=(start, end), standing=standing, towers=(start,) if standing else (), gates=())

    def yard(at: complex) -> str:
        fence = loop(shapes.corners(shapes.box(at, 1, 44 * unit, 20 * unit)))
        house = shapes.box(at - 13 * unit, 1, 12 * unit, 9 * unit)
        garden = shapes.box(at + 10 * unit, 1, 17 * unit, 13 * unit)
        beds = pen.bars([garden], stroke_dasharray=pen.dashes(0.4, 2.4))
        return pen.draw([fence], 0.5) + pen.bars([house]) + beds

    def slope(at: complex) -> str:
        tops = [at + complex(step * 4.1, -9) * unit for step in range(-5, 6)]
        falls = [(11j if index % 2 else 19j) * unit for index in range(len(tops))]
        return pen.draw(
            (loop([t - unit, t + fall, t + unit]) for t, fall in zip(tops, falls, strict=True)), fill="#000"
        )

    def field(at: complex) -> str:
        plot = Ploughland(
            outline=shapes.points(shapes.footprint(shapes.box(at, 1, 44 * unit, 20 * unit))), furrows=60
        )
        return land.fields(pen, [plot])

    samples: dict[str, Sample] = {
        plan.kremlin.state: lambda at: buildings.stone_wall(pen, wall(at, plan.kremlin))
    }
    if ostrog := plan.ostrog:
        samples["ostrog"] = lambda at: buildings.timber_wall(pen, wall(at, ostrog))
    else:
        samples["windmill"] = lambda at: symbol("windmill", (at.real, at.imag), unit * 0.8)
    return samples | {
        "church": lambda at: symbol("church", (at.real, at.imag), unit * 0.9),
        "yard": yard,
        "stalls": lambda at: buildings.open_roofs(
            pen, [shapes.box(at + s * 7 * unit, 1, 7 * unit, 7 * unit) for s in range(-2, 3)]
        ),
        "bridge": lambda at: buildings.bridges(pen, [shapes.box(at, 1, 36 * unit, 11 * unit)]),
        "slope": slope,
        "field": field,
    }


def _scale(pen: TownPen, words: Wording) -> str:
    steps = int(_SCALE_ROOM * pen.unit / _SCALE_STEP_FEET)
    feet = steps * _SCALE_STEP_FEET
    start = complex(UNITS_ACROSS * pen.unit - feet, (UNITS_DOWN + 62) * pen.unit)
    bar = [stroke([start, start + feet])]
    chequer = f"{_SCALE_STEP_FEET} {_SCALE_STEP_FEET}"
    size, above = TYPE_SIZE * pen.unit, start.imag - 19 * pen.unit
    return (
        pen.draw([loop(shapes.corners(shapes.box(start + feet / 2, 1, feet, 6 * pen.unit)))], 0.8)
        + pen.draw(bar, 6, stroke_linecap="butt", stroke_dasharray=chequer)
        + svg.text("0", (start.real, above), size)
        + svg.text(
            words.say("town.map.scale", feet=feet), (start.real + feet, above), size, text_anchor="end"
        )
    )
