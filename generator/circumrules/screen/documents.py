"""The referee's screen: combat and saves, wounds, exploration and stocking, and the dungeon's monsters."""

from typing import NamedTuple

from circumrules.printing.edition import Document, Edition
from circumrules.rules.rulebook import Rulebook
from circumrules.rules_text.combat import wound_rows
from circumrules.rules_text.monsters import (
    monster_figures,
    monster_name,
    monster_traits,
    move_in_a_round,
    what_harms,
)
from circumrules.screen.model import Screen
from circumrules.tables.built_in import built_in_tables
from circumrules.tables.table import Chart, Table


class MonsterPanel(NamedTuple):
    """A monster on the screen. `figures` are keyed as the wording `screen.stats` is."""

    name: str
    move: str
    figures: dict[str, str]
    powers: str
    text: str
    is_boss: bool
    is_own: bool


class RoomRow(NamedTuple):
    roll: int
    threat: str
    reward: str


def documents(result: Screen, edition: Edition) -> list[Document]:
    book, words = edition.book, edition.words
    tables = built_in_tables(book, words)
    monsters = _monsters_in_use(book)
    context = {
        "landscape": True,
        "is_changed": bool(edition.content.own),
        "tables": tables,
        "wounds": list(wound_rows(book, words).items()),
        "rooms": _rooms(tables["threat"], tables["reward"]),
        "monsters": [_monster_panel(monster_id, edition) for monster_id in monsters],
        "all_undead": all(book.monsters[monster_id].undead for monster_id in monsters),
    }
    return [Document("", words.say("screen.title"), "screen/screen.html", context)]


def _monsters_in_use(book: Rulebook) -> list[str]:
    rules = book.stocking
    in_use = {*(row.monster for row in rules.threats), *rules.chamber, *rules.bosses}
    return [name for name, monster in book.monsters.items() if name in in_use or monster.origin == "project"]


def _rooms(threat: Table | Chart, reward: Table | Chart) -> list[RoomRow]:
    assert isinstance(threat, Table) and isinstance(reward, Table)
    rolls = range(1, threat.dice.highest + 1)
    return [RoomRow(roll, threat.row_for(roll).cells[0], reward.row_for(roll).cells[0]) for roll in rolls]


def _monster_panel(monster_id: str, edition: Edition) -> MonsterPanel:
    book, words = edition.book, edition.words
    monster = book.monsters[monster_id]
    figures = monster_figures(monster, book, words)
    del figures["move"]
    harm = [what_harms(monster, words)] if monster.harmed_by != "any" or monster.halves else []
    # What all the undead share is said once, over them all.
    powers = [*harm, *monster_traits(monster.but(undead=False), words)]
    return MonsterPanel(
        name=monster_name(monster_id, words),
        move=move_in_a_round(monster, book, words),
        figures=figures,
        powers=" ".join(powers),
        text=words.say_if_any(f"monsters.{monster_id}.text"),
        is_boss=monster_id in book.stocking.bosses,
        is_own=monster.origin == "project",
    )
