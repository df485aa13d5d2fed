"""The base game's figures for combat and exploration."""

from typing import Annotated

from pydantic import Field, PositiveInt

from circumrules.rules.bounds import InSix, PositiveCount, rolls_within
from circumrules.rules.record import Record, Roll
from circumrules.rules.references import worded_in
from circumrules.rules.saving_throws import on_d20

# The armour classes that an attack row lists, worst first.
ARMOUR_CLASSES = tuple(range(9, -4, -1))


def roll_to_hit(thac0: int, ac: int, bonus: int = 0) -> int:
    return on_d20(thac0 - ac - bonus)


class Combat(Record):
    round_seconds: PositiveInt
    initiative: Roll
    surprise_in_6: InSix
    encounter_distance: Roll
    ordinary_thac0: int
    monster_thac0: dict[int, int] = Field(min_length=1)
    morale_dice: Roll
    fearless_morale: int
    reaction_dice: Annotated[Roll, rolls_within(1, 100)]
    reactions: dict[int, Annotated[str, worded_in("common.reactions")]] = Field(min_length=1)


class Movement(Record):
    up_to_lb: int
    per_turn: int
    per_round: int


class Pits(Record):
    springs_in_6: InSix
    depth_feet: int
    fall: Roll
    spikes: Roll
    spike_damage: Roll


class Exploration(Record):
    turn_minutes: PositiveInt
    movement: tuple[Movement, ...] = Field(min_length=1)
    coins_per_lb: PositiveInt
    rest_after_turns: PositiveCount
    unrested_penalty: int
    find_trap_in_6: InSix
    find_secret_door_in_6: InSix
    listen_in_6: InSix
    force_door_in_6: InSix
    light_feet: int
    torch_turns: PositiveCount
    lantern_turns: int
    xp_per_gp: int
    pits: Pits

    def movement_under(self, load: float) -> Movement:
        return next((row for row in self.movement if load <= row.up_to_lb), self.movement[-1])
