"""The way to a value in a user's file: a key for each group, and an index for each list."""

from collections.abc import Container

KeyPath = tuple[str | int, ...]


def dotted(path: KeyPath) -> str:
    """List items are counted from 1, as in `reroll`."""
    return ".".join(str(step + 1) if isinstance(step, int) else step for step in path)


def known_part(path: KeyPath, known: Container[KeyPath]) -> KeyPath:
    """As much of a path as is known, so that a missing value is blamed on the group that should hold it."""
    while path and path not in known:
        path = path[:-1]
    return path
