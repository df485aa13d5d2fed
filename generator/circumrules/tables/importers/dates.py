"""Ranges that a spreadsheet turned into dates: `1-2` comes back as `2-Jan`, `01.фев` or `2026-01-02`."""

import re
from datetime import date, timedelta

_MONTH_NAMES = """january february march april may june july august september october november december
    января февраля марта апреля мая июня июля августа сентября октября ноября декабря
    январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь"""
_MONTHS = {name[:end]: at % 12 + 1 for at, name in enumerate(_MONTH_NAMES.split()) for end in (3, 4, None)}
_TAIL = re.compile(r"[ t]0?0:00(?::00)?$| 12:00(?::00)? am$| ?г\.?$")
# Spreadsheets read two-digit years as 1930 to 2029 or, lately, 2049.
_SERIALS = range(10_959, 54_789)


def date_readings(text: str) -> list[tuple[int, int]]:
    """Each range that may have been typed to give this date; nothing if it is not a date."""
    text = _TAIL.sub("", text.lower()) if 4 <= len(text) <= 40 else ""
    if re.fullmatch("[0-9]{5}", text) and int(text) in _SERIALS:
        text = str(date(1899, 12, 30) + timedelta(int(text)))
    parts = re.findall(r"[^-./,\s]+", text)
    months = [_MONTHS[part] for part in parts if part in _MONTHS]
    numbers = [int(part) for part in parts if re.fullmatch("[0-9]{1,4}", part)]
    match (months, numbers) if len(months) + len(numbers) == len(parts) else None:
        case [month], [year] if year == 0 or year > 31:
            return [(month, year % 100 or 100)]
        case [month], [day, *years] if len(years) < 2:
            return _readings(day, month, *years)
        case [], [year, first, second] if year > 1900:
            return _readings(first, second, year)
        case [], [_, _, *_] if re.fullmatch(r"\d\d\.\d\d|\d+[-./ ]+\d+[-./ ]+(?:\d\d){1,2}", text):
            return _readings(*numbers)
    return []


def _readings(first: int, second: int, year: int = 1) -> list[tuple[int, int]]:
    """A range rises, so the order of day and month does not matter. `11-40` becomes 1 November 1940."""
    low, high = sorted((first, second))
    by_year = [(high, year % 100 or 100)] if low == 1 and high < min(13, year % 100 or 100) else []
    return [(low, high), *by_year] if 1 <= low <= 12 and high <= 31 else []
