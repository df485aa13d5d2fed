"""Caves: winding burial passages, with rounded cells and natural caverns off them."""

from functools import partial

from circumrules.dungeon.plans.ground import forms
from circumrules.dungeon.plans.packing import Recipe, grow

_CELLS = forms("grotto", (3, 3), (4, 3), (3, 4))
_CAVERNS = forms("cave", (6, 5), (5, 6), (7, 5), (5, 5))

_CAVES = Recipe(
    entrances=forms("grotto", (5, 4), (5, 3)),
    trunk=(forms("catacomb", (3, 8), (3, 9), (10, 3)), forms("catacomb", (9, 3), (11, 3), (3, 8))),
    rooms=(_CAVERNS, _CELLS, forms("grotto", (4, 4), (5, 4), (4, 5)), _CELLS, _CAVERNS, _CELLS),
    finales=forms("cave", (9, 7), (8, 7), (8, 8)),
    trunk_share=0.27,
    gaps=(2, 3),
    spacing=1,
    density=0.66,
    doors={"open": 7, "door": 2, "grate": 1},
)

draft = partial(grow, _CAVES)
