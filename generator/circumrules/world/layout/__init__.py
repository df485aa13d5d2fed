"""Laying out a temple. `levels` runs the phases, a file each, and `furnishing` fills a finished room."""

from circumrules.world.layout.furnishing import furnish
from circumrules.world.layout.levels import lay_out

__all__ = ["furnish", "lay_out"]
