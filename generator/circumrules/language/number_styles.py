"""The little that printing a number needs of Babel's data, which is slow to load."""

from typing import NamedTuple

from babel import Locale
from babel.plural import PluralRule


class NumberStyle(NamedTuple):
    plural_rule: PluralRule
    # For `str.translate`: from Python's comma and point to the language's marks.
    marks: dict[int, str]


# By language: what has been loaded, here or by a helper process.
STYLES: dict[str, NumberStyle] = {}


def number_style(language: str) -> NumberStyle:
    if language not in STYLES:
        locale = Locale(language)
        symbols = locale.number_symbols["latn"]
        marks = {ord(","): symbols["group"], ord("."): symbols["decimal"]}
        STYLES[language] = NumberStyle(locale.plural_form, marks)
    return STYLES[language]
