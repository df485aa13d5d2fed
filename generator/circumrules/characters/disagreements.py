"""Warnings about an edited character."""

from collections.abc import Iterator

from circumrules.language.wording import Wording
from circumrules.rules import characters
from circumrules.rules.characters import Character
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.saving_throws import SAVES


def disagreements(character: Character, book: Rulebook, words: Wording) -> Iterator[str]:
    """Where an edit has left a stored figure at odds with what it is worked out from."""
    figures = characters.figures_at(book, character, character.level)
    pairs: dict[str, tuple[object, object]] = {
        "health": (character.health, figures.health),
        "thac0": (character.thac0, figures.thac0),
        "ac": (character.ac, characters.armour_class(book, character)),
        **{f"saves.{save}": (character.saves[save], figures.saves[save]) for save in SAVES},
        "health_rolls": (len(character.health_rolls), character.level - 1),
    }
    for field, (stored, due) in pairs.items():
        if stored != due:
            yield words.say("sheet.disagrees", name=character.name, field=field, stored=stored, due=due)
