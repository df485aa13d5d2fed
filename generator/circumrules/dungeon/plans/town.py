"""A quarter of a town: streets and yards behind a gatehouse, and the houses that front them."""

from circumrules.dice import Stream
from circumrules.dungeon.plans.ground import Block, Brief, Level, forms
from circumrules.dungeon.plans.packing import Recipe, grow
from circumrules.dungeon.plans.ways import plan_doors_on_open_ground
from circumrules.rules.setting.rooms import OPEN_SHAPES

_HOUSES = forms("house", (4, 4), (4, 3), (3, 4), (5, 4), (3, 5))


def _on_the_street(block: Block, host: Block) -> float:
    """A house shows the street its whole front. Streets meet end on, and the first runs in from the gate."""
    shared = (block.squares(1) & host.squares()).bit_count()
    if block.shape not in OPEN_SHAPES:
        return 0.15 * shared
    if host.shape not in OPEN_SHAPES:
        return 9 * (block.head == "south") + 0.5 * min(shared, 3)
    turns = (block.width > block.height) != (host.width > host.height)
    return 2 * turns + 0.5 * min(shared, 3) - 1.5 * max(0, shared - 5)


_TOWN = Recipe(
    entrances=forms("chamber", (5, 3), (3, 3)),
    trunk=(
        forms("street", (3, 7), (3, 5), (3, 6), (3, 8)),
        forms("street", (11, 3), (13, 3), (12, 2)),
        forms("yard", (6, 5), (7, 5), (5, 5)),
        forms("street", (2, 7), (2, 6), (3, 7)),
    ),
    rooms=(_HOUSES, forms("cell", (3, 3), (3, 2)), _HOUSES, forms("house", (6, 4), (5, 5), (7, 3)), _HOUSES),
    finales=forms("hall", (8, 6), (7, 6)) + forms("apse", (7, 7)) + forms("cross", (7, 7)),
    trunk_share=0.28,
    gaps=(0,),
    spacing=0,
    density=0.74,
    doors={"door": 8, "open": 1},
    patience=6,
    frontage=2,
    taste=_on_the_street,
)


def draft(brief: Brief, stream: Stream) -> Level:
    site = grow(_TOWN, brief, stream)
    plan_doors_on_open_ground(site)
    return site
