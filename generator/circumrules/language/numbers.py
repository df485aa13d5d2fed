"""Numbers and dice as each language prints them."""

from collections.abc import Iterable
from functools import cache, lru_cache

from babel import Locale
from babel.numbers import format_decimal

from circumrules.dice import Dice
from circumrules.language.conventions import conventions
from circumrules.rules.record import Language

MINUS = "−"
_PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
_locale = cache(Locale)


@lru_cache(1024, typed=True)
def number(value: float, language: Language) -> str:
    if isinstance(value, int) and abs(value) < 1000:
        return str(value).replace("-", MINUS)
    return format_decimal(value, locale=_locale(language)).replace("-", MINUS)


def signed(value: int) -> str:
    return f"{value:+}".replace("-", MINUS) if value else "0"


@lru_cache(1024)
def dice(value: Dice | str, language: Language) -> str:
    return str(value).replace("-", MINUS).replace("*", "×").replace("d", conventions(language).die)


@lru_cache(1024, typed=True)
def plural_form(count: float, language: Language) -> int:
    """Which of a word's forms goes with a count: one|other in English, one|few|many in Russian."""
    rule = _locale(language).plural_form
    forms = [form for form in _PLURAL_FORMS if form in rule.tags or form == "other"]
    return forms.index(rule(count).replace("other", conventions(language).other_plural))


def span(low: int, high: int | None) -> str:
    """As in "3–5" or "3" or, with no upper end, "3+"."""
    return f"{low}+" if high is None else str(low) if low == high else f"{low}–{high}"


def slashed(figures: Iterable[int]) -> str:
    """As in "50/100/150"."""
    return "/".join(map(str, figures))
