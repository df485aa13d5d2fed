"""Matching a word however it was typed."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

_SLIP_LIKENESS = 0.75


def folded(word: str) -> str:
    """The same for every way of typing a word: `Magic user`, `MAGIC-USER` and `magic_user`."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", word).casefold().replace("ё", "е"))


def slip_for(word: str, known: Iterable[str]) -> str | None:
    """The folded word that this one is a letter or two away from. A goblin is no slip for a hobgoblin."""
    word = folded(word)
    alike = sorted(each for each in known if abs(len(each) - len(word)) <= 1)
    return next(iter(get_close_matches(word, alike, n=1, cutoff=_SLIP_LIKENESS)), None)
