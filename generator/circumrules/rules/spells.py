"""The magic-user's spells, and how they grow with the caster's level."""

from dataclasses import replace
from typing import Literal

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt

from circumrules.dice import Dice
from circumrules.rules.bounds import PositiveCount
from circumrules.rules.record import Origin, Record, Roll

Figure = int | Roll
Reach = Literal["self", "touch", "unlimited"]
Lasting = Literal[
    "instant",
    "permanent",
    "concentration",
    "special",
    "until-attack",
    "until-dispelled",
    "until-done",
    "until-touched",
]


class Range(Record):
    ft: NonNegativeInt = 0
    per_level: NonNegativeFloat = 0

    def at(self, caster_level: int) -> int:
        return self.ft + int(self.per_level * caster_level)


class Duration(Record):
    base: Roll = Dice(())
    per_level: NonNegativeInt = 0
    unit: Literal["rounds", "turns", "days"] = "turns"

    def at(self, caster_level: int) -> Dice:
        return self.base + self.per_level * caster_level


class Volley(Record):
    """`first` missiles, and `more` for every so many of the caster's levels."""

    first: PositiveCount
    more: PositiveCount
    every_levels: PositiveInt


class Spell(Record):
    """`figures` fill the blanks of the effect's wording, and `origin` is the effect's."""

    level: PositiveCount
    range: Range | Reach
    duration: Duration | Lasting
    damage: Roll | None = None
    damage_per_level: Roll | None = None
    volley: Volley | None = None
    figures: dict[str, Figure] = {}
    origin: Origin = "base"

    def missiles(self, caster_level: int) -> int:
        if self.volley is None:
            return 1
        return self.volley.first + self.volley.more * (caster_level // self.volley.every_levels)

    def damage_at(self, caster_level: int) -> Dice | None:
        """What one missile or one blast does."""
        if (each := self.damage_per_level) is None:
            return self.damage
        terms = tuple(replace(term, count=term.count * caster_level) for term in each.terms)
        return Dice(terms, each.plus * caster_level)


class Spells(Record):
    """`slots` are by caster level, from spell level 1 up; `starting_book` counts spells by their level."""

    slots: dict[int, tuple[PositiveCount, ...]] = Field(min_length=1)
    starting_book: dict[int, PositiveInt]
    spells: dict[str, Spell]

    def of_level(self, spell_level: int) -> tuple[str, ...]:
        return tuple(spell_id for spell_id, spell in self.spells.items() if spell.level == spell_level)

    def lowest_caster_level(self, spell_level: int) -> int:
        able = (level for level, slots in self.slots.items() if len(slots) >= spell_level)
        return min(able, default=max(self.slots))
