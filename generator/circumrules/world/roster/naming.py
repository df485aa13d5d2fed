"""Names that nobody else on the roster has."""

from collections.abc import Iterable
from itertools import count

from circumrules.dice import Stream
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.names import BLANK
from circumrules.world.names import FullName, NameParts, roll_parts, spell, spellings
from circumrules.world.roster.person import Bond, Person

_TRIES = 30
_INHERITED = {"house", "family", "fathers", "patronymic"}


class Register:
    """The names in use, in every language."""

    def __init__(self, book: Rulebook, people: Iterable[Person] = ()) -> None:
        self._book = book
        self._taken = {spelling for person in people for spelling in spellings(person.name)}

    def enter(
        self, person: Person, stream: Stream, kin: tuple[Bond, NameParts] | None = None
    ) -> tuple[FullName, NameParts]:
        """`kin` is what this person is to a relative, and that relative's name."""
        names = self._book.names.of(person.race)
        standing = self._book.people.trades[person.trade].standing or person.estate
        for attempt in count():
            parts = roll_parts(names, person.gender, stream, standing)
            if kin and attempt < _TRIES:
                parts = _inherit(parts, *kin)
                if parts.given == kin[1].given or (attempt < _TRIES // 2 and not _shows_kin(parts, kin[1])):
                    continue
            name = spell(parts, person.gender)
            if attempt >= 2 * _TRIES:
                name = self._set_apart(name, person, attempt, stream)
            if self._taken.isdisjoint(name.values()):
                break
        self._taken.update(name.values())
        return name, parts

    def _set_apart(self, name: FullName, person: Person, attempt: int, stream: Stream) -> FullName:
        """A project's short list has run out: add a human byname or, when those are spent, a number."""
        parts = roll_parts(self._book.names.of("human"), person.gender, stream, None)
        shape = "{byname}" if parts.byname and attempt < 3 * _TRIES else str(len(self._taken) + attempt)
        extra = spell(parts._replace(shape=shape), person.gender)
        return {language: f"{text} {extra[language]}" for language, text in name.items()}


def _inherit(parts: NameParts, bond: Bond, relative: NameParts) -> NameParts:
    fathers = {"sibling": relative.father, "child": relative.given}
    return parts._replace(
        father=fathers.get(bond, parts.father), house=relative.house, family=relative.family
    )


def _shows_kin(parts: NameParts, relative: NameParts) -> bool:
    """Whether the name shows what the relative's does of their descent."""
    theirs = _INHERITED.intersection(BLANK.findall(str(relative.shape)))
    return not theirs or not theirs.isdisjoint(BLANK.findall(str(parts.shape)))
