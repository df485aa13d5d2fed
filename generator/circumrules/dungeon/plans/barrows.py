"""A barrow field: a stone chamber under each mound, and robbers' tunnels from one to the next."""

from functools import partial

from circumrules.dungeon.plans.ground import forms
from circumrules.dungeon.plans.packing import Recipe, grow

_ROUND = forms("barrow", (4, 4), (5, 5))

_BARROWS = Recipe(
    entrances=forms("long-barrow", (3, 5), (5, 3)) + forms("barrow", (5, 5)),
    trunk=(forms("long-barrow", (3, 7), (7, 3), (2, 7), (8, 2)),),
    rooms=(
        _ROUND,
        forms("cell", (3, 2), (2, 3)),
        _ROUND,
        forms("barrow", (3, 3)),
        forms("chamber", (3, 3), (4, 3)),
    ),
    finales=forms("barrow", (7, 7), (8, 8)),
    trunk_share=0.2,
    # A mound reaches a square and a half beyond its chamber.
    gaps=(3, 4),
    spacing=3,
    density=0.84,
    doors={"open": 5, "door": 3, "grate": 1},
)

draft = partial(grow, _BARROWS)
