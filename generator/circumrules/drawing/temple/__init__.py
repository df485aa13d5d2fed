"""A temple's level as an inked map, and the legend of its symbols."""

from circumrules.drawing.temple.legend import legend
from circumrules.drawing.temple.level import draw_level

__all__ = ["draw_level", "legend"]
