"""A town: its map, grown in the phases that `layout` orders, and the life in it."""

from circumrules.world.town.life import roll_town, roll_town_result
from circumrules.world.town.town import Town, TownOptions, TownResult

__all__ = ["Town", "TownOptions", "TownResult", "roll_town", "roll_town_result"]
