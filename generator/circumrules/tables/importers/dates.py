"""Ranges that a spreadsheet turned into dates: `1-2` comes back as `2-Jan`, `01.фев` or `2026-01-02`."""

import re
from datetime import date, timedelta

from circumrules.tables.importers.markup import tidy
from circumrules.tables.importers.rolls import Span

_MONTH_NAMES = (
    "jan feb mar apr may jun jul aug sep oct nov dec",
    "янв фев мар апр май июн июл авг сен окт ноя дек",
)
_MONTHS = {name: month for names in _MONTH_NAMES for month, name in enumerate(names.split(), 1)} | {"мая": 5}
_MONTH_WORD = re.compile(
    r"(?:jan|feb)(?:r?uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|(?:sept?|oct|nov|dec)(?:[eo]mber|ober)?"
    r"|(?:янв|февр?|апр|сент?|окт|нояб?|дек)(?:[аея]?б?[рл][ья])?|мар(?:та?)?|ма[йя]|ию[нл][ья]?|авг(?:уста?)?"
)
_TAIL = re.compile(r"[ t]0?0:00(?::00)?$| 12:00(?::00)? am$| ?г\.?$")
_DAY_ZERO = date(1899, 12, 30)
# Spreadsheets read two-digit years as 1930 to 2029 or, lately, 2049.
_SERIALS = range(10_959, 54_789)


def date_readings(text: str) -> tuple[Span, ...]:
    """Each range that may have been typed to give this date; nothing if it is not a date."""
    if not 4 <= len(text) <= 40:
        return ()
    text = _TAIL.sub("", tidy(text).lower())
    if re.fullmatch("[0-9]{5}", text) and int(text) in _SERIALS:
        day = _DAY_ZERO + timedelta(int(text))
        return _readings(day.day, day.month, day.year)
    parts = [part for part in re.split(r"[-./, ]+", text) if part]
    months = [_MONTHS[part[:3]] for part in parts if _MONTH_WORD.fullmatch(part)]
    numbers = [int(part) for part in parts if re.fullmatch("[0-9]{1,4}", part)]
    if len(months) + len(numbers) != len(parts):
        return ()
    match months, numbers:
        case [month], [number] if number == 0 or number > 31:
            return (Span(month, number % 100 or 100),)
        case [month], [number]:
            return _readings(number, month)
        case [month], [number, year]:
            return _readings(number, month, year)
        case [], [year, first, second] if year > 1900:
            return _readings(first, second, year)
        case [], [first, second, year] if len(parts[2]) in (2, 4) and "," not in text:
            return _readings(first, second, year)
        case [], [first, second] if re.fullmatch(r"\d\d\.\d\d", text):
            return _readings(first, second)
    return ()


def _readings(first: int, second: int, year: int | None = None) -> tuple[Span, ...]:
    """A range rises, so the order of day and month does not matter. `11-40` becomes 1 November 1940."""
    low, high = sorted((first, second))
    if not (1 <= low <= 12 and high <= 31):
        return ()
    if year is not None and low == 1 and high <= 12 and high < (year % 100 or 100):
        return (Span(low, high), Span(high, year % 100 or 100))
    return (Span(low, high),)
