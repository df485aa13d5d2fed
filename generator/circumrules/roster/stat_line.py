"""A person's figures, ready for a fight, and what an adventurer has besides."""

from typing import NamedTuple

from circumrules.dice import Dice
from circumrules.language.wording import Wording
from circumrules.roster.describe import weapon_name
from circumrules.roster.person import Adventurer, Person
from circumrules.rules.abilities import ABILITIES
from circumrules.rules.characters import attacks, load, saves_with_ring
from circumrules.rules.equipment import Item
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.saving_throws import SAVES
from circumrules.rules_text.classes import class_traits, thief_chances
from circumrules.rules_text.items import describe_item

# Keeps a figure on the same line as its label.
_TIE = "\N{NO-BREAK SPACE}"


class StatLine(NamedTuple):
    defence: str
    attacks: str
    saves: str
    scores: str


class KitText(NamedTuple):
    pack: str
    skills: str
    prepared: str
    spell_book: str


def stat_line(person: Person, book: Rulebook, words: Wording) -> StatLine:
    def figure(key: str, value: object) -> str:
        return f"{words.say(f'common.{key}')}{_TIE}{words.text(value)}"

    speed = book.exploration.movement_under(load(book, person.gear)).per_round
    defence = (
        figure("stats.ac", person.ac),
        figure("stats.morale", person.morale),
        figure("stats.move", words.say("common.ft", n=speed)),
        figure("stats.health", person.health),
    )
    saves = saves_with_ring(book, person, person.saves) if isinstance(person, Adventurer) else person.saves
    return StatLine(
        defence=" · ".join(defence),
        attacks=f"{figure('stats.thac0', person.thac0)}: {attacks_text(person, book, words)}",
        saves=" ".join(figure(f"saves.{save}.short", saves[save]) for save in SAVES),
        scores=" ".join(figure(f"abilities.{name}.short", person.abilities[name]) for name in ABILITIES),
    )


def attacks_text(person: Person, book: Rulebook, words: Wording) -> str:
    def attack(item: Item, damage: Dice, to_hit: int = 0) -> str:
        bonus = f", {words.say('roster.to_hit', n=to_hit).replace(' ', _TIE)}" if to_hit else ""
        return f"{weapon_name(person, item, book, words)} ({words.text(damage)}{bonus})"

    weapons = book.equipment.weapons
    if isinstance(person, Adventurer):
        found = [attack(each.item, each.damage, each.to_hit) for each in attacks(book, person)]
    else:
        held = [item for item in person.gear if item.id in weapons]
        found = [attack(item, weapons[item.id].damage + item.bonus, item.bonus) for item in held]
    return ", ".join(found) or words.say("roster.unarmed")


def kit_text(person: Adventurer, book: Rulebook, words: Wording) -> KitText:
    def spells(ids: tuple[str, ...]) -> str:
        return ", ".join(words.say(f"spells.{spell}.name") for spell in ids)

    class_ = book.classes[person.class_]
    # The last trait is the arms that the class may use, which the pack already shows.
    skills = class_traits(class_, book, words, person.level)[:-1]
    if class_.thief_skills:
        skills.append(_thief_skills(person.level, book, words))
    return KitText(
        pack=", ".join(describe_item(item, book, words).name for item in person.gear),
        skills=" ".join(skills),
        prepared=spells(person.prepared),
        spell_book=spells(person.spell_book),
    )


def _thief_skills(level: int, book: Rulebook, words: Wording) -> str:
    listed = (f"{skill}{_TIE}{chance}" for skill, chance in thief_chances(level, book, words).items())
    return f"{', '.join(listed).capitalize()}."
