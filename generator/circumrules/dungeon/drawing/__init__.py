"""A temple's level as an inked map, and the legend of its symbols."""
