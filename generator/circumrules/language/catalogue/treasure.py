"""Hoards, gems and magic items."""

from functools import partial

from circumrules.dice import Stream
from circumrules.language.catalogue.source import Builder, Source
from circumrules.language.phrase import capitalise
from circumrules.language.rules.items import describe_item, describe_kind
from circumrules.rules.tables import Chart, Table
from circumrules.rules.treasure import Kind, MagicShare, Share, item_odds, roll_details

ORDER = 50

_TABLE_OF: dict[Kind, str] = {
    "potion": "potions",
    "ring": "rings",
    "scroll": "scrolls",
    "wand": "wands",
    "misc": "wonders",
    "sword": "magic-swords",
    "weapon": "magic-weapons",
    "armour": "magic-armour",
}


def builders(source: Source) -> dict[str, Builder]:
    kinds = {item.kind for item in source.book.items.values() if item.weight}
    return {
        "hoards": partial(_hoards, source),
        "gems": partial(_gems, source),
        "magic-items": partial(_kinds, source),
        "armour-type": partial(_armour_types, source),
        "scroll-spell": partial(_spell_levels, source),
        **{name: partial(_items, source, kind) for kind, name in _TABLE_OF.items() if kind in kinds},
    }


def roll_item_in_words(source: Source, item_id: str, stream: Stream) -> str | None:
    """None for what is rolled again: a cleric's, or a map."""
    book = source.book
    row = book.items[item_id]
    if not stream.chance(item_odds(book, row.kind).get(item_id, 0) / row.weight):
        return None
    text = describe_item(roll_details(book, item_id, stream), book, source.words)
    return f"{capitalise(text.name)}. {text.effect}".strip()


def _hoards(source: Source) -> Chart:
    say = source.words.say

    def share(part: Share, unit: str = "") -> str:
        return f"{part.percent}%:\xa0{source.words.text(part.amount)}\xa0{unit}".strip()

    rows = (
        source.line(
            name,
            "; ".join(share(part, say(f"common.coins.{coin}")) for coin, part in hoard.coins.items()),
            share(hoard.gems),
            share(hoard.jewellery),
            _magic_share(source, hoard.magic),
        )
        for name, hoard in source.book.treasure.hoards.items()
    )
    return source.chart("hoards", "base", rows)


def _magic_share(source: Source, share: MagicShare) -> str:
    parts = [source.say("hoards.any", n=share.any)] if share.any else []
    parts += [source.say(f"kinds.{kind}.one") for kind in share.each]
    if share.one_of:
        parts.append(
            source.say(
                "hoards.one_of", kinds=", ".join(source.say(f"kinds.{kind}.one") for kind in share.one_of)
            )
        )
    return f"{share.percent}%: {' + '.join(parts)}"


def _gems(source: Source) -> Table:
    values = source.book.treasure.gem_values.items()
    return source.weighted(
        "gems", "base", ((faces, source.row(source.words.say("common.gp", n=gp))) for gp, faces in values)
    )


def _kinds(source: Source) -> Table:
    treasure = source.book.treasure
    rows = []
    for kind, faces in treasure.kinds.items():
        name = source.say(f"kinds.{kind}.title")
        if kind in ("potion", "scroll") and not treasure.potions_and_scrolls_are_magic_items:
            rows.append((faces, source.row(source.say("magic-items.again", name=name), again=True)))
        else:
            rows.append((faces, source.row(name, outcome=f"[[{_TABLE_OF[kind]}]]")))
    return source.weighted("magic-items", "base", rows)


def _armour_types(source: Source) -> Table:
    types = source.book.treasure.armour_types.items()
    return source.weighted(
        "armour-type",
        "base",
        ((faces, source.row(source.words.say(f"equipment.{name}"))) for name, faces in types),
    )


def _spell_levels(source: Source) -> Table:
    rows = (
        (faces, source.row(source.words.say("common.level", n=level), outcome=f"[[spells-{level}]]"))
        for level, faces in source.book.treasure.spell_levels.items()
        if source.book.spells.of_level(level)
    )
    return source.weighted("scroll-spell", "base", rows)


def _items(source: Source, kind: Kind) -> Table:
    rows = []
    for item_id, item in source.book.items.items():
        if item.kind == kind and item.weight:
            text = describe_kind(item_id, source.book, source.words)
            effect = source.say("items.again", why=text.effect) if item.again else text.effect
            if text.seems:
                effect = source.say("items.seems", effect=effect, name=text.seems.name)
            rows.append(
                (
                    item.weight,
                    source.row(text.name, effect, origin=item.origin, item=item_id, again=item.again),
                )
            )
    table = source.weighted("items", "base", rows, name=source.say(f"kinds.{kind}.title"))
    return table.but(note=source.say("items.clerics")) if kind == "scroll" else table
