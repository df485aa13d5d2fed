"""Monsters in a fight: their health, attack rolls, saves, initiative and morale."""

from circumrules.dice import Stream
from circumrules.rules.monsters import Band, Monster
from circumrules.rules.record import at_least
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.saving_throws import Targets


def roll_health(book: Rulebook, hit_dice: int, stream: Stream, extra: int = 0) -> int:
    die = book.health.hit_die
    return max(1, die + sum(stream.die(die) for _ in range(hit_dice - 1)) + extra)


def roll_band(book: Rulebook, monster_id: str, count: int, stream: Stream) -> Band:
    monster = book.monsters[monster_id]
    health = (roll_health(book, monster.hit_dice, stream, monster.extra_health) for _ in range(max(1, count)))
    return Band(monster=monster_id, health=tuple(health))


def monster_thac0(book: Rulebook, monster: Monster) -> int:
    return at_least(book.combat.monster_thac0, monster.hit_dice + (monster.extra_health > 0))


def monster_saves(book: Rulebook, monster: Monster) -> Targets:
    """As a fighter, without modifiers."""
    return book.saves.targets(monster.save_level or monster.hit_dice, "fort")


def wins_initiative(monster: Monster, stream: Stream) -> bool:
    """Whether the monsters act before the party this round.

    Both sides roll `combat.initiative`. A tie, which at the table acts at once, is here rolled again. Equal
    dice then give an even chance whatever they are, so one draw stands for all the rolls.
    """
    return not (monster.acts_last or stream.chance(0.5))


def morale_checks(book: Rulebook, monster: Monster, count: int) -> list[int]:
    """How many of a band are left at each check of its morale: the first death, and half strength."""
    return [] if monster.morale >= book.combat.fearless_morale else [count - 1, count // 2]


def fails_morale(book: Rulebook, monster: Monster, stream: Stream) -> bool:
    return stream.roll(book.combat.morale_dice) > monster.morale
