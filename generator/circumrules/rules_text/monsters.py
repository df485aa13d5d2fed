"""A monster in words: its figures and powers, its stat block, and a line for a room's entry."""

from typing import NamedTuple

from circumrules.dice import Dice
from circumrules.dice.notation import Term
from circumrules.language import numbers
from circumrules.language.wording import Wording
from circumrules.rules.combat import monster_saves, monster_thac0
from circumrules.rules.monsters import Band, Monster
from circumrules.rules.rulebook import Rulebook


def monster_name(monster_id: str, words: Wording, count: int = 1) -> str:
    plural = f"monsters.{monster_id}.plural"
    return words.say(plural if count != 1 and words.has(plural) else f"monsters.{monster_id}")


def monster_damage(monster: Monster, words: Wording) -> str:
    """As in `1d3/1d3/1d3`; an attack that only drains is a touch."""
    return "/".join(
        words.text(dice) if dice.highest else words.say("traits.monster.touch") for dice in monster.attacks
    )


def monster_move(monster: Monster, words: Wording) -> str:
    if monster.fly:
        return words.say("traits.monster.fly", move=monster.move, fly=monster.fly)
    return words.say("common.ft", n=monster.move)


def what_harms(monster: Monster, words: Wording) -> str:
    halved = [words.say(f"traits.monster.halves.{monster.halves}")] if monster.halves else []
    return " ".join([words.say(f"traits.monster.harmed_by.{monster.harmed_by}"), *halved])


def monster_traits(monster: Monster, words: Wording, *, brief: bool = False) -> list[str]:
    """Its powers, as sentences or, if `brief`, as a word or two each."""
    powers: dict[str, tuple[object, dict[str, object]]] = {
        "dread": (monster.dread_rounds, {"rounds": monster.dread_rounds}),
        "paralysis": (monster.paralysis_turns, {"turns": monster.paralysis_turns}),
        "drains": (monster.drains, {"n": monster.drains}),
        "saps": (monster.saps, {"dice": monster.saps}),
        "rots": (monster.rots, {}),
        "gaze": (monster.gaze_modifier is not None, {"n": monster.gaze_modifier}),
        "regenerates": (monster.regenerates, {"n": monster.regenerates}),
        "acts_last": (monster.acts_last, {}),
    }
    group = "traits.monster.brief" if brief else "traits.monster"
    if monster.charm_rounds and monster.gaze_modifier is not None and not brief:
        powers["short_gaze"] = (True, {**powers.pop("gaze")[1], "rounds": monster.charm_rounds})
    traits = [words.say(f"{group}.{power}", **values) for power, (has, values) in powers.items() if has]
    if monster.undead and not brief:
        traits.append(words.say("traits.monster.undead"))
    return traits


def monster_in_brief(monster: Monster, words: Wording) -> list[str]:
    """Its powers and what harms it, in a word or two each."""
    notes = monster_traits(monster, words, brief=True)
    if monster.harmed_by != "any":
        notes.append(words.say(f"traits.monster.needs.{monster.harmed_by}"))
    if monster.halves:
        notes.append(words.say(f"traits.monster.brief.halves.{monster.halves}"))
    return notes


def monster_figures(monster: Monster, book: Rulebook, words: Wording) -> dict[str, str]:
    """A monster's figures as text, keyed as `common.stats` is, in the order of a table's columns."""
    extra = numbers.signed(monster.extra_health) if monster.extra_health else ""
    return {
        "hit_dice": f"{monster.hit_dice}{extra}",
        "ac": words.text(monster.ac),
        "thac0": words.text(monster_thac0(book, monster)),
        "damage": monster_damage(monster, words),
        "move": monster_move(monster, words),
        "saves": numbers.slashed(monster_saves(book, monster).values()),
        "morale": words.text(monster.morale),
        "xp": words.text(monster.xp),
    }


class StatBlock(NamedTuple):
    """All that a referee needs to run a monster. `figures` are keyed by their printed labels."""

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
    figures = monster_figures(monster, book, words) | {"move": move_in_a_round(monster, book, words)}
    stats = ("ac", "hit_dice", "thac0", "damage", "move", "morale", "xp")
    labelled = {words.say(f"common.stats.{stat}"): figures[stat] for stat in stats}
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


def move_in_a_round(monster: Monster, book: Rulebook, words: Wording) -> str:
    """The monster's speeds for a round of a fight. The rules list them by the turn."""
    pace = book.exploration.movement[0]
    share = pace.per_round / max(1, pace.per_turn)
    slowed = monster.but(move=round(monster.move * share), fly=monster.fly and round(monster.fly * share))
    return words.say("packet.bestiary.move", move=monster_move(slowed, words))


def describe_band(band: Band, book: Rulebook, words: Wording) -> BandText:
    monster, count = book.monsters[band.monster], len(band.health)
    damage = monster_damage(monster, words)
    stats = [words.say("packet.key.stats", ac=monster.ac, thac0=monster_thac0(book, monster), damage=damage)]
    stats += monster_in_brief(monster, words)
    name = words.say("packet.key.band", monsters=monster_name(band.monster, words, count), n=count)
    return BandText(band.monster, name, "; ".join(stats), band.health)
