"""A temple's level as an inked map, and the legend of its symbols."""

from circumrules.drawing.temple.legend import legend
from circumrules.drawing.temple.level import MapLabels, draw_level, map_labels

__all__ = ["MapLabels", "draw_level", "legend", "map_labels"]
