"""A dungeon in words: its story, its key and its treasure."""
