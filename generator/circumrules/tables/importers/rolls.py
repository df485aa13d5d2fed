"""The ways in which people write which rolls a row is for: `3`, `3–5`, `3 to 5`, `11+`, `2 или меньше`."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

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

_WRAPPING = re.compile(r"""(?:="|['(\[#№]|roll |on an? )? ?(.+?) ?(?:[.,]0|["')\].:%]{1,2})?""")
_SIGNED = rf"-?{_NUMBER}"
_RANGE = re.compile(
    rf"(?:(?:from|от|с) )?({_SIGNED}) ?{_TO} ?({_SIGNED})|between ({_SIGNED}) and ({_SIGNED})"
)
_SINGLE = re.compile(_SIGNED)
_LIST_MARK = re.compile(rf" ?[,/;] ?(?:{_OR} )?| {_OR} ")
# Each form, and how far from its number the rolls start (upwards) or end (downwards).
_UPWARDS = (
    (re.compile(rf"({_SIGNED}) ?(?:\+|{_OR} {_MORE})"), 0),
    (re.compile(rf"(?:>=|=>|[≥⩾]|at least|от|не менее|не меньше) ?({_SIGNED})"), 0),
    (re.compile(rf"(?:>|{_MORE}(?: than)?|свыше) ?({_SIGNED})"), 1),
)
_DOWNWARDS = (
    (re.compile(rf"({_SIGNED}) ?(?:-|{_OR} {_LESS})"), 0),
    (re.compile(rf"(?:<=|=<|[≤⩽]|up to|at most|до|не более|не больше) ?({_SIGNED})"), 0),
    (re.compile(rf"(?:<|{_LESS}(?: than)?) ?({_SIGNED})"), -1),
)
_LONGEST = 60
# The lowest rolls of the usual dice: 0–9, one die, 2d6, 3d6 and d66.
FIRST_ROLLS = (0, 1, 2, 3, 11)


class Span(NamedTuple):
    """A span that is open at one end has the same `low` and `high`, until the dice are known."""

    low: int
    high: int
    or_less: bool = False
    or_more: bool = False


def read_roll(text: str) -> tuple[Span, ...]:
    """The rolls that a cell stands for: none if it is not a roll, several spans for `1, 3, 5`."""
    return _read_roll(text) if 0 < len(text) <= _LONGEST else ()


@lru_cache(maxsize=4096)
def _read_roll(text: str) -> tuple[Span, ...]:
    wrapped = _WRAPPING.fullmatch(re.sub(DASH, "-", " ".join(plain(text).lower().split())))
    if not wrapped:
        return ()
    if span := _read_span(wrapped[1]):
        return (span,)
    parts = [_read_span(part) for part in _LIST_MARK.split(wrapped[1])]
    spans = [part for part in parts if part]
    if len(spans) < len(parts):
        return ()
    return (Span(spans[0].low, spans[-1].high),) if is_unbroken(spans) else tuple(spans)


def _read_span(text: str) -> Span | None:
    if _SINGLE.fullmatch(text):
        return Span(_number(text), _number(text))
    if found := _RANGE.fullmatch(text):
        low, high = int(found[1] or found[3]), _number(found[2] or found[4])
        # A d10 shows its ten as 0.
        return Span(low, 10 if high == 0 < low else high)
    for forms, upwards in ((_UPWARDS, True), (_DOWNWARDS, False)):
        for form, step in forms:
            if found := form.fullmatch(text):
                edge = int(found[1]) + step
                return Span(edge, edge, or_less=not upwards, or_more=upwards)
    return None


def _number(digits: str) -> int:
    """Percentile dice show 100 as 00."""
    return int("1" + digits) if digits in ("00", "000", "0000") else int(digits)


def follows(span: Span, before: Span) -> bool:
    """Whether a span starts at the next roll, which on a d66 is 21 after 16."""
    return span.low == before.high + 1 or (
        before.high in (16, 26, 36, 46, 56) and span.low == before.high + 5
    )


def is_unbroken(spans: list[Span]) -> bool:
    return all(follows(span, before) for before, span in pairwise(spans))


def starts_again(span: Span, first: Span, last: Span, *, is_named: bool) -> bool:
    """Whether a row after a break opens another table. `is_named` says that dice were named in the break."""
    if follows(span, last) or first.low > last.low:
        return is_named and not follows(span, last)
    return span.low <= first.low or (span.low in FIRST_ROLLS and (is_named or span.low < min(last.low, 4)))
