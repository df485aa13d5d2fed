"""A mine: long drifts that branch like a tree, with stopes, shafts and timbered chambers off them."""

from functools import partial

from circumrules.dungeon.plans.ground import forms
from circumrules.dungeon.plans.packing import Recipe, grow

_STOPES = forms("stope", (5, 4), (4, 5), (6, 4), (6, 5), (5, 6), (7, 4))

_MINE = Recipe(
    entrances=forms("chamber", (3, 3), (5, 3), (3, 4)),
    trunk=(forms("drift", (2, 8), (2, 9), (2, 11)), forms("drift", (10, 2), (12, 2), (14, 2), (2, 9))),
    rooms=(
        _STOPES,
        forms("shaft", (5, 5), (3, 3), (5, 5)),
        forms("cell", (3, 2), (2, 3), (3, 3)),
        _STOPES,
        forms("chamber", (4, 3), (3, 4), (4, 4)),
        _STOPES + forms("cave", (6, 5), (5, 5)),
        forms("shaft", (3, 3)),
    ),
    finales=forms("stope", (9, 7), (8, 7), (10, 6)),
    trunk_share=0.3,
    gaps=(1, 2, 3),
    spacing=1,
    density=0.66,
    doors={"open": 7, "door": 2, "grate": 1},
    patience=1,
)

draft = partial(grow, _MINE)
