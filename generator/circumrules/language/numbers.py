"""Numbers and dice as each language prints them."""

from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache

from circumrules.dice import Dice
from circumrules.language.conventions import conventions
from circumrules.language.number_styles import number_style
from circumrules.rules.record import Language

MINUS = "−"
_PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")


@lru_cache(1024, typed=True)
def number(value: float, language: Language) -> str:
    if isinstance(value, int) and abs(value) < 1000:
        return str(value).replace("-", MINUS)
    figures = f"{Decimal(str(value)):,.3f}".rstrip("0").rstrip(".")
    return figures.translate(number_style(language).marks).replace("-", MINUS)


def signed(value: int) -> str:
    return f"{value:+}".replace("-", MINUS) if value else "0"


@lru_cache(1024)
def dice(value: Dice | str, language: Language) -> str:
    return str(value).replace("-", MINUS).replace("*", "×").replace("d", conventions(language).die)


@lru_cache(1024, typed=True)
def plural_form(count: float, language: Language) -> int:
    """Which of a word's forms goes with a count: one|other in English, one|few|many in Russian."""
    rule = number_style(language).plural_rule
    forms = [form for form in _PLURAL_FORMS if form in rule.tags or form == "other"]
    return forms.index(rule(count).replace("other", conventions(language).other_plural))


def span(low: int, high: int | None) -> str:
    """As in "3–5" or "3" or, with no upper end, "3+"."""
    return f"{low}+" if high is None else str(low) if low == high else f"{low}–{high}"


def slashed(figures: Iterable[int]) -> str:
    """As in "50/100/150"."""
    return "/".join(map(str, figures))
