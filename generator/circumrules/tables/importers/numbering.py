"""Settling a raw table's dice, and the rolls of each of its rows."""

import re
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate, islice, pairwise, product
from math import lcm, prod
from operator import itemgetter

from circumrules.dice import Dice, DiceError, parse_dice
from circumrules.dice.notation import MOST_SIDES, one_die
from circumrules.errors import InputError, collecting
from circumrules.tables.coverage import faults, possible_rolls, span_text
from circumrules.tables.importers.dates import date_readings
from circumrules.tables.importers.headings import dice_in, heads_rolls, invited_dice
from circumrules.tables.importers.markup import tidy
from circumrules.tables.importers.raw_table import RawRow, RawTable, Report, quoted
from circumrules.tables.importers.rolls import Span, read_roll

_USUAL_SIDES = (3, 4, 6, 8, 10, 12, 20, 100)
_MOST_READINGS = 64
_WEIGHT = re.compile(r"[x×]?([0-9]{1,6}(?:[.,][0-9]{1,3})?) ?%?")
Numbering = tuple[Dice, list[tuple[Span, RawRow]]]


def named_dice(raw: RawTable) -> list[str]:
    """The dice in the header, or else on a line of their own, or else in the title."""
    lone = [line.text for line in reversed(raw.above[-3:]) if heads_rolls(line.text)]
    return next(filter(None, map(dice_in, [raw.roll_heading, *lone, raw.title])), [])


def suggested_dice(raw: RawTable) -> list[str]:
    """Prose may speak of other dice than the table's, so these count only if they fit."""
    return next(filter(None, (invited_dice(line.text) for line in reversed(raw.above))), [])


def count_rolls(dice: str) -> int | None:
    try:
        return len(possible_rolls(parse_dice(dice)) or ())
    except DiceError:
        return None


def number_rows(raw: RawTable) -> Numbering:
    """Use the first of the dice spoken of that fits. Faults are raised, or added to the table's report."""
    named, suggested = named_dice(raw), suggested_dice(raw)
    choices = [parse_dice(text) for text in named[:4] or filter(count_rolls, suggested)]
    # Only the rolls tell whether a d666 is three digits or one large die.
    choices += [parse_dice("d666"), one_die(666)] if choices and choices[0].highest == 666 else []
    if not named or len(choices) > 1:
        choices = [dice for dice in choices if _fits(raw, dice)] or (choices if named else [])
    if suggested and not choices and not raw.has_rolls:
        raw.report.warn(raw.line, f"the text above speaks of {suggested[0]}, which this list does not fill.")
    return _number(raw, choices[0] if choices else None)


def _fits(raw: RawTable, dice: Dice | None) -> bool:
    trial = replace(raw, report=Report(""))
    with collecting(trial.report.errors):
        _number(trial, dice)
    return not trial.report.errors


def _number(raw: RawTable, dice: Dice | None) -> Numbering:
    if not raw.has_rolls:
        return _number_in_order(raw, dice)
    entries = _without_dates(raw, dice)
    rows = sorted(((span, row) for row in entries for span in _spans(row, raw.report)), key=itemgetter(0))
    if raw.report.errors:
        raise InputError(*raw.report.errors)
    (first, entry), top = rows[0], max(span.high for span, _ in rows) + 1
    # A table of 0–9 or 00–99 is for dice that show their highest roll as zero.
    if first.low == 0 and not first.or_less and top in (10, 100, 1000) and dice in (None, one_die(top)):
        raw.report.warn(entry.line, f"the rolls start at zero, which is read as {top}, as on the dice.")
        rows = [*([(Span(1, first.high), entry)] if first.high else []), *rows[1:], (Span(top, top), entry)]
    dice = dice or _infer_dice(raw, [span for span, _ in rows])
    rows = [(span.closed(dice.lowest, dice.highest), entry) for span, entry in rows]
    for fault in faults(dice, [span[:2] for span, _ in rows]):
        raw.report.error(rows[fault.row][1].line, fault.cause)
    return dice, rows


def _spans(entry: RawRow, report: Report) -> tuple[Span, ...]:
    if not entry.roll:
        report.fail(entry.line, "this row has no roll, though others have. Give it one.")
    if not (spans := read_roll(entry.roll)):
        report.error(entry.line, f"{quoted(entry.roll)} is not a roll. Write it like 3, 3-5 or 11+.")
    elif any(span.low > span.high for span in spans):
        report.error(entry.line, f"the range {quoted(entry.roll)} runs backwards. Put the lower roll first.")
    return spans


