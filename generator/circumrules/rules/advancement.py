"""Raising a character's level. Only what is new is rolled."""

from circumrules.dice import Stream
from circumrules.rules.characters import Character, LevelFigures, figures_at, modifier
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.saving_throws import SAVES, on_d20


def advance(book: Rulebook, character: Character, level: int, stream: Stream) -> Character:
    """To `level`, or to the class's top level. A figure that was edited keeps its distance from the rules."""
    level = min(level, book.classes[character.class_].top_level)
    if level <= character.level:
        return character
    # A referee who edits the level may leave the figures at the level that the health rolls reach.
    recorded = figures_at(book, character, len(character.health_rolls) + 1)
    character = character.but(health_rolls=_health_rolls(book, character, level, stream))
    old, new = (figures_at(book, character, each) for each in (character.level, level))

    def carried(stored: int, as_recorded: int, before: int, after: int) -> int:
        return after if stored == as_recorded and not character.guest else stored + after - before

    character = character.but(
        level=level,
        xp=character.xp if character.has_foreign_class else max(character.xp, new.xp),
        health=min(999, carried(character.health, recorded.health, old.health, new.health)),
        thac0=carried(character.thac0, recorded.thac0, old.thac0, new.thac0),
        saves={
            save: on_d20(carried(*(each.saves[save] for each in (character, recorded, old, new))))
            for save in SAVES
        },
    )
    return _with_new_spells(book, character, new, stream.part("spells"))


def _health_rolls(book: Rulebook, character: Character, level: int, stream: Stream) -> tuple[int, ...]:
    """A drained level comes back with its old roll. A class from another game gains its own average."""
    if character.has_foreign_class:
        usual = round(character.health / character.level) - modifier(book, character, "con")
        return (*character.health_rolls, *[usual] * (level - 1 - len(character.health_rolls)))
    die, first_new = book.classes[character.class_].health_die, len(character.health_rolls) + 2
    new = (stream.part("health", each).roll(die) for each in range(first_new, level + 1))
    return (*character.health_rolls, *new)


def _with_new_spells(
    book: Rulebook, character: Character, figures: LevelFigures, stream: Stream
) -> Character:
    """A spell is learnt for each slot that the book could not fill, and empty slots are prepared."""
    known, prepared = list(character.spell_book), list(character.prepared)
    for level, slots in enumerate(figures.slots, 1):
        spells = stream.part(level).shuffled(book.spells.of_level(level))
        spells.sort(key=lambda id_: (id_ not in known, id_ not in book.outfitting.first_spells))
        known += [id_ for id_ in spells[:slots] if id_ not in known]
        free = slots - sum(id_ in spells for id_ in prepared)
        in_book = sorted((id_ for id_ in spells if id_ in known), key=prepared.count)
        prepared += (in_book * slots)[: max(0, free)]
    return character.but(spell_book=tuple(known), prepared=tuple(prepared))
