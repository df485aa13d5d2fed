"""Names that fit race, gender and standing, and that show whose kin someone is."""

from typing import NamedTuple

from circumrules.dice import Stream
from circumrules.rules.record import Gender, Language, Name
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.names import BLANK, NameList

FullName = dict[Language, str]

# The order of the forms in `Ivan|Ivashka|Ivanov|Ivanovich|Ivanovna`.
_FULL, _HALF, _FATHERS, _PATRONYMIC = range(4)


class NameParts(NamedTuple):
    """The entries of a name list that make up one name. Relatives share some of them."""

    given: Name
    father: Name
    house: Name
    family: Name
    byname: Name
    shape: Name


def roll_name(
    book: Rulebook, race: str, gender: Gender, stream: Stream, estate: str | None = None
) -> FullName:
    return full_name(roll_parts(book.names.of(race), gender, stream, estate), gender, book)


def roll_parts(names: NameList, gender: Gender, stream: Stream, standing: str | None) -> NameParts:
    names = names.for_standing(standing)
    return NameParts(
        given=stream.choice(names.given(gender)),
        father=stream.choice(names.men),
        house=stream.choice(names.houses or ("",)),
        family=stream.choice(names.families or ("",)),
        byname=stream.choice(names.bynames or ("",)),
        shape=stream.choice(names.shapes(gender, standing)),
    )


def full_name(parts: NameParts, gender: Gender, book: Rulebook) -> FullName:
    return {language: _written_in(parts, gender, language) for language in book.phrases.languages}


def spellings(name: Name) -> list[str]:
    return [name] if isinstance(name, str) else list(name.values())


def own_forms(entry: Name) -> list[str]:
    """How an entry may stand in its bearer's name, in every language: not the forms that children take."""
    return [form for text in spellings(entry) for form in text.split("|")[:_FATHERS]]


def _written_in(parts: NameParts, gender: Gender, language: Language) -> str:
    feminine = int(gender == "f")
    blanks = {
        "given": (parts.given, _FULL),
        "half": (parts.given, _HALF),
        "father": (parts.father, _FULL),
        "fathers": (parts.father, _FATHERS),
        "patronymic": (parts.father, _PATRONYMIC + feminine),
        "house": (parts.house, feminine),
        "family": (parts.family, feminine),
        "byname": (parts.byname, feminine),
    }
    return BLANK.sub(lambda blank: _form(*blanks[blank[1]], language), _text(parts.shape, language))


def _form(entry: Name, index: int, language: Language) -> str:
    """One of an entry's forms, or its first if it lacks that one."""
    forms = _text(entry, language).split("|")
    return forms[index if index < len(forms) else 0]


def _text(entry: Name, language: Language) -> str:
    return entry if isinstance(entry, str) else entry.get(language) or next(iter(entry.values()), "")
