"""The words that a file of characters or people may use: ids and printed names, in every language."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from circumrules.bundled import LANGUAGES
from circumrules.characters.names import spellings
from circumrules.language.folding import folded, slip_for
from circumrules.loading.content import Content
from circumrules.rules.abilities import ABILITIES
from circumrules.rules.record import GENDERS, Gender


class Glossary:
    """Ids, found by any of their names."""

    def __init__(self, names: Iterable[tuple[str, str]]) -> None:
        self.ids: dict[str, str] = {}
        self._spelled: dict[str, str] = {}
        self.names = list(names)
        for name, id_ in self.names:
            self.ids.setdefault(folded(name), id_)
            self._spelled.setdefault(folded(name), name)

    def find(self, word: str) -> str | None:
        return self.ids.get(folded(word))

    def meant_by(self, word: str) -> str | None:
        """The name that an unknown word is probably a slip for."""
        slip = slip_for(word, self.ids)
        return slip and self._spelled[slip]


class Vocabulary:
    def __init__(self, content: Content) -> None:
        self.book = book = content.book
        self._words = [content.wording(language) for language in LANGUAGES]
        self.races = Glossary(self._named("races", book.races))
        self.classes = Glossary(self._named("classes", book.classes))
        self.genders = Glossary(self._listed("guests.genders", GENDERS))
        headings = self._listed("guests.headings", self._words[0].ids("guests.headings"))
        self.headings = Glossary((*headings, *self._named("common.abilities", ABILITIES)))

    @cached_property
    def spells(self) -> Glossary:
        return Glossary(self._named("spells", self.book.spells.spells))

    @cached_property
    def gear(self) -> Glossary:
        equipment = self.book.equipment
        wares = (*equipment.weapons, *equipment.armour, *equipment.shields, *equipment.gear)
        gifts = (self.book.outfitting.ring, self.book.outfitting.supplies.potion)
        return Glossary((*self._named("equipment", wares), *self._named("items", gifts)))

    def gender_of(self, name: str, callings: Iterable[str]) -> Gender:
        """By a woman's form of the race or class, by our lists of names, or by how the name ends."""
        if any(folded(word) in self._womens_callings for word in callings):
            return "f"
        if listed := self.gender_by_list(name):
            return listed
        parts = [folded(part) for part in name.split()]
        endings = tuple(ending for ending, _ in self._listed("guests", ["womens_endings"], with_ids=False))
        return "f" if any(part.endswith(endings) for part in parts[:1] + parts[-1:]) else "m"

    def gender_by_list(self, name: str) -> Gender | None:
        return next(filter(None, (self._first_names.get(folded(part)) for part in name.split())), None)

    @cached_property
    def _womens_callings(self) -> set[str]:
        keys = [
            *(f"races.{id_}" for id_ in self.book.races),
            *(f"classes.{id_}" for id_ in self.book.classes),
        ]
        return {folded(words.say_if_any(f"{key}.female")) for words in self._words for key in keys} - {""}

    @cached_property
    def _first_names(self) -> dict[str, Gender]:
        return {
            folded(form): gender
            for gender in GENDERS
            for entry in self.book.names.of("human").given(gender)
            for spelling in spellings(entry)
            for form in spelling.split("|")[:2]
        }

    def _named(self, pool: str, ids: Iterable[str]) -> Iterator[tuple[str, str]]:
        for id_ in ids:
            yield id_, id_
            for words in self._words:
                keys = (f"{pool}.{id_}{form}" for form in ("", ".female", ".short"))
                yield from ((words.say(key), id_) for key in keys if words.has(key))

    def _listed(self, pool: str, ids: Iterable[str], *, with_ids: bool = True) -> Iterator[tuple[str, str]]:
        for id_ in ids:
            if with_ids:
                yield id_, id_
            for words in self._words:
                yield from ((name, id_) for name in re.split(r",\s*", words.say(f"{pool}.{id_}")))
