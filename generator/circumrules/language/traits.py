"""What the figures of a class, a monster or a wound mean, in words."""

from circumrules.language import numbers
from circumrules.language.wording import Wording
from circumrules.rules.classes import CharacterClass
from circumrules.rules.monsters import Monster
from circumrules.rules.record import Gender, at_least
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.wounds import WoundTableId


def gendered_name(key: str, gender: Gender, words: Wording) -> str:
    """A race's or class's name, in the woman's form where the language has one."""
    return words.say(f"{key}.female" if gender == "f" and words.has(f"{key}.female") else key)


def class_traits(
    class_: CharacterClass, book: Rulebook, words: Wording, level: int | None = None
) -> list[str]:
    """All of a class's abilities or, given a level, those that it has by then."""

    def say(key: str, **values: object) -> str:
        return words.say(f"traits.class.{key}", **values)

    def reached(from_level: int | None) -> bool:
        return from_level is not None and (level is None or level >= from_level)

    if level is None:
        attacks = [say("more_attacks", level=start, n=n) for start, n in class_.attacks.items() if n > 1]
    else:
        attacks = [say("attacks", n=n)] if (n := at_least(class_.attacks, level)) > 1 else []
    hiding, thief = class_.hiding, class_.thief_skills
    traits = [
        class_.strength_adds_damage and say("strength_adds_damage"),
        *attacks,
        class_.second_weapon_penalty is not None and say("second_weapon", n=class_.second_weapon_penalty),
        class_.missile_bonus and say("missile_bonus", n=class_.missile_bonus),
        class_.initiative_bonus and say("initiative_bonus", n=class_.initiative_bonus),
        hiding and say("hiding", outdoors=hiding.outdoors_percent, underground=hiding.underground_in_6),
        class_.casts_spells and say("casts_spells"),
        reached(class_.makes_items_from) and say("makes_items", level=class_.makes_items_from),
        thief and say("backstab"),
        thief and reached(book.thief.read_languages.level) and say("read_languages"),
        thief and reached(book.thief.use_scrolls.level) and say("use_scrolls"),
        _arms(class_, words),
    ]
    return [trait for trait in traits if isinstance(trait, str)]


def _arms(class_: CharacterClass, words: Wording) -> str:
    def limit(kind: str, wares: tuple[str, ...]) -> str:
        return words.say(
            f"traits.class.{kind}", list=", ".join(words.say(f"equipment.{id_}") for id_ in wares)
        )

    weapons = limit("weapons", class_.weapons) if class_.weapons else words.say("traits.class.any_weapon")
    if class_.armour:
        armour = limit("armour", class_.armour)
    else:
        armour = words.say("traits.class.any_armour" if class_.armour is None else "traits.class.no_armour")
    shield = words.say("traits.class.shield" if class_.shield else "traits.class.no_shield")
    return f"{weapons} {armour} {shield}"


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
        "rots": (monster.rots, {}),
        "gaze": (monster.gaze_modifier is not None, {"n": monster.gaze_modifier}),
        "regenerates": (monster.regenerates, {"n": monster.regenerates}),
        "acts_last": (monster.acts_last, {}),
    }
    group = "traits.monster.brief" if brief else "traits.monster"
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


def hit_dice(monster: Monster) -> str:
    return f"{monster.hit_dice}{numbers.signed(monster.extra_health) if monster.extra_health else ''}"


def reaction_bands(book: Rulebook, words: Wording) -> list[str]:
    """As in "3–5 indifferent"."""
    starts = sorted(book.combat.reactions)
    ends = [*(start - 1 for start in starts[1:]), book.combat.reaction_dice.highest]
    spans = (f"{start}–{end}" if end > start else str(start) for start, end in zip(starts, ends, strict=True))
    names = (words.say(f"common.reactions.{book.combat.reactions[start]}") for start in starts)
    return [f"{span}\u00a0{name}" for span, name in zip(spans, names, strict=True)]


def wound_rows(book: Rulebook, words: Wording, table: WoundTableId | None = None) -> dict[int, str]:
    """Each row's effect, for the table in use unless another is named."""
    table = table or book.wounds_in_use
    rows = sorted(book.wounds[table].rows.items())
    return {row: words.say(f"wounds.{table}.rows.{row}", **dict(effect)) for row, effect in rows}
