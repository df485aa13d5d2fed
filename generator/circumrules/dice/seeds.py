"""What may be a seed. It is printed on every page, and is part of a file's name."""

from random import SystemRandom

SEED_ADVICE = "give a word or a number of 1 to 200 printable characters."


def fresh_seed() -> str:
    """Short enough to say across a table."""
    return str(SystemRandom().randrange(10_000, 100_000))


def is_seed(text: str) -> bool:
    return bool(text.strip()) and len(text) <= 200 and text.isprintable()
