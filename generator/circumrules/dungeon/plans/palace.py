"""A palace of logs: chambers wall to wall in enfilades, joined by covered passages and porches."""

from functools import partial

from circumrules.dungeon.plans.geometry import is_upright
from circumrules.dungeon.plans.ground import Block, forms
from circumrules.dungeon.plans.packing import Recipe, grow

_CHAMBERS = forms("chamber", (4, 4), (5, 4), (4, 5), (5, 5))


def _in_enfilade(block: Block, host: Block) -> float:
    """Log rooms share whole walls, so that their doors fall in line."""
    along = 0 if is_upright(block.head) else 1
    return 0.7 * (block.box.centre[along] == host.box.centre[along]) + 0.3 * (block.head == host.head)


_PALACE = Recipe(
    entrances=forms("porch", (3, 3), (5, 3)),
    trunk=(forms("gallery", (9, 2), (11, 2), (2, 7)), _CHAMBERS, forms("gallery", (2, 7), (2, 8), (8, 2))),
    rooms=(
        _CHAMBERS,
        forms("cell", (3, 3), (3, 2)),
        forms("hall", (7, 5), (5, 6)),
        forms("chamber", (4, 3), (3, 4), (4, 4)),
        forms("octagon", (5, 5)),
        forms("porch", (3, 3), (4, 3)),
        _CHAMBERS,
    ),
    finales=forms("hall", (7, 7), (9, 6), (8, 6)),
    trunk_share=0.25,
    gaps=(0,),
    spacing=0,
    density=0.76,
    doors={"door": 7, "open": 2},
    taste=_in_enfilade,
)

draft = partial(grow, _PALACE)
