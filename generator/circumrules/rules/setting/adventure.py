"""The figures for spreading a story through a dungeon. `content/rules/adventure.yaml` explains each."""

from math import ceil
from typing import Literal

from pydantic import Field, PositiveFloat, PositiveInt

from circumrules.rules.bounds import Count, InSix, PositiveCount
from circumrules.rules.record import Record, Roll


class Clock(Record):
    turns_per_room: float = Field(gt=0, le=100)
    most_boxes: PositiveCount
    fight_boxes: Count
    trick_boxes: Count
    noise_boxes: Count

    def boxes(self, rooms: int, steps: int) -> tuple[int, int]:
        """How many boxes each step has, and how many turns a box stands for."""
        turns = max(1, round(rooms * self.turns_per_room / steps))
        turns_per_box = ceil(turns / self.most_boxes)
        return round(turns / turns_per_box), turns_per_box


class Hazards(Record):
    slight: Roll
    light: Roll
    heavy: Roll
    grave: Roll


class Bystander(Record):
    ac: int
    health: PositiveInt
    save: int


class Adventure(Record):
    story_rooms_percent: Count
    prize_elsewhere_in_6: InSix
    fewest_rumours: Count
    sketched_rooms: int = Field(ge=0, le=5)
    chamber_feet: PositiveInt
    deadly_deaths: PositiveFloat
    most_damage_to_ruler: int
    curse_turns: int
    ruled_finds: dict[Literal["wish", "polymorph"], tuple[str, ...]]
    needless_spells: tuple[str, ...]
    bystander: Bystander
    clock: Clock
