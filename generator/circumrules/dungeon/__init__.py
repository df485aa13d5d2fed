"""A dungeon: its floor plan, stocked by the procedure and dressed with one story."""
