"""Monsters, and the health rule that they share with ordinary people."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from circumrules.dice import parse_dice
from circumrules.rules.bounds import RolledCount
from circumrules.rules.record import Origin, Record, Roll
from circumrules.rules.references import MonsterId, refers_to

# What a weapon is, or what a monster needs: each serves wherever the one before it does.
Means = Literal["any", "silver", "magic"]
_POTENCY = {"any": 0, "silver": 1, "magic": 2}


class Monster(Record):
    hit_dice: int = Field(ge=1, le=100)
    extra_health: int = Field(default=0, ge=-100, le=1000)
    ac: int
    attacks: tuple[Roll, ...] = Field(min_length=1, max_length=20)
    move: NonNegativeInt = 120
    fly: PositiveInt | None = None
    morale: int = 8
    save_level: PositiveInt | None = None
    xp: NonNegativeInt = 0
    number: RolledCount = parse_dice("1d6")
    hoard: Annotated[str, refers_to("treasure.hoards")] | None = None
    undead: bool = False
    harmed_by: Means = "any"
    halves: Literal["silver", "all"] | None = None
    acts_last: bool = False
    paralysis_turns: Roll | None = None
    drains: NonNegativeInt = 0
    saps: Roll | None = None
    dread_rounds: Roll | None = None
    rots: bool = False
    regenerates: NonNegativeInt = 0
    gaze_modifier: int | None = None
    charm_rounds: Roll | None = None
    flees_to_coffin: bool = False
    origin: Origin = "base"

    def is_harmed_by(self, means: Means) -> bool:
        return _POTENCY[means] >= _POTENCY[self.harmed_by]

    def damage_from(self, damage: int, means: Means) -> int:
        if not self.is_harmed_by(means):
            return 0
        return (damage + 1) // 2 if self.halves in ("all", means) else damage


class Band(Record):
    """Monsters of one kind, each with its rolled health."""

    monster: MonsterId
    health: tuple[PositiveInt, ...] = Field(min_length=1)
