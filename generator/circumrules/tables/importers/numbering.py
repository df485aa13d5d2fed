"""Settling a raw table's dice, and the rolls of each of its rows."""

import re
from fractions import Fraction
from itertools import product
from math import lcm, prod
from typing import NamedTuple

from circumrules.dice import Dice, parse_dice
from circumrules.dice.notation import MOST_SIDES, one_die
from circumrules.tables.coverage import faults, possible_rolls, span_text
from circumrules.tables.importers.dates import date_readings
from circumrules.tables.importers.headings import heads_rolls, invited_dice, named_dice
from circumrules.tables.importers.markup import tidy
from circumrules.tables.importers.raw_table import RawRow, RawTable, Report, quoted
from circumrules.tables.importers.rolls import Span, read_roll

_USUAL_SIDES = (3, 4, 6, 8, 10, 12, 20, 100)
_MOST_READINGS = 64
_WEIGHT = re.compile(r"[x×]?([0-9]{1,6}(?:[.,][0-9]{1,3})?) ?(%?)")
_NAME_THE_DICE = "Name the dice in the header or the title, like 1d8 or 2d6."
_DATES_CURE = "Format the column as text, and type the ranges again."


class Numbered(NamedTuple):
    span: Span
    entry: RawRow


class Numbering(NamedTuple):
    dice: Dice
    rows: list[Numbered]


def number_rows(raw: RawTable, report: Report) -> Numbering | None:
    """Settle the dice and each row's rolls. On failure, add errors to the report and give None."""
    named = _named_dice(raw)
    unrolled = [entry for entry in raw.entries if entry.roll is None]
    if len(unrolled) == len(raw.entries):
        return _number_in_order(raw, named, report)
    if unrolled:
        report.error(unrolled[0].line, "this row has no roll, though others have. Give it one.")
        return None
    readings = [_readings(entry, named, report) for entry in raw.entries]
    if not all(readings):
        return None
    if any(_is_date(entry, named) for entry in raw.entries):
        return _undo_dates(raw, readings, named, report)
    return _fit(raw, [only for (only,) in readings], named, report)


def _named_dice(raw: RawTable) -> Dice | None:
    lone = [line.text for line in raw.above[-3:] if heads_rolls(line.text)]
    return next(filter(None, map(named_dice, [raw.roll_heading, *reversed(lone), raw.title])), None)


def _suggested_dice(raw: RawTable) -> Dice | None:
    """Prose may speak of other dice than the table's, so these count only if they fit."""
    return next(filter(None, (invited_dice(line.text) for line in reversed(raw.above))), None)


def _is_date(entry: RawRow, named: Dice | None) -> bool:
    roll = entry.roll or ""
    spans = read_roll(roll)
    could_be_meant = len(spans) == 1 and (spans[0].low < 10_000 or (named and spans[0].low <= named.highest))
    return not could_be_meant and bool(date_readings(roll))


def _readings(entry: RawRow, named: Dice | None, report: Report) -> list[tuple[Span, ...]]:
    roll = entry.roll or ""
    if _is_date(entry, named):
        return [(span,) for span in date_readings(roll)]
    spans = read_roll(roll)
    if not spans:
        report.error(entry.line, f"{quoted(roll)} is not a roll. Write it like 3, 3-5 or 11+.")
    elif any(span.low > span.high for span in spans):
        report.error(entry.line, f"the range {quoted(roll)} runs backwards. Put the lower roll first.")
        return []
    return [spans] if spans else []


def _undo_dates(
    raw: RawTable, readings: list[list[tuple[Span, ...]]], named: Dice | None, report: Report
) -> Numbering | None:
    dated = [entry for entry in raw.entries if _is_date(entry, named)]
    cause = f"a spreadsheet has turned ranges into dates, such as {quoted(dated[0].roll or '')}"
    choices = product(*readings) if prod(map(len, readings)) <= _MOST_READINGS else ()
    fitting = [list(choice) for choice in choices if _fit(raw, list(choice), named, Report(""))]
    if len(fitting) != 1:
        how_many = "more than one reading" if fitting else "no reading"
        report.error(dated[0].line, f"{cause}, and {how_many} of them fills the dice. {_DATES_CURE}")
        return None
    spans = {id(entry): spans[0] for entry, spans in zip(raw.entries, fitting[0], strict=True)}
    ranges = ", ".join(span_text(*spans[id(entry)][:2]) for entry in dated[:12])
    report.warn(dated[0].line, f"{cause}. They are read as {ranges}, which alone fills the dice.")
    return _fit(raw, fitting[0], named, report)


