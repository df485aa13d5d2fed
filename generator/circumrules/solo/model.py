"""A solo kit as it is saved."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from circumrules.dungeon.model import Ruler
from circumrules.packet.difficulty.model import Headcount
from circumrules.result import Options, Result
from circumrules.rules.characters import Character
from circumrules.rules.record import Record
from circumrules.rules.references import MonsterId, worded_in


class SoloOptions(Options):
    level: PositiveInt = 6
    party: PositiveInt = 5
    origins: bool = False


class Errand(Record):
    """A row of each errand table, the days of road each way, and the fee in gp."""

    patron: Annotated[str, worded_in("solo.tables.patron.rows")]
    aim: Annotated[str, worded_in("solo.tables.aim.rows")]
    place: Annotated[str, worded_in("solo.tables.place.rows")]
    days: PositiveInt
    fee: NonNegativeInt


class Foes(Record):
    """For a party of a low level: the band that stands for each monster of the tables, and each boss."""

    bands: dict[MonsterId, Headcount]
    bosses: tuple[Ruler, ...]


class SoloKit(Result):
    kind: Literal["solo"] = "solo"
    options: SoloOptions
    errand: Errand
    party: tuple[Character, ...] = Field(min_length=1)
    foes: Foes | None = None
