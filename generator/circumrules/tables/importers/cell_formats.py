"""A cell's value as the spreadsheet shows it: `33%`, `1,500 gp`, `1 1/2`, `6:30`."""

import re
from datetime import datetime, time
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction
from typing import Any

from babel.numbers import format_decimal

from circumrules.tables.importers.markup import clean
from circumrules.tables.importers.raw_table import Report

# In a number format: text to show, in three forms; padding and colours; and the number itself.
_TEXT = r'"([^"]*)"|\\(.)|\[\$([^\]-]*).*?\]'
_PART = re.compile(rf"{_TEXT}|[_*].|\[.*?\]|((?i:general)|@|[#0?][#0?,.]*(?:\\? \?+/[?\d]+)?)")


def shown(cell: Any, report: Report) -> str:
    value, style = cell.value, cell.number_format or "General"
    if cell.data_type == "e":
        report.warn(cell.row, f"cell {cell.coordinate} holds the error {value}.")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, time):
        clock = ("%I" if "AM" in style else "%H") + ":%M" + ":%S" * ("ss" in style) + " %p" * ("AM" in style)
        return value.strftime(clock).removeprefix("" if "hh" in style else "0")
    if isinstance(value, int | float):
        value = _number(value, style)
    return clean(re.sub("_x000[0-9A-D]_", " ", str(value))).strip()


def _number(value: float, style: str) -> str:
    """A format may have three parts: for positive numbers, for negative ones and for zero."""
    styles = style.split(";")
    style = styles[1] if value < 0 and styles[1:] else styles[2] if value == 0 and styles[2:] else styles[0]
    if sum(bool(part[4]) for part in _PART.finditer(style) if part[0][0] != "?") > 1:
        return f"{value:.15g}"  # An exponent, or a mask such as 000-00.
    size = abs(value) * (100 if "%" in re.sub(r'"[^"]*"|\\.', "", style) else 1)
    text = _PART.sub(lambda part: _digits(size, part[4]) if part[4] else "".join(part.groups("")), style)
    return f"-{text}" if value < 0 and not styles[1:] else text


def _digits(size: float, pattern: str) -> str:
    if "/" in pattern:
        under = pattern.partition("/")[2]
        nearest = Fraction(size).limit_denominator(int(under) if under.isdecimal() else 10 ** len(under) - 1)
        return " ".join(str(part) for part in divmod(nearest, 1) if part) or "0"
    if pattern[0] not in "#0":
        return "" if pattern[0] == "?" else f"{size:.15g}"
    with localcontext(rounding=ROUND_HALF_UP):
        return format_decimal(Decimal(f"{size:.15g}"), pattern.replace("?", "#").rstrip(","), locale="en")
