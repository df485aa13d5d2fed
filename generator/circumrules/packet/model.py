"""A packet as it is saved."""

from typing import Literal, Self

from pydantic import Field, field_validator, model_validator
from pydantic.json_schema import SkipJsonSchema

from circumrules.characters.model import PartyOptions
from circumrules.dungeon.model import Dungeon, Key
from circumrules.dungeon.own_map.model import MapFile
from circumrules.packet.difficulty.model import Fitting
from circumrules.packet.forecast.summary import Forecast
from circumrules.packet.sequel_model import Before, Sequel
from circumrules.result import Result
from circumrules.rules.characters import Character
from circumrules.rules.references import KeyedError
from circumrules.rules.setting.fitting import Difficulty
from circumrules.rules.stocking import Pace
from circumrules.town.model import Town


class PacketOptions(PartyOptions):
    """A rolled packet's `level` is a number: `auto` is replaced by the level that was found.

    With no `difficulty`, a one-shot that is stocked in advance is fair, and any other packet is as rolled.
    """

    rooms: int | None = None
    pace: Pace = "one-shot"
    level: int | Literal["auto"] = 6
    party: int = 5
    key: Key = "rooms"
    story: str | None = None
    difficulty: Difficulty | None = None
    hours: float | None = None
    origins: bool = False
    town: bool = False
    before: SkipJsonSchema[Before | None] = Field(default=None, exclude=True)
    # Once it is stocked, the dungeon holds it.
    map: SkipJsonSchema[MapFile | None] = Field(default=None, exclude=True)


class Packet(Result):
    kind: Literal["packet"] = "packet"
    options: PacketOptions
    party: tuple[Character, ...] = Field(min_length=1)
    dungeon: Dungeon
    forecast: Forecast | None
    fitting: Fitting | None = None
    town: Town | None = None
    sequel: Sequel | None = None

    @model_validator(mode="after")
    def _has_the_patrons_place(self) -> Self:
        if self.sequel and self.town and self.sequel.patron_place > (count := len(self.town.places)):
            raise KeyedError(f"the town’s places are 1 to {count}", "sequel", "patron_place")
        return self

    @model_validator(mode="after")
    def _has_the_fitted_rooms(self) -> Self:
        for change in self.fitting.changes if self.fitting else ():
            if change.room not in self.dungeon.numbers:
                raise KeyedError(f"there is no room {change.room}", "fitting", "changes")
        return self

    @field_validator("options")
    @classmethod
    def _is_as_rolled_unless_it_says(cls, options: PacketOptions) -> PacketOptions:
        return options.but(difficulty=options.difficulty or "as-rolled")
