"""A referee's own map, as it is read and as it is saved."""

from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from circumrules.dungeon.plans.model import RoomPlan
from circumrules.rules.record import Record
from circumrules.rules.setting.stories import ROLES

FEWEST_OWN_ROOMS, MOST_OWN_ROOMS = len(ROLES), 60


class Picture(Record):
    """`data` is the file in Base64, cut into pieces. Its size is in pixels."""

    format: Literal["png", "jpeg"]
    size: tuple[PositiveInt, PositiveInt]
    data: tuple[Annotated[str, Field(pattern="^[A-Za-z0-9+/=]*$")], ...]


class OwnMap(Record):
    """What is printed on the map's page. The rest is in each room's `own`."""

    caption: str = ""
    picture: Picture | None = None


class MapFile(Record):
    """What a file gives. `rooms` are in order of play: the way in is first, and the finale is last."""

    title: str
    map: OwnMap
    rooms: tuple[RoomPlan, ...]
    notes: dict[int, str] = {}


def count_fault(rooms: int) -> str | None:
    if FEWEST_OWN_ROOMS <= rooms <= MOST_OWN_ROOMS:
        return None
    cure = "Add some." if rooms < FEWEST_OWN_ROOMS else "Split it, and make a packet of each part."
    return f"a map needs from {FEWEST_OWN_ROOMS} to {MOST_OWN_ROOMS} rooms, and this has {rooms}. {cure}"
