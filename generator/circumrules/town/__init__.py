"""A town: its map, and the life in it."""
