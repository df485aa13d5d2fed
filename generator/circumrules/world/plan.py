"""A temple's floor plan. Units are 10 ft squares; x runs east and y runs south."""

from typing import Literal

from pydantic import NonNegativeInt, PositiveInt

from circumrules.rules.record import Record
from circumrules.rules.setting.rooms import FixtureKind, Shape

Point = tuple[float, float]
Side = Literal["north", "east", "south", "west"]
Spot = Literal[
    "centre", "north", "east", "south", "west", "north-east", "north-west", "south-east", "south-west"
]
Door = Literal["open", "door", "locked", "grate", "secret", "stairs"]

OUTSIDE = 0


class Exit(Record):
    to: NonNegativeInt
    door: Door
    side: Side
    at: Point


class Fixture(Record):
    """Something drawn in a room. `spot` is where the key says that it is."""

    kind: FixtureKind | Literal["pit"]
    spot: Spot
    at: Point
    corridor_to: PositiveInt | None = None


class RoomPlan(Record):
    number: PositiveInt
    level: PositiveInt
    shape: Shape
    size: tuple[PositiveInt, PositiveInt]
    outline: tuple[Point, ...]
    exits: tuple[Exit, ...]
    fixtures: tuple[Fixture, ...] = ()
