"""How a language is printed, from its `language.toml`. docs/languages.md explains each key."""

import tomllib
from functools import cache
from typing import Literal

from circumrules.bundled import CONTENT, LANGUAGES
from circumrules.errors import InputError, Problem
from circumrules.rules.record import Gender, Language, Record


class NameEndings(Record):
    """By gender: endings, parted by spaces, and what they become in each case, parted by bars.

    `before` has patterns for the words that change before a name, and what they become.
    """

    every_word: bool = False
    before: dict[str, str] = {}
    endings: dict[Gender, dict[str, str]] = {}
    surnames: dict[Gender, dict[str, str]] = {}


class Conventions(Record):
    die: str
    letters: str
    other_plural: Literal["one", "two", "few", "many", "other"] = "other"
    csv_separator: Literal[",", ";"]
    nested_quotes: tuple[str, str]
    sorted_as: tuple[str, str] = ("", "")
    units: tuple[str, ...]
    stemmer: str
    small_words: str
    solo_scale: float
    screen: dict[str, tuple[int | float, int | float]]
    names: NameEndings = NameEndings()

    def sort_key(self, name: str) -> str:
        return name.translate(str.maketrans(*self.sorted_as))


@cache
def conventions(language: Language) -> Conventions:
    try:
        return Conventions(**tomllib.loads((CONTENT / language / "language.toml").read_text("utf-8")))
    except ValueError as error:
        raise InputError(Problem(f"content/{language}/language.toml", None, str(error))) from None


DIE_LETTERS = "".join(dict.fromkeys(conventions(language).die for language in LANGUAGES))
