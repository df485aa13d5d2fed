"""A temple in words: its story, its key, its monsters and its treasure."""