def _fit(
    raw: RawTable, spans: list[tuple[Span, ...]], named: Dice | None, report: Report
) -> Numbering | None:
    rows = [Numbered(span, entry) for some, entry in zip(spans, raw.entries, strict=True) for span in some]
    rows.sort(key=lambda row: row.span)
    if rows[0].span.low == 0 and (named is None or named.lowest == 1):
        rows = _zero_as_highest(rows, named, report)
    dice = named or _infer_dice(raw, rows, report)
    if dice is None:
        return None
    rows = _closed(rows, dice)
    found = list(faults(dice, [row.span[:2] for row in rows]))
    for fault in found:
        report.error(rows[fault.row].entry.line, fault.cause)
    return None if found else Numbering(dice, rows)


def _closed(rows: list[Numbered], dice: Dice) -> list[Numbered]:
    return [
        Numbered(
            Span(min(low, dice.lowest) if or_less else low, max(high, dice.highest) if or_more else high),
            entry,
        )
        for (low, high, or_less, or_more), entry in rows
    ]


def _zero_as_highest(rows: list[Numbered], named: Dice | None, report: Report) -> list[Numbered]:
    """A table of 0–9 or 00–99 is for dice that show their highest roll as zero."""
    (first, entry), top = rows[0], max(row.span.high for row in rows) + 1
    if top not in (10, 100, 1000) or first.or_less or (named and named.highest != top):
        return rows
    report.warn(entry.line, f"the rolls start at zero, which is read as {top}, as on the dice.")
    rest = [Numbered(Span(1, first.high), entry)] if first.high else []
    return [*rest, *rows[1:], Numbered(Span(top, top), entry)]


def _infer_dice(raw: RawTable, rows: list[Numbered], report: Report) -> Dice | None:
    suggested = _suggested_dice(raw)
    if suggested and not any(faults(suggested, [row.span[:2] for row in _closed(rows, suggested)])):
        return suggested
    first, last = rows[0].span, rows[-1].span
    low, high = first.low, max(row.span.high for row in rows)
    if low == 11 and high <= 66:
        return parse_dice("d66")
    several = 1 < low <= 10 and high % low == 0 and high // low in _USUAL_SIDES
    # "2 or less" may open a table for one die; if it ends at 12, 2d6 is far likelier.
    several = several and not (first.or_less and high in _USUAL_SIDES and high != 12)
    if not 1 <= high <= MOST_SIDES or (last.or_more and not several and high not in _USUAL_SIDES):
        report.error(rows[-1].entry.line, f"the rolls do not show which dice are meant. {_NAME_THE_DICE}")
        return None
    dice = parse_dice(f"{low}d{high // low}") if several else one_die(high)
    if several or suggested or first.or_less or last.or_more:
        report.warn(raw.line, f"the rolls are read as {dice}. If that is wrong, name the dice in the header.")
    return dice


def _number_in_order(raw: RawTable, named: Dice | None, report: Report) -> Numbering | None:
    weights = _weights(raw, report)
    if weights is None:
        return None
    total = sum(weights)
    suggested = _suggested_dice(raw)
    if suggested and not named and len(possible_rolls(suggested) or ()) != total:
        report.warn(raw.line, f"the text above speaks of {suggested}, but the list has {total} entries.")
        suggested = None
    dice = named or suggested or one_die(total)
    rolls = possible_rolls(dice) or ()
    if len(rolls) != total:
        counted = "entries" if total == len(weights) else "as the sum of its weights"
        cure = "Number the entries, or change the dice."
        report.error(raw.line, f"{dice} has {len(rolls)} rolls, but the list has {total} {counted}. {cure}")
        return None
    rows, taken = [], 0
    for entry, weight in zip(raw.entries, weights, strict=True):
        rows.append(Numbered(Span(rolls[taken], rolls[taken + weight - 1]), entry))
        taken += weight
    return Numbering(dice, rows)


def _weights(raw: RawTable, report: Report) -> list[int] | None:
    shares, percent = [], False
    for entry in raw.entries:
        found = _WEIGHT.fullmatch("1" if entry.weight is None else tidy(entry.weight))
        if found and (share := Fraction(found[1].replace(",", "."))):
            shares.append(share)
            percent = percent or bool(found[2])
        else:
            report.error(entry.line, f"{quoted(entry.weight or '')} is not a weight. Give a number above 0.")
    if len(shares) < len(raw.entries):
        return None
    if percent and sum(shares) != 100:
        report.error(raw.line, f"the chances add up to {float(sum(shares)):g}%, not 100%.")
        return None
    scale = lcm(*(share.denominator for share in shares))
    if sum(shares) * scale > MOST_SIDES:
        report.error(raw.line, f"the weights add up to more than the largest die, of {MOST_SIDES:,} sides.")
        return None
    return [int(share * scale) for share in shares]
