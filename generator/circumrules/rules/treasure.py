"""Magic items and hoards, rolled down to the last charge and gem."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from circumrules.rules.bounds import Count, RolledCount, rolls_within
from circumrules.rules.equipment import Item
from circumrules.rules.record import Origin, Record, Roll
from circumrules.rules.references import ItemId, WareId, refers_to
from circumrules.rules.spells import Figure

Kind = Literal["potion", "ring", "scroll", "wand", "misc", "sword", "weapon", "armour"]
Percent = Annotated[int, Field(ge=1, le=100)]


class Variant(Record):
    weight: PositiveInt
    bonus: int = 0
    figures: dict[str, Figure] = {}


class MagicItem(Record):
    """A row of its kind's table. `weight` is its faces on the die; a row with `again` is rolled again.

    `ware` is the weapon, ammunition or shield that `bonus` improves; `armour` has its type rolled instead.
    `seems` is the item or ware that a finder takes it for. `count`, `rolls`, `variants` and the number
    of `spells` are rolled when it is found. `acts_on` is the only creature that it is of use against:
    a monster's id, or "undead".
    """

    kind: Kind
    weight: NonNegativeInt
    again: bool = False
    acts_on: str | None = None
    origin: Origin = "base"
    figures: dict[str, Figure] = {}
    ware: WareId | None = None
    armour: bool = False
    bonus: int = 0
    shield_bonus: int = 0
    seems: ItemId | None = None
    count: RolledCount | None = None
    rolls: dict[str, Roll] = {}
    variants: dict[str, Variant] = {}
    spells: RolledCount | None = None


class Share(Record):
    percent: Percent
    amount: Roll


class Pieces(Share):
    amount: Annotated[Roll, rolls_within(-1000, 1000)]


class MagicShare(Record):
    """So many items of `any` kind, one of `each` kind listed, and one whose kind is `one_of` these."""

    percent: Percent
    any: Count = 0
    each: tuple[Kind, ...] = ()
    one_of: tuple[Kind, ...] = ()


class Hoard(Record):
    coins: dict[Annotated[str, refers_to("equipment.coins")], Share]
    gems: Pieces
    jewellery: Pieces
    magic: MagicShare


class Treasure(Record):
    kinds: dict[Kind, PositiveInt] = Field(min_length=1)
    potions_and_scrolls_are_magic_items: bool
    spell_levels: dict[int, PositiveInt] = Field(min_length=1)
    cleric_scroll_one_in: Annotated[int, Field(ge=2)]
    armour_types: dict[Annotated[str, refers_to("equipment.armour")], PositiveInt] = Field(min_length=1)
    gem_values: dict[int, PositiveInt] = Field(min_length=1)
    jewellery_value: Roll
    hoards: dict[str, Hoard]


class Loot(Record):
    """Treasure as found. Gems and jewellery are each piece's value in gp."""

    gold: NonNegativeInt = 0
    gems: tuple[int, ...] = ()
    jewellery: tuple[int, ...] = ()
    items: tuple[Item, ...] = ()

    @property
    def is_empty(self) -> bool:
        return not (self.gold or self.gems or self.jewellery or self.items)

    @property
    def worth(self) -> int:
        """In gp, without the magic items."""
        return self.gold + sum(self.gems) + sum(self.jewellery)
