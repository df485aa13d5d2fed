"""The families of floor plan."""

from circumrules.dice import Stream
from circumrules.dungeon.plans import levels
from circumrules.dungeon.plans.model import RoomPlan
from circumrules.rules.setting.rooms import PlanFamily


def lay_out(family: PlanFamily, rooms: int, stream: Stream, *, finale: bool) -> tuple[RoomPlan, ...]:
    return levels.lay_out(rooms, stream, finale=finale)
