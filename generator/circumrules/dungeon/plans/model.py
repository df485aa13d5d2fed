"""A floor plan. Units are 10 ft squares; x runs east and y runs south."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from circumrules.rules.record import Record
from circumrules.rules.setting.rooms import FixtureKind, Shape

Coordinate = Annotated[float, Field(ge=-5000, le=5000)]
Extent = Annotated[float, Field(gt=0, le=200)]
Point = tuple[Coordinate, Coordinate]
Side = Literal["north", "east", "south", "west"]
Spot = Literal[
    "centre", "north", "east", "south", "west", "north-east", "north-west", "south-east", "south-west"
]
Door = Literal["open", "door", "locked", "grate", "secret", "stairs"]

OUTSIDE = 0
FEET_TO_A_SQUARE = 10
# In squares. A level is laid out under 40 across; much more than this would take minutes to draw.
WIDEST_LEVEL = 70


class Exit(Record):
    """A way out, through the wall at `at`. The middle line of its corridor goes on through `corridor`."""

    to: NonNegativeInt
    door: Door
    side: Side
    at: Point
    corridor: Annotated[tuple[Point, ...], Field(min_length=1)]
    key_in: PositiveInt | None = None


class Fixture(Record):
    """Something drawn in a room. `spot` is where the key says that it is.

    It covers `size`, east-west by north-south, around `at`. Columns stand at `posts`, and `size` is of one.
    """

    kind: FixtureKind | Literal["pit"]
    spot: Spot
    at: Point
    size: tuple[Extent, Extent]
    facing: Side = "south"
    posts: tuple[Point, ...] = ()
    corridor_to: PositiveInt | None = None


class Stretch(Record):
    """One square of corridor, with the door that hangs in it. `floor` is two opposite corners."""

    at: Point
    floor: tuple[Point, Point]
    door: Door = "open"
    facing: Side = "south"
    leads: Literal["on", "out", "down"] = "on"


class Tracing(Record):
    """What a map that was drawn elsewhere has in a room and near it. `water` is the middles of squares."""

    stretches: tuple[Stretch, ...] = ()
    water: tuple[Point, ...] = ()
    columns: Fixture | None = None


class OwnRoom(Record):
    """A room of a referee's own map."""

    name: str = ""
    text: str = ""
    tracing: Tracing | None = None


class RoomPlan(Record):
    number: PositiveInt
    level: PositiveInt
    shape: Shape
    size: tuple[PositiveInt, PositiveInt]
    outline: Annotated[tuple[Point, ...], Field(min_length=3)]
    exits: tuple[Exit, ...]
    fixtures: tuple[Fixture, ...] = ()
    own: OwnRoom | None = None

    @property
    def tracing(self) -> Tracing | None:
        return self.own.tracing if self.own else None

    @property
    def is_to_scale(self) -> bool:
        """If not, its outline is only a box of a diagram, and its size and sides mean nothing."""
        return self.own is None or self.own.tracing is not None

    @property
    def has_own_words(self) -> bool:
        return bool(self.own and (self.own.name or self.own.text))
