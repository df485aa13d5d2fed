"""Reading the people that a referee typed for a roster, in CSV or YAML."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from circumrules.errors import Problem
from circumrules.loading.content import Content
from circumrules.loading.json_text import LONGEST_TEXT
from circumrules.own_party.typed import TypedRow, as_text, warnings_of
from circumrules.roster.model import NAME_GAP, TRADE_OFFER
from circumrules.roster.own.finder import NameFinder
from circumrules.roster.own.guessing import PeopleVocabulary
from circumrules.roster.own.model import GivenPerson, TypedTie
from circumrules.roster.people import POOL_OF_FIELD
from circumrules.rules.record import GENDERS, Name
from circumrules.rules.references import is_id
from circumrules.rules.setting.bonds import BONDS
from circumrules.tables.importers.records import TypedRecord, TypedValue, read_records
from circumrules.vocabulary import Glossary

# What stands between a name and a bond, as in "Osip: her brother" and "her brother (Osip)".
_SEPARATORS = " :,=–—-()"


def read_people(
    text: str, name: str, content: Content, before: Sequence[Name] = ()
) -> tuple[list[GivenPerson], list[Problem]]:
    """The people, and warnings. A tie leads to a place, and may name someone who comes `before`."""
    vocabulary = PeopleVocabulary(content)
    rows = [
        _PersonRow(record, name, vocabulary) for record in read_records(text, name, vocabulary.headings.ids)
    ]
    finder = NameFinder([*before, *(row.name for row in rows)])
    people = [row.person(finder, place) for place, row in enumerate(rows, len(before) + 1)]
    return people, warnings_of(rows)


class _PersonRow(TypedRow):
    noun = "person"
    lists = (*TypedRow.lists, "ties")
    _vocabulary: PeopleVocabulary

    def __init__(self, record: TypedRecord, file: str, vocabulary: PeopleVocabulary) -> None:
        super().__init__(record, file, vocabulary)
        self._ties = [each for each in record.values if each.field == "ties"]

    def person(self, finder: NameFinder, place: int) -> GivenPerson:
        ties = tuple(self._read_ties(finder, place))
        facts: dict[str, Any] = {
            **{field: self._phrase(field, pool) for field, pool in POOL_OF_FIELD.items()},
            **{field: self._text(field) or None for field in ("home", "knows")},
            **{field: self._money(field) for field in ("wage", "purse")},
            "trade": self._id_or_words("trade", self._vocabulary.trades),
            "rank": self._id_or_words("rank", self._vocabulary.ranks),
            "estate": self._known("estate", self._vocabulary.estates),
            "age": self._age(),
            "morale": self._number("morale", 2, 12),
        }
        if long := next((each for each in self._values if len(each.value) > LONGEST_TEXT), None):
            self._refuse(
                f'"{long.heading}" is longer than the limit of {LONGEST_TEXT:,} characters.', long.line
            )
        sheet, stated = self.read(), self._vocabulary.genders.find(self._text("gender"))
        given = GivenPerson.model_construct(
            **{field: getattr(sheet, field) for field in ("name", "race", "class_", "level", "note")},
            **{field: getattr(sheet, field) for field in ("health", "ac", "thac0", "damage", "gear")},
            **facts,
            gender=stated if stated in GENDERS else None,
            abilities=sheet.scores,
            spell_book=sheet.spells,
            ties=ties,
        )
        return self._vocabulary.guess(given, *map(self._text, ("trade", "race", "class")))

    def _calling(self, field: str, ours: Glossary, others: Glossary) -> tuple[str | None, str]:
        """A roster has no guests from other games, so an unknown race or class is only noted."""
        id_, own = super()._calling(field, ours, others)
        if own and (found := self._find(field)):
            self._note_unknown(found, [own])
        return id_, ""

    def _known(self, field: str, ours: Glossary) -> str | None:
        if (found := self._find(field)) and not ours.find(found.value):
            self._note_unknown(found, [found.value])
        return ours.find(self._text(field))

    def _id_or_words(self, field: str, ours: Glossary) -> str | None:
        text = self._text(field)
        return (ours.find(text) or _own_words(text)) if text else None

    def _phrase(self, field: str, pool: str) -> str | None:
        """A short word that happens to be an id, such as "money", is still taken as the referee's own."""
        text = self._text(field)
        is_ours = "-" in text and text != TRADE_OFFER and text in self._book.phrases.ids(f"people.{pool}")
        return text if is_ours else _own_words(text) or None

    def _age(self) -> int | None:
        """Words such as "about 60" go into the note, and their figure is used."""
        found = self._find("age")
        if found and re.search(r"[^\W\d]{2}", found.value):
            self._note_unknown(found, [found.value])
            years = re.search(r"\b[1-9]\d?\b", found.value)
            return int(years[0]) if years else None
        return self._number("age", 1, 9999)

    def _money(self, field: str) -> int | None:
        """In copper. A sum with no coin could mean any, so it is only noted."""
        if not (found := self._find(field)):
            return None
        sum_ = re.fullmatch(r"([1-9]\d{0,5}) ?(\w+)\.?", found.value)
        if sum_ and (coin := self._vocabulary.coins.find(sum_[2])):
            return int(sum_[1]) * self._book.equipment.coins[coin]
        self._note_unknown(found, [found.value])
        return None

    def _read_ties(self, finder: NameFinder, place: int) -> Iterator[TypedTie]:
        pairs = [pair for found in self._ties for pair in self._pairs(found, finder, place)]
        if to := self._find("to"):
            pairs.append((to.value, self._text("bond"), to.line))
        elif bond := self._find("bond"):
            pairs += self._pairs(bond, finder, place)
        for name, words, line in pairs:
            try:
                yield TypedTie.model_construct(to=finder.place_of(name, place), bond=_bond(words))
            except ValueError as error:
                self._refuse(f"{self.name} has a tie, but {error}", line)

    def _pairs(self, found: TypedValue, finder: NameFinder, place: int) -> Iterator[tuple[str, str, int]]:
        """The name, the bond and the line of each tie under one heading."""
        items = found.value if isinstance(found.value, list) else [found.value]
        for item, line in zip(items, found.item_lines or [found.line] * len(items), strict=True):
            if isinstance(item, dict):
                yield from self._keyed(item, finder, place, line)
                continue
            for text in filter(
                None, map(as_text, re.split("[;\n]", item) if isinstance(item, str) else [item])
            ):
                if span := finder.named_in(text, place):
                    yield text[slice(*span)], _without_name(text, *span), line
                else:
                    self.warn(f'"{text[:60]}" names nobody else here, so it goes into the note.', line)
                    self._add_note(found.heading, text)

    def _keyed(
        self, item: dict[str, Any], finder: NameFinder, place: int, line: int
    ) -> Iterator[tuple[str, str, int]]:
        """`{to: Osip, bond: Fears}`, `{Osip: Fears}` or `{Fears: Osip}`."""
        fields = {self._vocabulary.headings.find(key) or key: value for key, value in item.items()}
        if names := fields.pop("to", None) or fields.pop("name", None):
            bond = as_text(fields.pop("bond", None) or "")
            for key in fields.keys() & item.keys() - {"bond"} or fields.keys() - {"bond"}:
                self._refuse(f'a tie has "to" and "bond", but no "{key}". Put it into the bond.', line)
            yield from ((as_text(name), bond, line) for name in _as_list(names))
        elif "bond" in fields:
            self._refuse(f'{self.name} has a tie with no "to". Add the name of the other person.', line)
        else:
            for key, value in item.items():
                names = [as_text(name) for name in _as_list(value or "")]
                if finder.matches(key, place) or not finder.matches(names[0], place):
                    yield key, ", ".join(names), line
                else:
                    yield from ((name, as_text(key), line) for name in names)


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _without_name(text: str, start: int, end: int) -> str:
    before, after = text[:start].strip(_SEPARATORS), text[end:].strip(_SEPARATORS)
    if not after.strip("."):
        return before
    is_label = not before and text[end:].lstrip()[:1] in _SEPARATORS
    return after if is_label else f"{text[:start]}{NAME_GAP}{text[end:]}"


def _bond(words: str) -> str:
    return words.lower() if words.lower() in BONDS else _own_words(words)


def _own_words(text: str) -> str:
    """In a save, a single lower-case Latin word would be read as an id."""
    if not is_id(text):
        return text
    return f"{text}." if is_id(text.capitalize()) else text.capitalize()
