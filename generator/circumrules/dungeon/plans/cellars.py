"""The cellars under a fort, a palace or a town."""

from functools import partial

from circumrules.dungeon.plans.ground import BUILT_DOORS, forms
from circumrules.dungeon.plans.packing import Recipe, grow

_CHAMBERS = forms("chamber", (3, 3), (4, 3), (3, 4), (4, 4), (5, 4))

_CELLARS = Recipe(
    entrances=forms("chamber", (3, 3), (5, 3)),
    trunk=(forms("gallery", (2, 7), (3, 8), (9, 2), (11, 2)),),
    rooms=(
        _CHAMBERS,
        forms("cell", (3, 2), (2, 3)),
        forms("hall", (5, 6), (7, 5)),
        _CHAMBERS,
        forms("cave", (5, 4), (6, 5)),
        _CHAMBERS,
    ),
    finales=forms("hall", (7, 7), (9, 6)),
    trunk_share=0.2,
    gaps=(1, 2),
    spacing=1,
    density=0.78,
    doors=BUILT_DOORS,
)

draft = partial(grow, _CELLARS)
