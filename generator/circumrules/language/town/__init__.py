"""A town in words: its places and talk, and its market."""
