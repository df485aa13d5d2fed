"""How people name one another on a page: by given name, in the case that the sentence needs."""

import re
from collections.abc import Sequence
from functools import cached_property

from circumrules.language.declension import declined
from circumrules.language.wording import Wording
from circumrules.roster.model import Person
from circumrules.rules.record import Gender
from circumrules.rules.rulebook import Rulebook

Mention = dict[str, str]


class Mentions:
    """The nouns that stand for `people` in the blanks of a phrase."""

    def __init__(self, people: Sequence[Person], book: Rulebook, words: Wording) -> None:
        self.people, self._book, self._words = people, book, words

    def short_name(self, place: int) -> str:
        return self.short(self.people[place - 1])

    def short(self, person: Person) -> str:
        """The given name, if a rolled name starts with one. "Old Frol" stays whole."""
        name = person.name
        first = re.split("[ -]", whole := self._words.text(name))[0]
        return first if not isinstance(name, str) and first in self._given else whole

    def of(self, place: int, *, numbered: bool = True) -> Mention:
        number = f"\N{NO-BREAK SPACE}({place})" if numbered else ""
        return self.named(self.short_name(place), self.people[place - 1].gender, number)

    def of_all(self, places: Sequence[int]) -> Mention:
        """As in "Ivan (2) and Marya (5)". The gender is that of the first."""
        each = [self.of(place) for place in places]
        return {form: self._words.listed(one[form] for one in each) for form in each[0]} | {
            "gender": each[0]["gender"]
        }

    def named(self, name: str, gender: Gender, suffix: str = "") -> Mention:
        forms = {"name": name, **declined(name, gender, self._words.conventions, self._given)}
        return {case: form + suffix for case, form in forms.items()} | {"gender": gender}

    @cached_property
    def _given(self) -> frozenset[str]:
        entries = (entry for names in self._book.names.races.values() for entry in names.all_given)
        # An entry's first two forms are the name and the half-name.
        return frozenset(form for entry in entries for form in self._words.text(entry).split("|")[:2])


def say_of_people(key: str, words: Wording, /, **values: object) -> str:
    """A phrase that names people, with its prepositions changed to suit their names."""
    text = words.say_if_any(key, **values)
    for pattern, replacement in words.conventions.names.before.items():
        text = re.sub(pattern, replacement, text)
    return text
