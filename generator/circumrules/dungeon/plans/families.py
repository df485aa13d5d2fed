"""The families of floor plan."""

from collections.abc import Mapping

from circumrules.dice import Stream
from circumrules.dungeon.plans import barrows, caves, cellars, fort, mine, palace, temple, town
from circumrules.dungeon.plans.levels import Family, lay_out_levels
from circumrules.dungeon.plans.model import RoomPlan
from circumrules.rules.setting.rooms import PlanFamily

FAMILIES: Mapping[PlanFamily, Family] = {
    "temple": Family(temple.draft, "masonry", temple.draft, "masonry", way_in=temple.way_in),
    "fort": Family(fort.draft, "ramparts", cellars.draft, "masonry"),
    "mine": Family(mine.draft, "timbering", mine.draft, "timbering"),
    "caves": Family(caves.draft, "burrows", caves.draft, "burrows"),
    "barrows": Family(barrows.draft, "mounds", caves.draft, "burrows"),
    "palace": Family(palace.draft, "logs", cellars.draft, "masonry"),
    "town": Family(town.draft, "streets", cellars.draft, "masonry"),
}


def lay_out(family: PlanFamily, rooms: int, stream: Stream, *, finale: bool) -> tuple[RoomPlan, ...]:
    """Rooms numbered in order of exploration. The last is large and roofed; a `finale` is hard to reach."""
    return lay_out_levels(FAMILIES[family], rooms, stream, finale=finale)
