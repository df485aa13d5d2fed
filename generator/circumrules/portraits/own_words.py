"""What to draw for a look or a race that a referee typed. Every language is tried, so all print alike."""

import re

from circumrules.bundled import LANGUAGES
from circumrules.loading.content import Content


def named_in(text: str, group: str, ids: tuple[str, ...], content: Content) -> tuple[str, ...]:
    """Those of the `ids` under `portraits.GROUP` that have a word in the text."""
    wordings = [content.wording(language) for language in LANGUAGES]
    return tuple(
        id_
        for id_ in ids
        if any(
            _has(text, word)
            for words in wordings
            for word in words.say(f"portraits.{group}.{id_}").split(",")
        )
    )


def _has(text: str, word: str) -> bool:
    pattern = re.escape(word.strip()).replace(r"\*", r"\w*")
    return bool(re.search(rf"\b{pattern}\b", text, re.IGNORECASE))
