"""A packet as it is saved."""

from typing import Literal

from pydantic import Field, field_validator

from circumrules.dungeon.model import Dungeon, Key
from circumrules.packet.difficulty.model import Fitting
from circumrules.packet.forecast.summary import Forecast
from circumrules.result import Options, Result
from circumrules.rules.characters import Character
from circumrules.rules.setting.fitting import Difficulty
from circumrules.rules.stocking import Pace
from circumrules.town.model import Town


class PacketOptions(Options):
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


class Packet(Result):
    kind: Literal["packet"] = "packet"
    options: PacketOptions
    party: tuple[Character, ...] = Field(min_length=1)
    dungeon: Dungeon
    forecast: Forecast | None
    fitting: Fitting | None = None
    town: Town | None = None

    @field_validator("options")
    @classmethod
    def _is_as_rolled_unless_it_says(cls, options: PacketOptions) -> PacketOptions:
        return options.but(difficulty=options.difficulty or "as-rolled")
