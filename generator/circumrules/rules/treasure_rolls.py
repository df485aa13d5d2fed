"""Rolling magic items and hoards, down to the last charge and gem."""

from collections.abc import Iterable

from circumrules.dice import Stream
from circumrules.errors import RequestError
from circumrules.rules.equipment import Item
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.treasure import (
    Hoard,
    Kind,
    Loot,
    MagicShare,
    Share,
)

_HOARD_TRIES = 1000


def item_odds(book: Rulebook, kind: str) -> dict[str, float]:
    """Each item's weight on a kind's table, once everything that is rolled again is taken out."""
    not_a_clerics = 1 - 1 / book.treasure.cleric_scroll_one_in
    return {
        item_id: item.weight * (not_a_clerics if kind == "scroll" and item.spells else 1)
        for item_id, item in book.items.items()
        if item.kind == kind and item.weight and not item.again
    }


def roll_item(book: Rulebook, kind: str, stream: Stream) -> Item:
    if not (odds := item_odds(book, kind)):
        raise RequestError(f'No magic item of the kind "{kind}" can be rolled. Give one a weight above 0.')
    return roll_details(book, stream.weighted(odds), stream)


def roll_details(book: Rulebook, item_id: str, stream: Stream) -> Item:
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


def _roll_spells(book: Rulebook, count: int, stream: Stream) -> tuple[str, ...]:
    levels = {
        level: faces for level, faces in book.treasure.spell_levels.items() if book.spells.of_level(level)
    }
    rolled = sorted(stream.weighted(levels) for _ in range(count if levels else 0))
    return tuple(stream.choice(book.spells.of_level(level)) for level in rolled)


def roll_magic_item(book: Rulebook, stream: Stream, *, potions_and_scrolls: bool) -> Item:
    left_out = () if potions_and_scrolls else ("potion", "scroll")
    return _roll_among(book, (kind for kind in book.treasure.kinds if kind not in left_out), stream)


def _roll_among(book: Rulebook, kinds: Iterable[Kind], stream: Stream) -> Item:
    if not (weights := {kind: book.treasure.kinds[kind] for kind in kinds if kind in book.treasure.kinds}):
        raise RequestError('A magic item is called for, but none of its kinds is left in "treasure.kinds".')
    return roll_item(book, stream.weighted(weights), stream)


def roll_hoard(book: Rulebook, hoard_class: str, stream: Stream) -> Loot:
    """A hoard with its coins counted in gp. Our ruling: an empty one is rolled again."""
    hoard = book.treasure.hoards[hoard_class]
    for _ in range(_HOARD_TRIES):
        if (loot := _try_hoard(book, hoard, stream)) != Loot():
            return loot
    raise RequestError(f'The hoard class "{hoard_class}" is always empty. Give it an amount above 0.')


def _try_hoard(book: Rulebook, hoard: Hoard, stream: Stream) -> Loot:
    def amount(share: Share) -> int:
        return max(0, stream.roll(share.amount)) if stream.die(100) <= share.percent else 0

    treasure, coins = book.treasure, book.equipment.coins
    return Loot(
        gold=sum(amount(share) * coins[coin] for coin, share in hoard.coins.items()) // coins["gp"],
        gems=tuple(sorted(stream.weighted(treasure.gem_values) for _ in range(amount(hoard.gems)))),
        jewellery=tuple(stream.roll(treasure.jewellery_value) for _ in range(amount(hoard.jewellery))),
        items=_hoard_items(book, hoard.magic, stream) if stream.die(100) <= hoard.magic.percent else (),
    )


def _hoard_items(book: Rulebook, share: MagicShare, stream: Stream) -> tuple[Item, ...]:
    kept = book.treasure.potions_and_scrolls_are_magic_items
    items = [roll_magic_item(book, stream, potions_and_scrolls=kept) for _ in range(share.any)]
    items += [roll_item(book, kind, stream) for kind in share.each]
    if share.one_of:
        items.append(_roll_among(book, share.one_of, stream))
    return tuple(items)


def is_rolled_again(book: Rulebook, item: Item, held: Iterable[Item]) -> bool:
    """Our ruling for a packet: no item twice, healing potions apart, and none that could be of no use."""
    acts_on = book.items[item.id].acts_on
    has_undead = any(monster.undead for monster in book.monsters.values())
    if acts_on and not (has_undead if acts_on == "undead" else acts_on in book.monsters):
        return True
    if set(item.spells).intersection(book.adventure.needless_spells):
        return True
    is_held = any((other.id, other.spells) == (item.id, item.spells) for other in held)
    return is_held and item.id != book.outfitting.supplies.potion
