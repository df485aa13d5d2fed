"""A roster as a spreadsheet that Excel opens by a double click."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from io import StringIO

from circumrules.printing.edition import Edition
from circumrules.roster.describe import PersonText, attacks_text, kit_text
from circumrules.roster.model import Adventurer, Person, Roster
from circumrules.rules.abilities import ABILITIES
from circumrules.rules.saving_throws import SAVES
from circumrules.rules_text.classes import gendered_name

_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
# In another locale a cell is cut at its commas or semicolons, and each piece could be a formula.
_FORMULA_WITHIN = re.compile(r"(?<=[,;\n])(?=[=+\-@])")
_PUBLIC = ("name", "trade", "race", "estate", "look", "manner", "wage")
_PRIVATE = ("rank", "want", "secret", "offer", "ties", "carries", "plot", "knows")


def referee_csv(roster: Roster, texts: Sequence[PersonText], edition: Edition) -> bytes:
    pairs = zip(roster.people, texts, strict=True)
    return _write((_referee_row(person, text, edition) for person, text in pairs), edition)


def players_csv(texts: Sequence[PersonText], edition: Edition) -> bytes:
    seen = (text._replace(carries=text.in_sight) for text in texts)
    return _write((_labelled(text, (*_PUBLIC, "kin", "carries"), edition) for text in seen), edition)


def _referee_row(person: Person, text: PersonText, edition: Edition) -> dict[str, object]:
    book, words, say = edition.book, edition.words, edition.words.say
    hero = person if isinstance(person, Adventurer) else None
    kit = kit_text(hero, book, words) if hero else None
    return {
        **_labelled(text, _PUBLIC + _PRIVATE, edition),
        say("roster.labels.gender"): say(f"roster.genders.{person.gender}"),
        say("roster.labels.age"): person.age,
        say("roster.labels.class"): gendered_name(f"classes.{hero.class_}", hero.gender, words)
        if hero
        else "",
        say("common.stats.level"): hero.level if hero else "",
        **{
            say(f"common.stats.{stat}"): getattr(person, stat) for stat in ("ac", "health", "morale", "thac0")
        },
        say("common.stats.attacks"): attacks_text(person, book, words),
        **{say(f"common.saves.{save}"): person.saves[save] for save in SAVES},
        **{say(f"common.abilities.{name}.short"): person.abilities[name] for name in ABILITIES},
        say("roster.labels.kit"): kit.pack if kit else "",
        say("roster.labels.prepared"): kit.prepared if kit else "",
        say("common.note"): text.note,
        say("roster.labels.home"): text.home,
    }


def _labelled(text: PersonText, fields: Iterable[str], edition: Edition) -> dict[str, object]:
    return {edition.words.say(f"roster.labels.{field}"): getattr(text, field) for field in fields}


def _write(rows: Iterable[Mapping[str, object]], edition: Edition) -> bytes:
    sheet = StringIO()
    writer = csv.writer(sheet, delimiter=edition.words.conventions.csv_separator)
    for number, row in enumerate(rows, 1):
        if number == 1:
            writer.writerow(map(_inert, (edition.words.say("roster.labels.number"), *row)))
        writer.writerow((number, *(_inert(edition.words.text(cell)) for cell in row.values())))
    return sheet.getvalue().encode("utf-8-sig")


def _inert(cell: str) -> str:
    cell = _FORMULA_WITHIN.sub(" ", cell.replace("\N{NO-BREAK SPACE}", " "))
    return f"'{cell}" if _FORMULA.match(cell) else cell
