"""The ways in which people write which rolls a row is for: `3`, `3–5`, `3 to 5`, `11+`, `2 или меньше`."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from circumrules.tables.coverage import digit_rolls
from circumrules.tables.importers.dates import date_readings
from circumrules.tables.importers.markup import plain

DASH = r"[-‐‑‒–—―−﹘－]"
_NUMBER = r"[0-9]{1,7}"
_TO = rf"(?:{DASH}{{1,3}}|\.{{2,3}}|…|~|÷|to|through|thru|до|по)"
_OR = r"(?:or|and|&|или|и|либо)"
_LESS = r"(?:less|lower|under|below|fewer|меньше|менее|ниже)"
_MORE = r"(?:more|higher|over|above|greater|better|up|больше|более|выше)"

# Longer forms stand first, so that the pattern also finds a whole roll at the start of a line of text.
ROLL = (
    rf"(?:(?:from|от|с) )?{_NUMBER} ?{_TO} ?{_NUMBER}%?"
    rf"|between {_NUMBER} and {_NUMBER}"
    rf"|{_NUMBER} {_OR} (?:{_LESS}|{_MORE})|{_NUMBER} ?\+"
    rf"|{_NUMBER}(?:(?: ?[,/] ?| {_OR} ){_NUMBER}){{1,9}}"
    rf"|(?:[<>]=?|[≤≥⩽⩾]) ?{_NUMBER}|{_NUMBER}"
)

_WRAPPING = re.compile(r"""(?:="|['(\[#№]|roll |on an? )? ?(.+?) ?(?:[.,]0|\.00|["')\].:%]{1,2})?""")
_SIGNED = rf"-?{_NUMBER}"
_RANGE = re.compile(
    rf"(?:(?:from|от|с) )?({_SIGNED}) ?{_TO} ?({_SIGNED})|between ({_SIGNED}) and ({_SIGNED})"
)
_LIST_MARK = re.compile(rf" ?[,/;] ?(?:{_OR} )?| {_OR} ")
# Each open-ended form, how far from its number its rolls start, and whether they run upwards.
_OPEN_ENDED = (
    (rf"({_SIGNED}) ?(?:\+|{_OR} {_MORE})", 0, True),
    (rf"(?:>=|=>|[≥⩾]|at least|от|не менее|не меньше) ?({_SIGNED})", 0, True),
    (rf"(?:>|{_MORE}(?: than)?|свыше) ?({_SIGNED})", 1, True),
    (rf"({_SIGNED}) ?(?:-|{_OR} {_LESS})", 0, False),
    (rf"(?:<=|=<|[≤⩽]|up to|at most|до|не более|не больше) ?({_SIGNED})", 0, False),
    (rf"(?:<|{_LESS}(?: than)?) ?({_SIGNED})", -1, False),
)
_LONGEST = 60
_NEXT_IN_DIGITS = dict([*pairwise(digit_rolls(2)), *pairwise(digit_rolls(3))])
# The lowest rolls of the usual dice: 0–9, one die, 2d6, 3d6, d66 and d666.
FIRST_ROLLS = (0, 1, 2, 3, 11, 111)


class Span(NamedTuple):
    """A span that is open at one end has the same `low` and `high`, until the dice are known."""

    low: int
    high: int
    or_less: bool = False
    or_more: bool = False

    def closed(self, lowest: int, highest: int) -> "Span":
        low = min(self.low, lowest) if self.or_less else self.low
        return Span(low, max(self.high, highest) if self.or_more else self.high)


@lru_cache(maxsize=4096)
def read_roll(text: str) -> tuple[Span, ...]:
    """The rolls that a cell stands for: none if it is not a roll, several spans for `1, 3, 5`."""
    words = " ".join(plain(text).lower().split()) if len(text) <= _LONGEST else ""
    words = words.replace(",", "") if re.fullmatch(r"\d\d?,\d{3}", words) else words
    if not (wrapped := _WRAPPING.fullmatch(re.sub(DASH, "-", words))):
        return ()
    parts = [wrapped[1]] if _read_span(wrapped[1]) else _LIST_MARK.split(wrapped[1])
    spans = [span for part in parts if (span := _read_span(part))]
    if len(spans) < len(parts):
        return ()
    return (Span(spans[0].low, spans[-1].high),) if spans[1:] and is_unbroken(spans) else tuple(spans)


def first_span(cell: str) -> Span | None:
    """Of a cell that holds rolls, or a date that was once a range."""
    spans = read_roll(cell) or [Span(*ends) for ends in date_readings(plain(cell))]
    return spans[0] if spans else None


def _read_span(text: str) -> Span | None:
    if re.fullmatch(_SIGNED, text):
        return Span(_number(text), _number(text))
    if found := _RANGE.fullmatch(text):
        low, high = int(found[1] or found[3]), _number(found[2] or found[4])
        # A d10 shows its ten as 0.
        return Span(low, 10 if high == 0 < low else high)
    for form, step, upwards in _OPEN_ENDED:
        if found := re.fullmatch(form, text):
            return Span(int(found[1]) + step, int(found[1]) + step, or_less=not upwards, or_more=upwards)
    return None


def _number(digits: str) -> int:
    """Percentile dice show 100 as 00."""
    return int("1" + digits) if digits in ("00", "000", "0000") else int(digits)


def follows(span: Span, before: Span) -> bool:
    """Whether a span starts at the next roll, which is 21 after 16 on a d66, and 211 after 166 on a d666."""
    return span.low in (before.high + 1, _NEXT_IN_DIGITS.get(before.high))


def is_unbroken(spans: list[Span]) -> bool:
    return all(follows(span, before) for before, span in pairwise(spans))


def starts_again(span: Span, first: Span, last: Span, is_named: bool) -> bool:
    """Whether a row after a break opens another table. `is_named` says that dice were named in the break."""
    if follows(span, last) or first.low > last.low:
        return is_named and not follows(span, last)
    return span.low <= first.low or (span.low in FIRST_ROLLS and (is_named or span.low < min(last.low, 4)))
