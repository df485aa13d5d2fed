"""Races, classes, monsters and spells, listed from the data so that a project's own appear too."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from markupsafe import Markup

from circumrules.language import numbers
from circumrules.language.phrase import capitalise
from circumrules.language.wording import Wording
from circumrules.rules.abilities import Scores
from circumrules.rules.classes import CharacterClass
from circumrules.rules.record import Origin
from circumrules.rules.rulebook import Rulebook
from circumrules.rules_text.classes import arms, keyed_class_traits, thief_chances
from circumrules.rules_text.monsters import (
    monster_figures,
    monster_traits,
    what_harms,
)
from circumrules.rules_text.spells import SpellText, describe_spell

_QUOTED_BY_ENTRIES = ("thief", "saves", "combat", "health")
# The abilities that the author gives a class. It keeps its others from the base game.
_HOUSE_TRAITS = ("strength_adds_damage", "second_weapon")


class Listing(NamedTuple):
    """An entry for a race, a class or a monster. `facts` are keyed by their printed labels."""

    anchor: str
    name: str
    origin: Origin
    text: str
    facts: Mapping[str, str]
    traits: Iterable[str] = ()
    # Those that are not the author's, in an entry that is.
    trait_origins: Mapping[str, Origin] = {}


class SpellListing(NamedTuple):
    anchor: str
    origin: Origin
    text: SpellText


def marked(
    entries: Callable[[Rulebook, Wording], Iterator[Listing]], book: Rulebook, words: Wording
) -> list[Listing]:
    """An entry is also a project's if it quotes a figure that the project changed elsewhere in the rules."""
    theirs = list(entries(book, words))
    if book.unchanged is None:
        return theirs
    # Only the figures go back to ours: a new name changes no rule, and nor does another entry.
    ours = book.but(**{part: getattr(book.unchanged, part) for part in _QUOTED_BY_ENTRIES})
    return [
        entry if entry == plain else entry._replace(origin="project")
        for entry, plain in zip(theirs, entries(ours, words.with_rules(ours)), strict=True)
    ]


def races(book: Rulebook, words: Wording) -> Iterator[Listing]:
    for race_id, race in book.races.items():
        adjustments = (
            f"{_short(ability, words)} {numbers.signed(n)}" for ability, n in race.adjustments.items()
        )
        bonuses = (
            f"{words.say(f'common.saves.{save}')} {numbers.signed(n)}" for save, n in race.save_bonus.items()
        )
        facts = {
            "site.facts.needs": _needs(race.needs, words),
            "site.facts.adjustments": ", ".join(adjustments),
            "common.stats.saves": ", ".join(bonuses),
            "site.facts.classes": _links("classes", filter(race.allows, book.classes), words),
        }
        yield _entry("races", race_id, race.origin, facts, (), words)


def classes(book: Rulebook, words: Wording) -> Iterator[Listing]:
    for class_id, class_ in book.classes.items():
        open_to = (race_id for race_id, race in book.races.items() if race.allows(class_id))
        facts = {
            "site.facts.needs": _needs(class_.needs, words),
            "site.facts.prime": ", ".join(_short(ability, words) for ability in class_.prime),
            "site.facts.good_save": words.say(f"common.saves.{class_.good_save}"),
            "site.facts.first_health": words.text(class_.health),
            "site.facts.health_die": words.text(class_.health_die),
            "site.facts.races": _links("races", open_to, words),
        }
        skills = [("skills", _thief_skills(book, words))] if class_.thief_skills else []
        traits: dict[str, Origin] = {}
        for key, text in [*skills, *keyed_class_traits(class_, book, words)]:
            if key == "arms" and class_.origin == "house" and class_.progression != class_id:
                traits |= _arms_of_a_new_class(class_, words)
            else:
                traits[text] = "house" if key in _HOUSE_TRAITS else "base"
        entry = _entry("classes", class_id, class_.origin, facts, list(traits), words)
        yield entry._replace(
            trait_origins={text: whose for text, whose in traits.items() if whose != "house"}
        )


def _arms_of_a_new_class(class_: CharacterClass, words: Wording) -> dict[str, Origin]:
    """The author gives it its weapons, and may forbid it armour. Whether that forbids a shield, we ruled."""
    weapons, armour, shield = arms(class_, words)
    if class_.armour is None:
        return {weapons: "house", f"{armour} {shield}": "base"}
    return {f"{weapons} {armour}": "house", shield: "ruling"}


def monsters(book: Rulebook, words: Wording) -> Iterator[Listing]:
    for monster_id, monster in book.monsters.items():
        figures = monster_figures(monster, book, words)
        stats = ("ac", "hit_dice", "thac0", "damage", "saves", "move", "morale")
        facts = {f"common.stats.{stat}": figures[stat] for stat in stats} | {
            "site.facts.number": words.text(monster.number),
            "common.stats.xp": figures["xp"],
            "site.facts.hoard": monster.hoard or "",
        }
        traits = [what_harms(monster, words), *monster_traits(monster, words)]
        yield _entry("monsters", monster_id, monster.origin, facts, traits, words)


def spells(book: Rulebook, words: Wording) -> dict[int, list[SpellListing]]:
    """By level, and within a level by name."""
    by_level: dict[int, list[SpellListing]] = {}
    for spell_id, spell in book.spells.spells.items():
        line = SpellListing(spell_id, spell.origin, describe_spell(spell_id, book, words))
        by_level.setdefault(spell.level, []).append(line)
    return {
        level: sorted(by_level[level], key=lambda line: words.conventions.sort_key(line.text.name.lower()))
        for level in sorted(by_level)
    }


def _entry(
    group: str, id_: str, origin: Origin, facts: Mapping[str, str], traits: Iterable[str], words: Wording
) -> Listing:
    key = f"{group}.{id_}"
    text = words.say_if_any(f"{key}.text")
    ability = [words.say(f"{key}.ability")] if words.has(f"{key}.ability") else []
    shown = {words.say(label): fact for label, fact in facts.items() if fact}
    return Listing(id_, capitalise(words.say(key)), origin, text, shown, [*ability, *traits])


def _thief_skills(book: Rulebook, words: Wording) -> Markup:
    anchor, lead = words.say("site.thief_skills.anchor"), words.say("site.thief_skills")
    skills = ", ".join(thief_chances(1, book, words)).lower()
    return Markup('<a href="classes.html#{}">{}</a>: {}.').format(anchor, lead, skills)


def _short(ability: str, words: Wording) -> str:
    return words.say(f"common.abilities.{ability}.short")


def _needs(needs: Scores, words: Wording) -> str:
    return ", ".join(f"{_short(ability, words)} {least}+" for ability, least in needs.items())


def _links(group: str, ids: Iterable[str], words: Wording) -> Markup:
    link = Markup('<a href="{}.html#{}">{}</a>')
    return Markup(", ").join(link.format(group, id_, words.say(f"{group}.{id_}")) for id_ in ids)
