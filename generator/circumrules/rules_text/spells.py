"""A spell in words, for any caster or for one of a given level."""

from typing import NamedTuple

from circumrules.language.wording import Wording
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.spells import Duration, Range, Spell


class SpellText(NamedTuple):
    name: str
    range: str
    duration: str
    effect: str


def describe_spell(
    spell_id: str, book: Rulebook, words: Wording, caster_level: int | None = None
) -> SpellText:
    spell = book.spells.spells[spell_id]
    return SpellText(
        name=words.say(f"spells.{spell_id}.name"),
        range=_range(spell.range, words, caster_level),
        duration=_duration(spell.duration, words, caster_level),
        effect=words.say(f"spells.{spell_id}.effect", **_figures(spell, words, caster_level)),
    )


def _range(reach: Range | str, words: Wording, caster_level: int | None) -> str:
    if isinstance(reach, str):
        return words.say(f"magic.range.{reach}")
    if caster_level or not reach.per_level:
        return words.say("magic.range.ft", n=reach.at(caster_level or 0))
    growth = words.say("magic.per_level", amount=words.say("magic.range.ft", n=reach.per_level))
    return f"{reach.ft} + {growth}" if reach.ft else growth


def _duration(lasting: Duration | str, words: Wording, caster_level: int | None) -> str:
    if isinstance(lasting, str):
        return words.say(f"magic.duration.{lasting}")
    unit = f"magic.duration.{lasting.unit}"
    if caster_level or not lasting.per_level:
        return words.say(unit, n=lasting.at(caster_level or 0))
    if not lasting.base.highest:
        return words.say("magic.per_level", amount=words.say(unit, n=lasting.per_level))
    return f"{words.say(unit, n=lasting.base)} + {words.say('magic.per_level', amount=lasting.per_level)}"


def _figures(spell: Spell, words: Wording, caster_level: int | None) -> dict[str, object]:
    figures: dict[str, object] = dict(spell.figures)
    if damage := spell.damage_at(caster_level or 1):
        grows = spell.damage_per_level and not caster_level
        figures["damage"] = words.say("magic.per_level", amount=damage) if grows else damage
    if spell.volley:
        in_general = words.say("magic.volley", volley=spell.volley)
        figures["missiles"] = spell.missiles(caster_level) if caster_level else in_general
    return figures
