"""The symbol for each kind of fixture."""

from collections.abc import Callable, Mapping
from math import cos, dist, sin, tau

from circumrules.dungeon.drawing.pen import Ink, Layer, Pen
from circumrules.dungeon.plans.geometry import is_upright
from circumrules.dungeon.plans.model import Fixture
from circumrules.printing import svg

_HALF_SKULL = ((0.4, -0.95), (0.8, -0.65), (0.95, -0.15), (0.8, 0.35), (0.48, 0.52), (0.45, 1))
SKULL = (*_HALF_SKULL, *((-x, y) for x, y in reversed(_HALF_SKULL)))


def draw_fixture(ink: Ink, fixture: Fixture) -> None:
    across, deep = fixture.size if is_upright(fixture.facing) else fixture.size[::-1]
    for at in fixture.posts or (fixture.at,):
        _SYMBOLS[fixture.kind](Pen(ink, at, fixture.facing, across, deep))


def stone(pen: Pen, layer: Layer, twist: float) -> None:
    corners = ((twist + tau * step / 5, 0.85 + 0.15 * sin(twist * 5 + step * 2.4)) for step in range(5))
    pen.shape(layer, [(reach * cos(angle), reach * sin(angle)) for angle, reach in corners])


def _altar(pen: Pen) -> None:
    pen.box("bold", -1, -1, 1, 0.55)
    pen.line("fine", (-0.75, 0.55), (-0.75, 1), (0.75, 1), (0.75, 0.55))
    pen.box("black", -0.26, -1, 0.26, 0.55)
    pen.shape("white", [(0, -0.68), (0.17, -0.22), (0, 0.24), (-0.17, -0.22)])
    for x in (-0.63, 0.63):
        pen.ring("black", 0.17, x, -0.22)


def _statue(pen: Pen) -> None:
    pen.ring("bold", 0.95)
    pen.ink.add("black", svg.star(*pen.at, 0.41 * pen.across, 0.165 * pen.across, 5))


def _casket(pen: Pen, layer: Layer) -> None:
    pen.shape(layer, [(-0.55, -1), (0.55, -1), (1, -0.5), (0.55, 1), (-0.55, 1), (-1, -0.5)])


def _sarcophagus(pen: Pen) -> None:
    pen.box("bold", -1, -1, 1, 1)
    pen.ring("black", 0.3, 0, -0.62)
    pen.shape(
        "black", [(-0.3, -0.42), (0.3, -0.42), (0.55, -0.28), (0.26, 0.8), (-0.26, 0.8), (-0.55, -0.28)]
    )
    pen.shape("white", [(-0.32, -0.2), (0, -0.08), (0.32, -0.2), (0, 0.06)])


def _coffins(pen: Pen) -> None:
    for x in (-0.7, 0, 0.7):
        _casket(pen.part(x, 0, 0.27, 0.96), "bold")
        pen.line("fine", (x, -0.6), (x, 0.55))


def _column(pen: Pen) -> None:
    pen.ring("black", 0.9)


def _water(pen: Pen) -> None:
    shore = ((tau * step / 28, 0.88 + 0.08 * sin(tau * step * 3 / 28 + 1)) for step in range(28))
    pen.shape("wash", [(r * cos(a), (r + 0.04 * sin(5 * a)) * sin(a)) for a, r in shore])
    for x, y in ((-0.22, -0.36), (0.16, 0), (-0.16, 0.36)):
        pen.line("fine", *((x + 0.075 * step, y + 0.05 * sin(step * tau / 4)) for step in range(-4, 5)))


def _well(pen: Pen) -> None:
    pen.ring("bold", 0.95)
    pen.ring("black", 0.56)
    for step in range(8):
        x, y = cos(tau * (step + 0.5) / 8), sin(tau * (step + 0.5) / 8)
        pen.line("fine", (0.5 * x, 0.5 * y), (0.95 * x, 0.95 * y))


def _font(pen: Pen) -> None:
    pen.shape("bold", [(cos(tau * (step + 0.5) / 8), sin(tau * (step + 0.5) / 8)) for step in range(8)])
    pen.ring("fine", 0.6)
    pen.line("fine", *((0.09 * step, 0.1 * sin(step * tau / 4)) for step in range(-4, 5)))


