"""The figures for what a pre-rolled character buys and is given."""

from pydantic import NonNegativeInt, PositiveInt

from circumrules.rules.bounds import Count, PositiveCount
from circumrules.rules.record import Record, Roll
from circumrules.rules.references import ClassId, ItemId, MonsterId, RaceId, SpellId, WareId, WeaponId


class Supplies(Record):
    potion: ItemId
    potions_each: Count
    scroll: ItemId
    scrolls_against: dict[MonsterId, tuple[SpellId, ...]]
    fee_per_level: Roll


class StandIns(Record):
    races: tuple[RaceId, ...] = ()
    classes: tuple[ClassId, ...] = ()
    weapons: tuple[WeaponId, ...] = ()


class Outfitting(Record):
    silver_from_level: int
    magic_from_level: int
    magic_bonus: PositiveInt
    spare_spells: NonNegativeInt
    fallback_weapon: WeaponId
    silver_weapon: WeaponId
    ring: ItemId
    spell_book: WareId
    necessities: dict[WareId, PositiveCount]
    lantern_from_gp: int
    lantern: dict[WareId, PositiveCount]
    torches: dict[WareId, PositiveCount]
    extras: tuple[WareId, ...]
    extras_each: NonNegativeInt
    first_spells: tuple[SpellId, ...]
    prepared_twice: tuple[SpellId, ...]
    guests: StandIns = StandIns()
    supplies: Supplies