def _without_dates(raw: RawTable, dice: Dice | None) -> list[RawRow]:
    """Restore the ranges that became dates, if just one reading of them fills the dice."""
    readings, dated = [], []
    for entry in raw.entries:
        spans = read_roll(roll := tidy(entry.roll or ""))
        is_meant = len(spans) == 1 and spans[0].low <= max(9999, dice.highest if dice else 0)
        ranges = [] if is_meant else date_readings(roll)
        readings.append([replace(entry, roll=span_text(*ends)) for ends in ranges] or [entry])
        dated += [entry] if ranges else []
    if not dated:
        return raw.entries
    cause = f"a spreadsheet has turned ranges into dates, such as {quoted(dated[0].roll or '')}"
    choices = map(list, product(*readings) if prod(map(len, readings)) <= _MOST_READINGS else ())
    fitting = [choice for choice in choices if _fits(replace(raw, entries=choice), dice)]
    if len(fitting) != 1:
        cause += f", and {'more than one' if fitting else 'no'} reading of them fills the dice."
        raw.report.fail(dated[0].line, f"{cause} Format the column as text, and type the ranges again.")
    restored = ", ".join(islice((str(entry.roll) for entry in fitting[0] if entry not in raw.entries), 12))
    raw.report.warn(dated[0].line, f"{cause}. They are read as {restored}, which alone fills the dice.")
    return fitting[0]


def _infer_dice(raw: RawTable, spans: list[Span]) -> Dice:
    first, last = spans[0], spans[-1]
    low, high = first.low, max(span.high for span in spans)
    if low in (11, 111) and high <= 6 * low:
        return parse_dice(f"d{6 * low}")
    several = 1 < low <= 10 and high % low == 0 and high // low in _USUAL_SIDES
    # "2 or less" may open a table for one die; if it ends at 12, 2d6 is far likelier.
    several = several and not (first.or_less and high in _USUAL_SIDES and high != 12)
    if not 1 <= high <= MOST_SIDES or (last.or_more and not several and high not in _USUAL_SIDES):
        cure = "Name the dice in the header or the title, like 1d8 or 2d6."
        raw.report.fail(raw.entries[-1].line, f"the rolls do not show which dice are meant. {cure}")
    dice = parse_dice(f"{low}d{high // low}") if several else one_die(high)
    if several or suggested_dice(raw) or first.or_less or last.or_more:
        raw.report.warn(raw.line, f"the rolls are read as {dice}. If that is wrong, name the dice.")
    return dice


def _number_in_order(raw: RawTable, dice: Dice | None) -> Numbering:
    weights = _weights(raw)
    dice = dice or one_die(sum(weights))
    rolls = possible_rolls(dice) or ()
    if len(rolls) != sum(weights):
        counted = "entries" if sum(weights) == len(weights) else "as the sum of its weights"
        cause = f"{dice} has {len(rolls)} rolls, but the list has {sum(weights)} {counted}."
        raw.report.fail(raw.line, f"{cause} Number the entries, or change the dice.")
    spans = [Span(rolls[start], rolls[end - 1]) for start, end in pairwise([0, *accumulate(weights)])]
    return dice, list(zip(spans, raw.entries, strict=True))


def _weights(raw: RawTable) -> list[int]:
    shares = []
    for entry in raw.entries:
        found = _WEIGHT.fullmatch("1" if entry.weight is None else tidy(entry.weight))
        shares.append(Fraction(found[1].replace(",", ".") if found else 0))
        if not shares[-1]:
            raw.report.error(entry.line, f"{quoted(entry.weight or '')} is not a weight above 0.")
    if not all(shares):
        raise InputError(*raw.report.errors)
    if any("%" in (entry.weight or "") for entry in raw.entries) and sum(shares) != 100:
        raw.report.fail(raw.line, f"the chances add up to {float(sum(shares)):g}%, not 100%.")
    scale = lcm(*(share.denominator for share in shares))
    if sum(shares) * scale > MOST_SIDES:
        raw.report.fail(raw.line, f"the weights add up to over {MOST_SIDES:,}, the largest die.")
    return [int(share * scale) for share in shares]
