"""A packet as it is saved."""

from typing import Literal

from pydantic import Field

from circumrules.dungeon.model import Dungeon, Key
from circumrules.packet.forecast.summary import Forecast
from circumrules.result import Options, Result
from circumrules.rules.characters import Character
from circumrules.rules.stocking import Pace
from circumrules.town.model import Town


class PacketOptions(Options):
    """A rolled packet's `level` is a number: `auto` is replaced by the level that was found."""

    rooms: int | None = None
    pace: Pace = "one-shot"
    level: int | Literal["auto"] = 6
    party: int = 5
    key: Key = "rooms"
    story: str | None = None
    origins: bool = False
    town: bool = False


class Packet(Result):
    kind: Literal["packet"] = "packet"
    options: PacketOptions
    party: tuple[Character, ...] = Field(min_length=1)
    dungeon: Dungeon
    forecast: Forecast | None
    town: Town | None = None