def _rubble(pen: Pen) -> None:
    heap = (
        (-0.3, -0.35, 0.44),
        (0.48, -0.5, 0.3),
        (0.32, 0.22, 0.32),
        (-0.42, 0.45, 0.24),
        (0.05, 0.78, 0.16),
    )
    for index, (x, y, size) in enumerate(heap):
        stone(pen.part(x, y, size, size), "wash" if index == 2 else "bold", index * 1.3)
    for x, y in ((-0.85, 0.1), (0.85, 0), (0.66, 0.72), (-0.8, 0.82), (-0.85, -0.8), (0.14, -0.88)):
        stone(pen.part(x, y, 0.085, 0.085), "black", x)


def _table(pen: Pen) -> None:
    pen.box("bold", -1, -0.5, 1, 0.5)
    pen.line("fine", (-0.8, -0.15), (0.5, -0.15))
    pen.line("fine", (-0.4, 0.17), (0.8, 0.17))
    for x in (-0.55, 0, 0.55):
        for y in (-0.82, 0.82):
            pen.ring("black", 0.17, x, y)


def _benches(pen: Pen) -> None:
    """A great block of them has an aisle."""
    rows = max(2, round(pen.deep / 0.5))
    pitch = 2 / (rows - 0.5)
    for left, right in ((-1, -0.18), (0.18, 1)) if pen.across > 2.2 else ((-1, 1),):
        for row in range(rows):
            pen.box("bold", left, row * pitch - 1, right, (row + 0.5) * pitch - 1)


def _shelves(pen: Pen) -> None:
    pen.box("bold", -1, -1, 1, 1)
    for x in (-0.34, 0.34):
        pen.line("fine", (x, -1), (x, 1))
    for x in (-0.8, -0.55, 0.05, 0.58, 0.8):
        pen.ring("fine", 0.42, x)


def _barrels(pen: Pen) -> None:
    for x, y in ((-0.5, -0.48), (0.5, -0.48), (0, 0.48)):
        pen.ring("bold", 0.46, x, y)
        for stave in (-0.14, 0.14):
            pen.line("fine", (x + stave, y - 0.42), (x + stave, y + 0.42))


def _stove(pen: Pen) -> None:
    pen.box("bold", -1, -1, 1, 1)
    pen.line("fine", (-1, -0.5), (1, -0.5))
    pen.shape(
        "black", [(-0.6, 1), (-0.6, 0.25), (-0.35, -0.12), (0, -0.24), (0.35, -0.12), (0.6, 0.25), (0.6, 1)]
    )
    _flame(pen.part(0, 0.48, 0.42, 0.55), "white")


def _flame(pen: Pen, layer: Layer) -> None:
    left = [(0.05, -0.85), (-0.25, -0.15), (-0.45, -0.4), (-0.62, 0.2), (-0.35, 0.68)]
    pen.shape(layer, [*left, (0.35, 0.68), (0.62, 0.2), (0.48, -0.25), (0.3, -0.05)])


def _brazier(pen: Pen) -> None:
    pen.ring("bold", 0.95)
    _flame(Pen(pen.ink, pen.at, "south", 0.88 * pen.across, 0.88 * pen.deep), "black")


def _bell(pen: Pen) -> None:
    # Seen from the side, as from above it would be one more circle.
    upright = pen._replace(facing="south")
    half = [(0.2, -0.72), (0.42, -0.52), (0.5, 0), (0.62, 0.35), (0.88, 0.64)]
    upright.shape("bold", [*half, *((-x, y) for x, y in reversed(half))])
    upright.line("fine", (-0.6, 0.33), (0.6, 0.33))
    upright.ring("black", 0.2, 0, 0.78)
    upright.ring("black", 0.15, 0, -0.84)


