"""Hoards, gems and magic items."""

from collections import Counter
from functools import partial

from circumrules.dice import Stream
from circumrules.language.phrase import capitalise
from circumrules.rules.treasure import Kind, MagicShare, Share
from circumrules.rules.treasure_rolls import item_odds, roll_details
from circumrules.rules_text.items import describe_item, describe_kind
from circumrules.tables.built_in.maker import Builder, TableMaker
from circumrules.tables.table import Chart, Table

TABLE_OF: dict[Kind, str] = {
    "potion": "potions",
    "ring": "rings",
    "scroll": "scrolls",
    "wand": "wands",
    "misc": "wonders",
    "sword": "magic-swords",
    "weapon": "magic-weapons",
    "armour": "magic-armour",
}


def builders(maker: TableMaker) -> dict[str, Builder]:
    kinds = {item.kind for item in maker.book.items.values() if item.weight}
    return {
        "hoards": partial(_hoards, maker),
        "gems": partial(_gems, maker),
        "magic-items": partial(_kinds, maker),
        "armour-type": partial(_armour_types, maker),
        "scroll-spell": partial(_spell_levels, maker),
        **{name: partial(_items, maker, kind) for kind, name in TABLE_OF.items() if kind in kinds},
    }


def roll_item_in_words(maker: TableMaker, item_id: str, stream: Stream) -> str | None:
    """Roll an item's details, and word it. None if it must be rolled again: a cleric's item, or a map."""
    book = maker.book
    row = book.items[item_id]
    if not stream.chance(item_odds(book, row.kind).get(item_id, 0) / row.weight):
        return None
    text = describe_item(roll_details(book, item_id, stream), book, maker.words)
    return f"{capitalise(text.name)}. {text.effect}".strip()


def _hoards(maker: TableMaker) -> Chart:
    say = maker.words.say

    def share(part: Share, unit: str = "") -> str:
        return f"{part.percent}%:\xa0{maker.words.text(part.amount)}\xa0{unit}".strip()

    rows = []
    for name, hoard in maker.book.treasure.hoards.items():
        coins = "; ".join(share(part, say(f"common.coins.{coin}")) for coin, part in hoard.coins.items())
        magic = _magic_share(maker, hoard.magic)
        rows.append(maker.line(name, coins, share(hoard.gems), share(hoard.jewellery), magic))
    return maker.chart("hoards", "base", rows)


def _magic_share(maker: TableMaker, share: MagicShare) -> str:
    parts = [maker.say("hoards.any", n=share.any)] if share.any else []
    for kind, n in Counter(share.each).items():
        parts.append(maker.say(f"kinds.{kind}.one") + (f" ×{n}" if n > 1 else ""))
    if share.one_of:
        kinds = ", ".join(maker.say(f"kinds.{kind}.one") for kind in share.one_of)
        parts.append(maker.say("hoards.one_of", kinds=kinds))
    return f"{share.percent}%: {' + '.join(parts)}"


def _gems(maker: TableMaker) -> Table:
    values = maker.book.treasure.gem_values.items()
    rows = ((faces, maker.row(maker.words.say("common.gp", n=gp))) for gp, faces in values)
    return maker.weighted("gems", "base", rows)


def _kinds(maker: TableMaker) -> Table:
    treasure = maker.book.treasure
    rows = []
    for kind, faces in treasure.kinds.items():
        name = maker.say(f"kinds.{kind}.title")
        if kind in ("potion", "scroll") and not treasure.potions_and_scrolls_are_magic_items:
            rows.append((faces, maker.row(maker.say("magic-items.again", name=name), again=True)))
        else:
            rows.append((faces, maker.row(name, outcome=f"[[{TABLE_OF[kind]}]]")))
    return maker.weighted("magic-items", "base", rows)


def _armour_types(maker: TableMaker) -> Table:
    types = maker.book.treasure.armour_types.items()
    rows = ((faces, maker.row(maker.words.say(f"equipment.{name}"))) for name, faces in types)
    return maker.weighted("armour-type", "base", rows)


def _spell_levels(maker: TableMaker) -> Table:
    rows = (
        (faces, maker.row(maker.words.say("sheet.spell_level", n=level), outcome=f"[[spells-{level}]]"))
        for level, faces in maker.book.treasure.spell_levels.items()
        if maker.book.spells.of_level(level)
    )
    return maker.weighted("scroll-spell", "base", rows)


def _items(maker: TableMaker, kind: Kind) -> Table:
    rows = []
    for item_id, item in maker.book.items.items():
        if item.kind == kind and item.weight:
            text = describe_kind(item_id, maker.book, maker.words)
            effect = maker.say("items.again", why=text.effect) if item.again else text.effect
            if text.seems:
                effect = maker.say("items.seems", effect=effect, name=text.seems.name)
            row = maker.row(text.name, effect, origin=item.origin, item=item_id, again=item.again)
            rows.append((item.weight, row))
    table = maker.weighted("items", "base", rows, name=maker.say(f"kinds.{kind}.title"))
    return table.but(note=maker.say("items.clerics")) if kind == "scroll" else table
