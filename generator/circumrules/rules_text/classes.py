"""What the figures of a class mean, in words."""

from circumrules.language.wording import Wording
from circumrules.rules.classes import CharacterClass
from circumrules.rules.record import Gender, at_least
from circumrules.rules.rulebook import Rulebook


def gendered_name(key: str, gender: Gender, words: Wording) -> str:
    """A race's or class's name, in the woman's form where the language has one."""
    return words.say(f"{key}.female" if gender == "f" and words.has(f"{key}.female") else key)


def class_traits(
    class_: CharacterClass, book: Rulebook, words: Wording, level: int | None = None
) -> list[str]:
    """All of a class's abilities or, given a level, those that it has by then."""
    return [text for _, text in keyed_class_traits(class_, book, words, level)]


def keyed_class_traits(
    class_: CharacterClass, book: Rulebook, words: Wording, level: int | None = None
) -> list[tuple[str, str]]:
    """Each ability's key and its words. The last is `arms`."""

    def say(key: str, **values: object) -> tuple[str, str]:
        return key, words.say(f"traits.class.{key}", **values)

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
        ("arms", " ".join(arms(class_, words))),
    ]
    return [trait for trait in traits if isinstance(trait, tuple)]


def arms(class_: CharacterClass, words: Wording) -> tuple[str, str, str]:
    """A sentence each on weapons, armour and the shield."""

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
    return weapons, armour, shield


def thief_chances(level: int, book: Rulebook, words: Wording) -> dict[str, str]:
    """A thief's chances at a level, by each skill's printed name."""
    chances = {skill: words.say("common.percent", n=n) for skill, n in book.thief.percent_at(level).items()}
    chances["hear-noise"] = words.say("common.in_6", n=book.thief.hear_noise_at(level))
    return {words.say(f"common.skills.{skill}"): chance for skill, chance in chances.items()}
