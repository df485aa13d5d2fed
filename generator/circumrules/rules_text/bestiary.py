"""Monsters as a referee runs them: a stat block, and a line for a room's entry."""

from typing import NamedTuple

from circumrules.dice import Dice
from circumrules.dice.notation import Term
from circumrules.language.wording import Wording
from circumrules.rules.combat import monster_saves, monster_thac0
from circumrules.rules.monsters import Band, Monster
from circumrules.rules.rulebook import Rulebook
from circumrules.rules_text.monsters import (
    hit_dice,
    monster_damage,
    monster_in_brief,
    monster_move,
    monster_name,
    monster_traits,
    what_harms,
)


class StatBlock(NamedTuple):
    """`figures` are by their labels."""

    id: str
    name: str
    figures: dict[str, str]
    health: str
    harmed_by: str
    powers: list[str]
    text: str
    is_own: bool


class BandText(NamedTuple):
    monster: str
    name: str
    stats: str
    health: tuple[int, ...]


def stat_block(monster_id: str, book: Rulebook, words: Wording) -> StatBlock:
    monster, die = book.monsters[monster_id], book.health.hit_die
    health = Dice(
        (Term(monster.hit_dice - 1, die),) if monster.hit_dice > 1 else (), die + monster.extra_health
    )
    saves = monster_saves(book, monster)
    figures = {
        "ac": words.text(monster.ac),
        "hit_dice": hit_dice(monster),
        "thac0": str(monster_thac0(book, monster)),
        "damage": monster_damage(monster, words),
        "move": words.say("packet.bestiary.move", move=monster_move(_by_the_round(monster, book), words)),
        "morale": str(monster.morale),
        "xp": words.text(monster.xp),
    }
    labelled = {words.say(f"common.stats.{stat}"): figure for stat, figure in figures.items()}
    labelled |= {words.say(f"common.saves.{save}.short"): str(target) for save, target in saves.items()}
    return StatBlock(
        id=monster_id,
        name=monster_name(monster_id, words),
        figures=labelled,
        health=words.say("packet.bestiary.health", dice=health, mean=round(health.mean))
        if health.terms
        else f"{words.say('common.stats.health')} {health}",
        harmed_by=what_harms(monster, words),
        powers=monster_traits(monster, words),
        text=words.say_if_any(f"monsters.{monster_id}.text"),
        is_own=monster.origin == "project",
    )


def _by_the_round(monster: Monster, book: Rulebook) -> Monster:
    """A monster's speeds are listed by the turn, but it is met in a fight."""
    pace = book.exploration.movement[0]
    share = pace.per_round / max(1, pace.per_turn)
    return monster.but(move=round(monster.move * share), fly=monster.fly and round(monster.fly * share))


def describe_band(band: Band, book: Rulebook, words: Wording) -> BandText:
    monster, count = book.monsters[band.monster], len(band.health)
    damage = monster_damage(monster, words)
    stats = [words.say("packet.key.stats", ac=monster.ac, thac0=monster_thac0(book, monster), damage=damage)]
    stats += monster_in_brief(monster, words)
    name = words.say("packet.key.band", monsters=monster_name(band.monster, words, count), n=count)
    return BandText(band.monster, name, "; ".join(stats), band.health)
