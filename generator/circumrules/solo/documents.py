"""The kit for play without a referee, and its party's sheets."""

from typing import NamedTuple

from circumrules.characters.documents import sheets
from circumrules.printing.edition import Document, Edition
from circumrules.rules_text.classes import gendered_name
from circumrules.rules_text.combat import wound_rows
from circumrules.rules_text.monsters import stat_block
from circumrules.rules_text.spells import SpellText, describe_spell
from circumrules.solo.model import SoloKit
from circumrules.tables.built_in import built_in_tables
from circumrules.tables.built_in.maker import TableMaker


class ScrollSpells(NamedTuple):
    level: int
    caster_level: int
    spells: list[SpellText]


def documents(result: SoloKit, edition: Edition) -> list[Document]:
    book, words = edition.book, edition.words
    tables = built_in_tables(book, words)
    suits = words.ids("solo.cards.suits")
    context = {
        "errand": result.errand,
        "members": _members(result, edition),
        "tables": tables,
        "cards": [(suit, row) for suit in suits for row in tables[f"solo-{suit}"].rows],
        "tides": {rooms: book.stocking.tide(rooms) for rooms in book.solo.lengths},
        "prices": _prices(edition),
        "dead": [stat_block(monster, book, words) for monster in _monsters_met(edition)],
        "wound_rows": wound_rows(book, words),
        "scroll_spells": _scroll_spells(edition),
    }
    return [
        Document("", words.say("solo.title"), "solo/kit.html", context),
        sheets("party", words.say("solo.party_title"), result.party, edition),
    ]


def _members(result: SoloKit, edition: Edition) -> list[str]:
    words = edition.words
    callings = ((one, gendered_name(f"classes.{one.class_}", one.gender, words)) for one in result.party)
    return [words.say("solo.errand.member", name=one.name, calling=calling) for one, calling in callings]


def _monsters_met(edition: Edition) -> list[str]:
    book = edition.book
    met = {row.monster for row in book.stocking.threats} | {*book.stocking.chamber, *book.solo.bosses}
    return [monster for monster in book.monsters if monster in met]


def _prices(edition: Edition) -> dict[str, str]:
    book, words = edition.book, edition.words
    prices = {}
    for ware_id in book.solo.wares:
        name = words.say(f"equipment.{ware_id}")
        if (gear := book.equipment.gear.get(ware_id)) and gear.uses > 1:
            name = f"{name}\N{NO-BREAK SPACE}({gear.uses})"
        if ware := book.equipment.ware(ware_id):
            prices[name] = TableMaker(book, words).price(ware.cost)
    return prices


def _scroll_spells(edition: Edition) -> list[ScrollSpells]:
    """The spells that a scroll may hold, worded for the level at which a scroll is cast."""
    book, spells = edition.book, edition.book.spells
    found = []
    for level in book.treasure.spell_levels:
        caster = spells.lowest_caster_level(level)
        texts = [describe_spell(spell, book, edition.words, caster) for spell in spells.of_level(level)]
        found.append(ScrollSpells(level, caster, texts))
    return [each for each in found if each.spells]
