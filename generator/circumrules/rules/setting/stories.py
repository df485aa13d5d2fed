"""Stories. Nearly all of one is wording; here is only what the dice and the map must know."""

from typing import Literal, Self, get_args

from pydantic import Field, model_validator

from circumrules.rules.record import Origin, Record
from circumrules.rules.references import MonsterId
from circumrules.rules.setting.covers import Cover
from circumrules.rules.setting.rooms import FixtureKind, PlanFamily, RoomSize

# The rooms that every telling of a story has, and so the only ones that its other texts may name.
Role = Literal["entrance", "figure", "first-camp", "second-camp", "finale"]
ROLES: tuple[Role, ...] = get_args(Role)
Camp = Literal["first", "second"]
CAMPS: tuple[Camp, ...] = get_args(Camp)


class StoryRoom(Record):
    """One without a `role` is used if the dice choose it, about as far in as its `depth` says.

    It has a `camp` if what a band does there would suit only that one.
    """

    role: Role | None = None
    camp: Camp | None = None
    depth: Literal["outer", "middle", "inner"] = "middle"
    size: RoomSize = "middling"
    fixtures: tuple[FixtureKind, ...] = Field(default=(), max_length=4)


class Story(Record):
    """`rulers` gives each possible ruler's monster. A story with `rooms` has camps, a figure and a clock."""

    kind: Literal["cult", "fallen", "other"] = "other"
    plan: PlanFamily = "temple"
    cover: Cover | None = None
    rulers: dict[str, MonsterId] = {}
    rooms: dict[str, StoryRoom] = {}
    # Plain rooms that would repeat one of its own, or contradict it.
    without: tuple[str, ...] = ()
    # Its people's first names in English, which no rolled character is given.
    cast: tuple[str, ...] = ()
    origin: Origin = "addition"

    @model_validator(mode="after")
    def _has_a_room_for_each_role(self) -> Self:
        for role in ROLES if self.rooms else ():
            if (count := sum(room.role == role for room in self.rooms.values())) != 1:
                raise ValueError(f'exactly one of "rooms" must have the role "{role}", not {count}')
        return self

    def room_with(self, role: Role) -> str:
        return next(id_ for id_, room in self.rooms.items() if room.role == role)
