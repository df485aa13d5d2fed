"""Character sheets, rolled or blank, and warnings about edited characters."""

from collections.abc import Iterable, Iterator, Sequence

from markupsafe import Markup

from circumrules.characters.describe import Sheet
from circumrules.characters.model import Characters
from circumrules.characters.portrait import character_as_sitter, portrait
from circumrules.language.wording import Wording
from circumrules.printing.edition import Document, Edition
from circumrules.rules import characters
from circumrules.rules.abilities import ABILITIES
from circumrules.rules.characters import Character
from circumrules.rules.procedures import ARMOUR_CLASSES
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.saving_throws import SAVES
from circumrules.rules_text.combat import wound_rows


def documents(result: Characters, edition: Edition) -> list[Document]:
    if result.party:
        return [sheets("", edition.words.say("sheet.title"), result.party, edition)]
    context = {
        **_shared(edition),
        "count": result.options.count,
        "seed": "",
        "abilities": ABILITIES,
        "saves": SAVES,
    }
    title = edition.words.say("sheet.blank_title")
    return [Document("", title, "characters/blank.html", context, forms=True, for_players=True)]


class _Portraits:
    """Indexed like the party. Each is cut when a template asks for it, which may be in another process."""

    def __init__(self, party: Sequence[Character], edition: Edition) -> None:
        self._party, self._edition = party, edition

    def __len__(self) -> int:
        return len(self._party)

    def __getitem__(self, place: int) -> Markup:
        one = self._party[place]
        return portrait(character_as_sitter(one), self._edition, self._edition.words.text(one.name))


def sheets(part: str, title: str, party: Sequence[Character], edition: Edition) -> Document:
    context = {
        **_shared(edition),
        "sheets": [Sheet(one, edition.book, edition.words) for one in party],
        "portraits": _Portraits(party, edition),
    }
    return Document(part, title, "characters/sheets.html", context, for_players=True)


def party_warnings(party: Iterable[Character], edition: Edition) -> list[str]:
    """A guest's figures are not ours to check."""
    return [
        line for one in party if not one.guest for line in _disagreements(one, edition.book, edition.words)
    ]


def _shared(edition: Edition) -> dict[str, object]:
    return {"wound_rows": wound_rows(edition.book, edition.words), "armour_classes": ARMOUR_CLASSES}


def _disagreements(character: Character, book: Rulebook, words: Wording) -> Iterator[str]:
    """A warning for each stored figure that an edit has left at odds with the rules."""
    figures = characters.figures_at(book, character, character.level)
    pairs: dict[str, tuple[object, object]] = {
        "health": (character.health, figures.health),
        "thac0": (character.thac0, figures.thac0),
        "ac": (character.ac, characters.armour_class(book, character)),
        **{f"saves.{save}": (character.saves[save], figures.saves[save]) for save in SAVES},
    }
    rolled_to = len(character.health_rolls) + 1
    levels = {"name": character.name, "level": character.level, "last": rolled_to}
    if rolled_to < character.level:
        # Without the rolls, the rules give no health to compare with.
        del pairs["health"]
        yield words.say("sheet.lacks_health_rolls", **levels, die=book.classes[character.class_].health_die)
    elif rolled_to > character.level:
        yield words.say("sheet.spare_health_rolls", **levels)
    for field, (stored, due) in pairs.items():
        if stored != due:
            yield words.say("sheet.disagrees", name=character.name, field=field, stored=stored, due=due)