def _throne(pen: Pen) -> None:
    pen.box("bold", -1, -1, 1, 1)
    back = [(-0.66, 0.5), (-0.66, -0.8), (0.66, -0.8), (0.66, 0.5)]
    pen.shape("black", [*back, (0.38, 0.5), (0.38, -0.35), (-0.38, -0.35), (-0.38, 0.5)])
    pen.line("fine", (-0.4, 0.35), (0.4, 0.35))


def _chest(pen: Pen) -> None:
    pen.box("bold", -1, -1, 1, 1)
    for x in (-0.62, 0.42):
        pen.box("black", x, -1, x + 0.2, 1)
    pen.box("black", -0.14, 0.25, 0.14, 1)


def _pit(pen: Pen) -> None:
    pen.box("bold", -1, -1, 1, 1)
    pen.line("fine", (-1, -1), (1, 1))
    pen.line("fine", (-1, 1), (1, -1))
    pen.box("black", -0.52, -0.52, 0.52, 0.52)


def _cannon(pen: Pen) -> None:
    """Its muzzle is to the wall."""
    pen.shape("bold", [(-0.5, -0.3), (0.5, -0.3), (0.36, 1), (-0.36, 1)])
    pen.line("fine", (-1, 0.1), (1, 0.1))
    for side in (-1, 1):
        pen.box("black", 0.7 * side, -0.3, 0.95 * side, 0.5)
    half = [(0.26, -1), (0.26, -0.86), (0.17, -0.82), (0.3, 0.42), (0.2, 0.58), (0.07, 0.62), (0.1, 0.76)]
    pen.shape("black", [*half, *((-x, y) for x, y in reversed(half))])


def _cart(pen: Pen) -> None:
    pen.box("bold", -1, -0.62, 0.45, 0.62)
    for side in (-1, 1):
        pen.box("black", -0.65, 0.74 * side, 0.1, side)
        pen.line("fine", (-1, 0.21 * side), (0.45, 0.21 * side))
        pen.line("bold", (0.45, 0.45 * side), (1, 0.3 * side))


def _winch(pen: Pen) -> None:
    pen.box("bold", -0.6, -0.45, 0.6, 0.45)
    for x in (-0.36, -0.2, -0.04, 0.12, 0.28):
        pen.line("fine", (x, -0.45), (x + 0.1, 0.45))
    pen.line("fine", (0.38, 0.45), (0.3, 1))
    for side in (-1, 1):
        pen.box("black", 0.56 * side, -0.9, 0.74 * side, 0.9)
        pen.line("letter", (0.7 * side, 0), (0.92 * side, 0), (0.92 * side, 0.6 * side))


def _anvil(pen: Pen) -> None:
    # Seen from the side, like the bell.
    upright = pen._replace(facing="south" if is_upright(pen.facing) else "east")
    horn = [(-0.3, -0.05), (-0.7, -0.25), (-1, -0.7), (0.9, -0.8), (0.9, -0.35), (0.45, -0.1)]
    upright.shape(
        "black", [*horn, (0.35, 0.35), (0.7, 0.6), (0.7, 0.9), (-0.55, 0.9), (-0.55, 0.6), (-0.2, 0.35)]
    )


def _bed(pen: Pen) -> None:
    pen.box("bold", -1, -1, 1, 1)
    pen.box("black", -1, -1, 1, -0.86)
    pen.box("fine", -0.6, -0.72, 0.6, -0.42)
    pen.line("fine", (-1, -0.25), (1, -0.25))
    pen.shape("fine", [(-1, -0.05), (0.2, -0.05), (1, 0.4), (0.2, 0.4), (0.2, -0.05)])


def _loom(pen: Pen) -> None:
    pen.box("bold", -0.85, -0.85, 0.85, 0.85)
    for step in range(-2, 3):
        pen.line("fine", (0.27 * step, -0.85), (0.27 * step, 0.3))
    for y in (-0.95, 0.75):
        pen.box("black", -1, y, 1, y + 0.2)
    pen.shape("black", [(-0.85, 0.3), (0, 0.13), (0.85, 0.3), (0, 0.47)])


def _cauldron(pen: Pen) -> None:
    for side in (-1, 1):
        pen.ring("fine", 0.22, 0.78 * side)
    pen.ring("black", 0.74)
    for x, y, size in ((-0.22, -0.2, 0.2), (0.27, 0.02, 0.13), (-0.05, 0.33, 0.11)):
        pen.ring("white", size, x, y)


