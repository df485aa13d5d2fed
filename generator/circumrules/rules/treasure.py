"""Magic items and hoards, rolled down to the last charge and gem."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from circumrules.dice import Stream
from circumrules.errors import RequestError
from circumrules.rules.bounds import Count, RolledCount, rolls_within
from circumrules.rules.equipment import Item
from circumrules.rules.record import Origin, Record, Roll
from circumrules.rules.references import ItemId, WareId, refers_to
from circumrules.rules.spells import Figure

if TYPE_CHECKING:
    from circumrules.rules.rulebook import Rulebook

Kind = Literal["potion", "ring", "scroll", "wand", "misc", "sword", "weapon", "armour"]
Percent = Annotated[int, Field(ge=1, le=100)]

_HOARD_TRIES = 1000


class Variant(Record):
    weight: PositiveInt
    bonus: int = 0
    figures: dict[str, Figure] = {}


class MagicItem(Record):
    """A row of its kind's table. `weight` is its faces on the die; a row with `again` is rolled again.

    `ware` is the weapon, ammunition or shield that `bonus` improves; `armour` has its type rolled instead.
    `seems` is the item or ware that a finder takes it for. `count`, `rolls`, `variants` and the number
    of `spells` are rolled when it is found.
    """

    kind: Kind
    weight: NonNegativeInt
    again: bool = False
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
    def worth(self) -> int:
        """In gp, without the magic items."""
        return self.gold + sum(self.gems) + sum(self.jewellery)


def item_odds(book: "Rulebook", kind: str) -> dict[str, float]:
    """Each item's weight on a kind's table, once everything that is rolled again is taken out."""
    not_a_clerics = 1 - 1 / book.treasure.cleric_scroll_one_in
    return {
        item_id: item.weight * (not_a_clerics if kind == "scroll" and item.spells else 1)
        for item_id, item in book.items.items()
        if item.kind == kind and item.weight and not item.again
    }


def roll_item(book: "Rulebook", kind: str, stream: Stream) -> Item:
    if not (odds := item_odds(book, kind)):
        raise RequestError(f'No magic item of the kind "{kind}" can be rolled. Give one a weight above 0.')
    return roll_details(book, stream.weighted(odds), stream)


def roll_details(book: "Rulebook", item_id: str, stream: Stream) -> Item:
    """Everything that is left to chance in one known item."""
    row = book.items[item_id]
    picks, bonus = {}, row.bonus
    if row.armour:
        picks["armour"] = stream.weighted(book.treasure.armour_types)
    if row.variants:
        picks["variant"] = stream.weighted({name: each.weight for name, each in row.variants.items()})
        bonus += row.variants[picks["variant"]].bonus
    return Item(
        id=item_id,
        count=max(1, stream.roll(row.count)) if row.count else 1,
        bonus=bonus,
        rolls={name: stream.roll(dice) for name, dice in row.rolls.items()},
        picks=picks,
        spells=_roll_spells(book, stream.roll(row.spells), stream) if row.spells else (),
    )


def _roll_spells(book: "Rulebook", count: int, stream: Stream) -> tuple[str, ...]:
    levels = {
        level: faces for level, faces in book.treasure.spell_levels.items() if book.spells.of_level(level)
    }
    rolled = sorted(stream.weighted(levels) for _ in range(count if levels else 0))
    return tuple(stream.choice(book.spells.of_level(level)) for level in rolled)


def roll_magic_item(book: "Rulebook", stream: Stream, *, potions_and_scrolls: bool) -> Item:
    left_out = () if potions_and_scrolls else ("potion", "scroll")
    return _roll_among(book, (kind for kind in book.treasure.kinds if kind not in left_out), stream)


def _roll_among(book: "Rulebook", kinds: Iterable[Kind], stream: Stream) -> Item:
    return roll_item(book, stream.weighted({kind: book.treasure.kinds[kind] for kind in kinds}), stream)


def roll_hoard(book: "Rulebook", hoard_class: str, stream: Stream) -> Loot:
    """A hoard with its coins counted in gp. Our ruling: an empty one is rolled again."""
    hoard = book.treasure.hoards[hoard_class]
    for _ in range(_HOARD_TRIES):
        if (loot := _try_hoard(book, hoard, stream)) != Loot():
            return loot
    raise RequestError(f'The hoard class "{hoard_class}" is always empty. Give it an amount above 0.')


def _try_hoard(book: "Rulebook", hoard: Hoard, stream: Stream) -> Loot:
    def amount(share: Share) -> int:
        return max(0, stream.roll(share.amount)) if stream.die(100) <= share.percent else 0

    treasure, coins = book.treasure, book.equipment.coins
    return Loot(
        gold=sum(amount(share) * coins[coin] for coin, share in hoard.coins.items()) // coins["gp"],
        gems=tuple(sorted(stream.weighted(treasure.gem_values) for _ in range(amount(hoard.gems)))),
        jewellery=tuple(stream.roll(treasure.jewellery_value) for _ in range(amount(hoard.jewellery))),
        items=_hoard_items(book, hoard.magic, stream) if stream.die(100) <= hoard.magic.percent else (),
    )


def _hoard_items(book: "Rulebook", share: MagicShare, stream: Stream) -> tuple[Item, ...]:
    kept = book.treasure.potions_and_scrolls_are_magic_items
    items = [roll_magic_item(book, stream, potions_and_scrolls=kept) for _ in range(share.any)]
    items += [roll_item(book, kind, stream) for kind in share.each]
    if share.one_of:
        items.append(_roll_among(book, share.one_of, stream))
    return tuple(items)
