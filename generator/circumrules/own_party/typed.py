"""Reading the characters that a referee typed, in CSV or YAML."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Any

from circumrules.characters.given import GivenCharacter, least_scores
from circumrules.dice import Dice, parse_dice
from circumrules.dice.notation import DiceError
from circumrules.errors import InputError, Problem
from circumrules.loading.content import Content, in_order
from circumrules.loading.json_text import LONGEST_TEXT
from circumrules.loading.validation import MOST_FAULTS
from circumrules.rules.abilities import ABILITIES
from circumrules.rules.characters import Guest
from circumrules.rules.equipment import Item
from circumrules.rules.record import GENDERS, Gender
from circumrules.tables.importers.records import TypedRecord, TypedValue, read_records
from circumrules.vocabulary import Glossary, Vocabulary

_RANGES = {"level": (1, 100), "health": (1, 999), "ac": (-10, 12), "thac0": (1, 25), "xp": (0, 99_999_999)}
_SCORES = (1, 30)
_GUESTS_FIGURES = {"health": "health", "ac": "AC", "thac0": "THAC0", "damage": "damage"}
# A spreadsheet may add ".0", or group the thousands.
_WHOLE = re.compile(r"(?P<digits>-?(\d{1,3}([ ,']\d{3})+|\d{1,9}))([.,]00?)?")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_ITEM = re.compile(r"(?P<name>.*?)\s*(\+(?P<bonus>\d))?\s*([x×х*](?P<count>[1-9]\d?))?")


def read_characters(text: str, name: str, content: Content) -> tuple[list[GivenCharacter], list[Problem]]:
    """The characters, and warnings about them."""
    vocabulary = Vocabulary(content)
    rows = [
        TypedRow(record, name, vocabulary) for record in read_records(text, name, vocabulary.headings.ids)
    ]
    characters = [row.read() for row in rows]
    return characters, warnings_of(rows)


def warnings_of(rows: Sequence["TypedRow"]) -> list[Problem]:
    """For rows that have been read. If any has a fault, the faults are raised."""
    if problems := in_order(problem for row in rows for problem in row.problems):
        raise InputError(*_once_each(problems)[:MOST_FAULTS])
    first_lines: dict[str, int] = {}
    for row in rows:
        if (line := first_lines.setdefault(row.name, row.line)) != row.line:
            row.warn(f"{row.name} is also on line {line}. Both are kept.")
    return _once_each([warning for row in rows for warning in row.warnings])


def _once_each(problems: list[Problem]) -> list[Problem]:
    """What is wrong with a heading is found again in every row."""
    first: dict[str, Problem] = {}
    for problem in problems:
        first.setdefault(problem.cause, problem)
    return list(first.values())


def as_text(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {as_text(each)}" for key, each in value.items())
    if isinstance(value, list):
        return ", ".join(map(as_text, value))
    return " ".join(_CONTROL.sub(" ", unicodedata.normalize("NFC", value)).split())


def _as_note(value: Any) -> str:
    """Text keeps its lines and their indents, and a list in YAML stays a list."""
    if isinstance(value, list):
        return "\n".join(f"- {as_text(each)}" for each in value)
    if not isinstance(value, str):
        return as_text(value)
    lines = value.expandtabs(4).splitlines()
    return "\n".join(" " * (len(line) - len(line.lstrip())) + as_text(line) for line in lines).strip()


class TypedRow:
    """One record, with what is wrong in it."""

    noun = "character"
    # These may have several columns, such as "weapon" and "armour".
    lists: tuple[str, ...] = ("gear", "spells", "note")

    def __init__(self, record: TypedRecord, file: str, vocabulary: Vocabulary) -> None:
        self.line, self.problems, self.warnings = record.line, list[Problem](), list[Problem]()
        self._file, self._vocabulary, self._book = file, vocabulary, vocabulary.book
        self._values = [each._replace(value=as_text(each.value)) for each in record.values]
        self._notes = [_as_note(each.value) for each in record.values if each.field == "note"]
        self.name = self._text("name")

    def warn(self, cause: str, line: int | None = None) -> None:
        self.warnings.append(Problem(self._file, line or self.line, cause))

    def _refuse(self, cause: str, line: int | None = None) -> None:
        self.problems.append(Problem(self._file, line or self.line, cause))

    def read(self) -> GivenCharacter:
        self._check_headings()
        name = self.name
        if not name:
            self._refuse(f'this {self.noun} has no "name".')
        race, own_race = self._calling("race", self._vocabulary.races, self._vocabulary.classes)
        class_, own_class = self._calling("class", self._vocabulary.classes, self._vocabulary.races)
        guest = None
        if own_race or own_class:
            guest = Guest(race=None if race else own_race, class_=None if class_ else own_class)
            self._check_guest(name, own_class or own_race, "class" if own_class else "race")
        numbers = {field: self._number(field, *limits) for field, limits in _RANGES.items()}
        given = GivenCharacter(
            name=name,
            gender=self._gender(name),
            race=race,
            class_=class_,
            guest=guest,
            scores={each: score for each in ABILITIES if (score := self._number(each, *_SCORES))},
            damage=self._damage(),
            gear=tuple(self._gear()),
            spells=tuple(self._spells(class_, guest)),
            note=("\n\n" if any("\n" in each for each in self._notes) else " ").join(self._notes),
            **numbers,
        )
        if max(len(name), len(given.note)) > LONGEST_TEXT:
            self._refuse(f"the name or the note is longer than the limit of {LONGEST_TEXT:,} characters.")
        for cause in self._bent_rules(given):
            self.warn(f"{name}: {cause} It is kept as given.")
        return given

    def _find(self, field: str) -> TypedValue | None:
        return next((each for each in self._values if each.field == field), None)

    def _text(self, field: str) -> str:
        return found.value if (found := self._find(field)) else ""

    def _check_headings(self) -> None:
        for each in self._values:
            if each.field and each.field not in self.lists and (first := self._find(each.field)) is not each:
                assert first
                self._refuse(f'"{first.heading}" and "{each.heading}" mean the same. Keep one.', each.line)
            elif each.field is None and (meant := self._vocabulary.headings.meant_by(each.heading)):
                self._refuse(f'there is no heading "{each.heading}". Did you mean "{meant}"?', each.line)
            elif each.field is None:
                self.warn(f'the rules do not use "{each.heading}", so it goes into the note.', each.line)
                self._add_note(each.heading, each.value)

    def _add_note(self, heading: str, text: str) -> None:
        self._notes.append(f"{heading[:1].upper()}{heading[1:]}: {text.removesuffix('.')}.")

    def _calling(self, field: str, ours: Glossary, others: Glossary) -> tuple[str | None, str]:
        """Our id, or else a guest's own word."""
        if not (found := self._find(field)):
            return None, ""
        if id_ := ours.find(found.value):
            return id_, ""
        if meant := ours.meant_by(found.value):
            self._refuse(f'there is no {field} "{found.value}". Did you mean "{meant}"?', found.line)
        elif others.find(found.value):
            other = "class" if field == "race" else "race"
            self._refuse(f'"{found.value}" is a {other}, not a {field}. Put it under "{other}".', found.line)
        else:
            return None, found.value
        return None, ""

    def _check_guest(self, name: str, word: str, field: str) -> None:
        if missing := [label for figure, label in _GUESTS_FIGURES.items() if not self._find(figure)]:
            ours = ", ".join(self._book.classes if field == "class" else self._book.races)
            self._refuse(
                f'{name} is a guest from another game, as "{word}" is no {field} of ours ({ours}). '
                f"A guest needs its own figures; add these: {', '.join(missing)}."
            )

    def _number(self, field: str, least: int, most: int) -> int | None:
        if not (found := self._find(field)):
            return None
        whole = _WHOLE.fullmatch(re.sub("[−–]", "-", unicodedata.normalize("NFKC", found.value)))
        number = int(re.sub("[ ,']", "", whole["digits"])) if whole else None
        if number is not None and least <= number <= most:
            return number
        cause = (
            f'"{found.heading}" must be a whole number from {least} to {most:,}, not "{found.value[:40]}".'
        )
        if field == "ac" and number and number > most:
            unarmoured = self._book.equipment.unarmoured_ac
            cause += f" AC descends from {unarmoured}: subtract an ascending one from {unarmoured + 10}."
        self._refuse(cause, found.line)
        return None

    def _damage(self) -> Dice | None:
        if not (found := self._find("damage")):
            return None
        try:
            dice = parse_dice(found.value)
        except DiceError as error:
            self._refuse(f'"{found.heading}": {error}', found.line)
            return None
        if not 1 <= dice.highest <= _RANGES["health"][1] or not dice.terms:
            self._refuse(f'"{found.heading}" must be dice such as 1d6+1, not "{found.value}".', found.line)
        return dice

    def _gender(self, name: str) -> Gender:
        if found := self._find("gender"):
            for gender in GENDERS:
                if self._vocabulary.genders.find(found.value) == gender:
                    return gender
            # It only chooses the forms of words, so any other answer can stand in the note.
            self._add_note(found.heading, found.value)
        return self._vocabulary.gender_of(name, (self._text("race"), self._text("class")))

    def _listed(self, field: str) -> Iterator[tuple[TypedValue, list[str]]]:
        for each in self._values:
            if each.field == field:
                yield each, [part.strip() for part in re.split("[,;]", each.value) if part.strip()]

    def _gear(self) -> Iterator[Item]:
        for found, parts in self._listed("gear"):
            unknown = []
            for part in parts:
                item = _ITEM.fullmatch(part)
                if item and (id_ := self._vocabulary.gear.find(item["name"])):
                    least = self._book.outfitting.magic_bonus if id_ == self._book.outfitting.ring else 0
                    yield Item(id=id_, bonus=int(item["bonus"] or least), count=int(item["count"] or 1))
                else:
                    unknown.append(part)
            self._note_unknown(found, unknown)

    def _spells(self, class_: str | None, guest: Guest | None) -> Iterator[str]:
        casts = self._book.classes[class_].casts_spells if class_ else not guest
        for found, parts in self._listed("spells"):
            ids = [self._vocabulary.spells.find(part) if casts else None for part in parts]
            yield from filter(None, ids)
            self._note_unknown(found, [part for part, id_ in zip(parts, ids, strict=True) if not id_])

    def _note_unknown(self, found: TypedValue, parts: list[str]) -> None:
        if listed := ", ".join(parts):
            self.warn(f'the rules have no figures for "{listed}" here, so it goes into the note.', found.line)
            self._add_note(found.heading, listed)

    def _bent_rules(self, given: GivenCharacter) -> Iterator[str]:
        book, race, class_ = self._book, given.race, given.class_
        if race and class_ and not book.races[race].allows(class_):
            yield f"by the rules a {race} cannot be a {class_}."
        if class_ and (given.level or 1) > (top := book.classes[class_].top_level):
            yield f"the level is {given.level}, but a {class_} stops at {top}."
        for who, needs in (
            (race, least_scores(book, race, None)),
            (class_, least_scores(book, None, class_)),
        ):
            for ability, least in needs.items():
                if (score := given.scores.get(ability, least)) < least:
                    yield f"{ability.upper()} is {score}, but a {who} has at least {least}."
