"""Names that nobody else on the roster has."""

from collections import deque
from collections.abc import Iterable
from itertools import count

from circumrules.characters.names import FullName, NameParts, full_name, own_forms, roll_parts, spellings
from circumrules.dice import Stream
from circumrules.roster.model import Person
from circumrules.rules.record import Name
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.names import BLANK

_TRIES = 30
# Two Ivans close together are true to life, and confusing at the table.
_GIVEN_NAMES_APART = 20
# A surname shared with a neighbour reads as kinship.
_SURNAMES_APART = 20
# The blanks of a name that kin have in common.
_SURNAMES = frozenset({"house", "family", "byname"})
_FATHERS = frozenset({"fathers", "patronymic"})


class NameRegister:
    """The names in use, in every language."""

    def __init__(self, book: Rulebook, people: Iterable[Person] = ()) -> None:
        self._book = book
        self._taken = {spelling for person in people for spelling in spellings(person.name)}
        # Of these people only whole names are known, so their parts are found by searching.
        self._earlier = "".join(f" {name} \n" for name in self._taken)
        self._lately: deque[Name] = deque(maxlen=_GIVEN_NAMES_APART)
        self._surnames: deque[list[Name]] = deque(maxlen=_SURNAMES_APART)

    def enter(
        self, person: Person, stream: Stream, kin: tuple[str, NameParts] | None = None
    ) -> tuple[FullName, NameParts]:
        """Roll an unused name and record it. `kin` is the bond to a relative, and that relative's name."""
        names = self._book.names.of(person.race)
        standing = self._book.people.trades[person.trade].standing or person.estate
        for attempt in count():
            parts = roll_parts(names, person.gender, stream, standing)
            if parts.given in self._lately and attempt < _TRIES // 2:
                continue
            if not kin and attempt < _TRIES // 2 and (self._seems_kin(parts) or self._echoes(parts)):
                continue
            if kin and attempt < _TRIES:
                parts = _inherit(parts, *kin)
                if parts.given == kin[1].given or (attempt < _TRIES // 2 and not _shows_kin(parts, *kin)):
                    continue
            name = full_name(parts, person.gender, self._book)
            if attempt >= 2 * _TRIES:
                name = self._set_apart(name, person, attempt, stream)
            if self._taken.isdisjoint(name.values()):
                break
        self._taken.update(name.values())
        self._lately.append(parts.given)
        self._surnames.append(_surnames(parts))
        return name, parts

    def _seems_kin(self, parts: NameParts) -> bool:
        return any(surname in others for surname in _surnames(parts) for others in self._surnames)

    def _echoes(self, parts: NameParts) -> bool:
        entries = (parts.given, *_surnames(parts))
        return any(f" {form} " in self._earlier for entry in entries for form in own_forms(entry))

    def _set_apart(self, name: FullName, person: Person, attempt: int, stream: Stream) -> FullName:
        """A project's short list has run out: add a human byname or, when those are spent, a number."""
        parts = roll_parts(self._book.names.of("human"), person.gender, stream, None)
        shape = "{byname}" if parts.byname and attempt < 3 * _TRIES else str(len(self._taken) + attempt)
        extra = full_name(parts._replace(shape=shape), person.gender, self._book)
        return {language: f"{text} {extra[language]}" for language, text in name.items()}


def _surnames(parts: NameParts) -> list[Name]:
    """Those that the name shows."""
    return [getattr(parts, blank) for blank in sorted(_SURNAMES) if f"{{{blank}}}" in str(parts.shape)]


def _inherit(parts: NameParts, bond: str, relative: NameParts) -> NameParts:
    father = {"sibling": relative.father, "child": relative.given}.get(bond, parts.father)
    return relative._replace(given=parts.given, father=father, shape=parts.shape)


def _shows_kin(parts: NameParts, bond: str, relative: NameParts) -> bool:
    """Whether a reader can see in the two names that they are of one family."""
    mine, theirs = (set(BLANK.findall(str(name.shape))) for name in (parts, relative))
    same_father = bond == "child" or (bond == "sibling" and theirs & _FATHERS)
    return bool(mine & theirs & _SURNAMES or (same_father and mine & _FATHERS))
