"""Edits that are probably slips. They get only a warning, since saves that have them must still open."""

from collections import Counter
from collections.abc import Iterator

from circumrules.characters.names import spellings
from circumrules.dice import Dice
from circumrules.dungeon.model import Pit
from circumrules.dungeon.story_model import DungeonStory
from circumrules.loading.key_paths import KeyPath, dotted
from circumrules.loading.validation import Fault
from circumrules.roster.model import Commoner
from circumrules.rules import characters
from circumrules.rules.characters import Character
from circumrules.rules.equipment import Item
from circumrules.rules.record import Name, Record
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.treasure import Loot
from circumrules.town.model import Town

# A path within one record, and what is odd there, worded to follow that path.
_Found = Iterator[tuple[KeyPath, str]]


def oddities(saved: Record, book: Rulebook) -> Iterator[Fault]:
    for place, record in _records(saved, ()):
        for within, cause in _about(record, book):
            yield Fault(place + within, f'"{dotted(place + within)}" {cause}')


def _records(value: object, path: KeyPath) -> Iterator[tuple[KeyPath, Record]]:
    if isinstance(value, Record):
        yield path, value
        for name, field in type(value).model_fields.items():
            yield from _records(getattr(value, name), (*path, field.alias or name))
    elif isinstance(value, tuple):
        for place, each in enumerate(value):
            yield from _records(each, (*path, place))


def _about(record: Record, book: Rulebook) -> _Found:
    match record:
        case Character() | Commoner():
            yield from _person(record, book)
        case Town():
            yield from _blank("name", record.name)
        case DungeonStory() if record.title:
            yield from _blank("title", record.title)
        case Loot():
            yield from _worthless(record)
        case Item():
            yield from _item(record, book)
        case Pit():
            yield from _pit(record)


def _blank(key: str, name: Name) -> _Found:
    if not all(map(str.strip, spellings(name) or [""])):
        where = " in one language" if any(map(str.strip, spellings(name))) else ""
        yield (key,), f"is empty{where}, so the pages have a gap in its place."


def _harmless(key: str, dice: Dice | None) -> _Found:
    if dice and dice.highest < 1:
        yield (key,), f"is {dice}, which can hurt nobody."


def _person(person: Character | Commoner, book: Rulebook) -> _Found:
    yield from _blank("name", person.name)
    for ability, score in person.abilities.items():
        if score == 0:
            yield ("abilities", ability), "is 0, which by the rules means death."
    if isinstance(person, Character):
        yield from _harmless("damage", person.damage)
        # A guest follows another game's rules.
        if not person.guest:
            yield from _against_the_class(person, book)
            yield from _prepared(person, book)


def _against_the_class(character: Character, book: Rulebook) -> _Found:
    name, class_ = character.class_, book.classes[character.class_]
    if not book.races[character.race].allows(name):
        yield ("class",), f'is "{name}", which is not open to the race "{character.race}".'
    if character.level > class_.top_level:
        yield ("level",), f'is {character.level}, but the class "{name}" stops at {class_.top_level}.'
    in_hand = next((item for item in character.gear if item.id in book.equipment.weapons), None)
    armour, shield = characters.worn_armour(book, character), characters.held_shield(book, character)
    for item, is_allowed in (
        (in_hand, in_hand and class_.may_wield(in_hand.id)),
        (armour, armour and class_.may_wear(armour.id)),
        (shield, class_.shield),
    ):
        if item and not is_allowed:
            cause = f'is "{item.id}", which the class "{name}" may not use. It is printed as in use.'
            yield ("gear", character.gear.index(item)), cause


def _prepared(character: Character, book: Rulebook) -> _Found:
    if not book.classes[character.class_].casts_spells:
        if character.prepared:
            yield ("prepared",), f'has spells, but the class "{character.class_}" casts none.'
        return
    slots = dict(enumerate(characters.figures_at(book, character, character.level).slots, 1))
    for level, count in sorted(Counter(book.spells.spells[id_].level for id_ in character.prepared).items()):
        if count > slots.get(level, 0):
            allowed = f"a caster of level {character.level} may prepare {slots.get(level) or 'none'}"
            yield ("prepared",), f"has {count} of spell level {level}, but {allowed}."
    for spell in dict.fromkeys(character.prepared):
        if spell not in character.spell_book:
            yield ("prepared", character.prepared.index(spell)), f'is "{spell}", which "spell_book" lacks.'


def _worthless(loot: Loot) -> _Found:
    for key, values in (("gems", loot.gems), ("jewellery", loot.jewellery)):
        for place, value in enumerate(values):
            if value < 1:
                yield (key, place), f"is worth {value} gp. Give it a value from 1, or delete it."


def _item(item: Item, book: Rulebook) -> _Found:
    magic = book.items.get(item.id)
    rolls, variants = (magic.rolls, magic.variants) if magic else ({}, {})
    for key, value in item.rolls.items():
        if key not in rolls:
            yield ("rolls", key), f'is not rolled for "{item.id}".{_choices(list(rolls))}'
        elif value < 0 <= rolls[key].lowest:
            yield ("rolls", key), f"is {value}, which is less than none."
    if (variant := item.picks.get("variant")) and variant not in variants:
        cause = f'is "{variant}", which is no variant of "{item.id}".{_choices(list(variants))}'
        yield ("picks", "variant"), cause
    if item.spells and not magic:
        yield ("spells",), f'is not printed: "{item.id}" is not a magic item.'


def _choices(ids: list[str]) -> str:
    return f" It has: {', '.join(ids)}." if ids else ""


def _pit(pit: Pit) -> _Found:
    yield from _harmless("harm", pit.harm)
    if pit.kind == "chamber" and not pit.below:
        yield ("kind",), 'is "chamber", but there are no monsters "below".'
    elif pit.kind != "chamber" and pit.below:
        yield ("below",), f'has monsters, but the pit’s "kind" is "{pit.kind}", not "chamber".'