def _cage(pen: Pen) -> None:
    pen.box("bold", -0.9, -0.9, 0.9, 0.9)
    for step in (-0.54, -0.18, 0.18, 0.54):
        pen.line("fine", (step, -0.9), (step, 0.9))
    pen.line("fine", (-0.9, 0), (0.9, 0))
    for x, y in ((-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)):
        pen.ring("black", 0.17, x, y)


def _tree(pen: Pen) -> None:
    crown = ((tau * step / 45, 0.78 + 0.2 * abs(sin(tau * step / 10))) for step in range(45))
    pen.shape("bold", [(reach * cos(angle), reach * sin(angle)) for angle, reach in crown])
    for step in range(5):
        x, y = cos(tau * step / 5 + 0.4), sin(tau * step / 5 + 0.4)
        pen.shape("black", [(0.1 * y, -0.1 * x), (0.62 * x, 0.62 * y), (-0.1 * y, 0.1 * x)])
        pen.line("fine", (0.28 * x, 0.28 * y), (0.48 * x - 0.22 * y, 0.48 * y + 0.22 * x))


def _stones(pen: Pen) -> None:
    for step in range(7):
        stone(pen.part(0.74 * cos(tau * step / 7), 0.74 * sin(tau * step / 7), 0.24, 0.24), "black", step)
    stone(pen.part(0, 0, 0.26, 0.26), "bold", 2)


def _boat(pen: Pen) -> None:
    side = [(-0.95, 0.5), (-0.5, 0.9), (0.1, 0.95), (0.6, 0.62)]
    pen.shape("bold", [*side, (1, 0), *((x, -y) for x, y in reversed(side))])
    for x in (-0.55, 0.15):
        pen.box("black", x, -0.88, x + 0.14, 0.88)
    pen.line("fine", (-0.95, 0), (1, 0))


def _crates(pen: Pen) -> None:
    for x, y in ((-0.52, -0.52), (0.52, -0.52), (-0.25, 0.52)):
        crate = pen.part(x, y, 0.45, 0.45)
        crate.box("bold", -1, -1, 1, 1)
        crate.line("fine", (-1, -1), (1, 1))
        crate.line("fine", (-1, 1), (1, -1))


def _bones(pen: Pen) -> None:
    for (x1, y1), (x2, y2) in (((-0.8, 0.3), (0.6, 0.78)), ((0.15, -0.75), (0.8, 0.25))):
        pen.line("bold", (x1, y1), (x2, y2))
        length = 10 * dist((x1, y1), (x2, y2))
        dx, dy = (y2 - y1) / length, (x1 - x2) / length
        for x, y in ((x1, y1), (x2, y2)):
            pen.ring("black", 0.11, x + dx, y + dy)
            pen.ring("black", 0.11, x - dx, y - dy)
    skull = pen.part(-0.45, -0.45, 0.45, 0.45)._replace(facing="south")
    skull.shape("bold", SKULL)
    for x in (-0.4, 0.4):
        skull.ring("black", 0.26, x, -0.05)


_SYMBOLS: Mapping[str, Callable[[Pen], None]] = {
    "altar": _altar,
    "statue": _statue,
    "sarcophagus": _sarcophagus,
    "coffins": _coffins,
    "columns": _column,
    "water": _water,
    "well": _well,
    "font": _font,
    "rubble": _rubble,
    "table": _table,
    "benches": _benches,
    "shelves": _shelves,
    "barrels": _barrels,
    "stove": _stove,
    "brazier": _brazier,
    "bell": _bell,
    "throne": _throne,
    "chest": _chest,
    "pit": _pit,
    "cannon": _cannon,
    "cart": _cart,
    "winch": _winch,
    "anvil": _anvil,
    "bed": _bed,
    "loom": _loom,
    "cauldron": _cauldron,
    "cage": _cage,
    "tree": _tree,
    "stones": _stones,
    "boat": _boat,
    "crates": _crates,
    "bones": _bones,
}
