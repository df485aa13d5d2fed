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
        """The given name, if a rolled name starts with one. "Old Frol" stays whole."""
        name = self.people[place - 1].name
        first = re.split("[ -]", whole := self._words.text(name))[0]
        return first if not isinstance(name, str) and first in self._given else whole

    def of(self, place: int, *, numbered: bool = True) -> Mention:
        number = f"\N{NO-BREAK SPACE}({place})" if numbered else ""
        return self.named(self.short_name(place), self.people[place - 1].gender, number)

    def named(self, name: str, gender: Gender, suffix: str = "") -> Mention:
        forms = {"name": name, **declined(name, gender, self._words.conventions, self._given)}
        return {case: form + suffix for case, form in forms.items()} | {"gender": gender}

    @cached_property
    def _given(self) -> frozenset[str]:
        entries = (entry for names in self._book.names.races.values() for entry in names.all_given)
        # An entry's first two forms are the name and the half-name.
        return frozenset(form for entry in entries for form in self._words.text(entry).split("|")[:2])
