"""The kit for play without a referee, and its party's sheets."""

from typing import NamedTuple

from circumrules.characters.documents import sheets
from circumrules.language.wording import Wording
from circumrules.packet.difficulty.describe import form_name
from circumrules.printing.edition import Document, Edition
from circumrules.rules.rulebook import Rulebook
from circumrules.rules_text.classes import gendered_name
from circumrules.rules_text.combat import wound_rows
from circumrules.rules_text.monsters import StatBlock, stat_block
from circumrules.rules_text.spells import SpellText, describe_spell
from circumrules.solo.fitting import with_foes
from circumrules.solo.model import SoloKit
from circumrules.tables.built_in import built_in_tables
from circumrules.tables.built_in.maker import TableMaker


class ScrollSpells(NamedTuple):
    level: int
    caster_level: int
    spells: list[SpellText]


def documents(result: SoloKit, edition: Edition) -> list[Document]:
    words, foes = edition.words, result.foes
    book = with_foes(edition.book, foes) if foes else edition.book
    tables = built_in_tables(book, words)
    suits = words.ids("solo.cards.suits")
    context = {
        "errand": result.errand,
        "members": _members(result, edition),
        "tables": tables,
        "cards": [(suit, row) for suit in suits for row in tables[f"solo-{suit}"].rows],
        "tides": {rooms: book.stocking.tide(rooms) for rooms in book.solo.lengths},
        "prices": _prices(edition),
        "dead": _dead(result, book, words),
        "pits": _pits(result, book, words),
        "fitted": foes is not None,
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


def _dead(result: SoloKit, book: Rulebook, words: Wording) -> list[StatBlock]:
    blocks = {monster: stat_block(monster, book, words) for monster in _monsters_met(book)}
    for boss in result.foes.bosses if result.foes else ():
        if boss.form and boss.monster in blocks:
            blocks[boss.monster] = blocks[boss.monster]._replace(
                name=form_name(boss.monster, boss.form, words),
                health=f"{words.say('common.stats.health')} {boss.health}",
            )
    return list(blocks.values())


def _pits(result: SoloKit, book: Rulebook, words: Wording) -> dict[str, str]:
    """What each kind of pit does, by its name."""
    harms = {str(kind): harm for kind, harm in book.fitting.scale(result.options.level).pits.items()}
    return {
        words.say(f"rules.pits.{kind}"): words.say(
            f"fitting.pits.{kind}" if result.foes and kind in harms else f"rules.pits.{kind}.effect",
            harm=harms.get(kind),
        )
        for kind in words.ids("rules.pits")
    }


def _monsters_met(book: Rulebook) -> list[str]:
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
