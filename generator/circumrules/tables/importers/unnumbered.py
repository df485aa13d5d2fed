"""Grids with no column of rolls: plain lists, and rows with weights."""

from itertools import groupby

from circumrules.tables.importers.headings import FROM_WORDS, WEIGHT_WORDS, dice_in, heads_rolls, is_one_of
from circumrules.tables.importers.layout import GridRow
from circumrules.tables.importers.lists import read_lists
from circumrules.tables.importers.raw_table import RawRow, RawTable, Report, SourceLine, quoted
from circumrules.tables.importers.rolls import is_unbroken, read_roll


def blocks(rows: list[GridRow]) -> list[list[GridRow]]:
    return [list(block) for filled, block in groupby(rows, lambda row: bool(row.filled)) if filled]


def is_list(rows: list[GridRow]) -> bool:
    return all(len(row.filled) <= 1 for row in rows)


def rolls_without_results(rows: list[GridRow]) -> list[GridRow]:
    """The rows of a table that was never filled in: a run of rolls, beside a column that is empty."""
    filled = [row for row in rows if row.filled]
    is_headed = bool(filled) and not read_roll(filled[0][0])
    body = filled[1:] if is_headed else filled
    if len(body) < 2 or not all(row.filled == [row[0]] and read_roll(row[0]) for row in body):
        return []
    has_column = all(len(row.cells) > 1 for row in body) or len(filled[0].filled) > 1
    return body if has_column and is_unbroken([read_roll(row[0])[0] for row in body]) else []


def read_unnumbered(rows: list[GridRow], report: Report, separator: str | None) -> list[RawTable]:
    if unfilled := rolls_without_results(rows):
        return [RawTable([RawRow(row.line, [""], row[0]) for row in unfilled])]
    filled = [row for row in rows if row.filled]
    wide = [row for row in filled if len(row.filled) > 1]
    if wide and _roll_column(wide[0]) is not None:
        top = filled.index(wide[0])
    elif len(wide) < 2 or (separator and 2 * len(wide) <= len(filled)):
        return _one_column(rows, report, f"{separator or ':'} ")
    else:
        top = filled.index(next((row for row in max(blocks(rows), key=len) if len(row.filled) > 1), wide[0]))
    header, *entries = filled[top:]
    if not entries:
        return []
    raw = raw_table_of(header, entries, report)
    raw.above = [row.as_line() for row in filled[:top]]
    if raw.doubtful:
        first = quoted(header.as_line().text)
        report.warn(
            header.line, f"there are no rolls, so {first} is read as a header, over equally likely rows."
        )
    return [raw]


def _one_column(rows: list[GridRow], report: Report, joint: str) -> list[RawTable]:
    tables = read_lists([SourceLine(row.line, joint.join(row.filled)) for row in rows], report)
    for raw in tables[:1]:
        first = raw.entries[0]
        if first.roll is None and not raw.columns and not raw.above:
            cure = 'If it is a header, call it "Result" or end it with a colon.'
            report.warn(first.line, f"{quoted(first.cells[0])} is read as an entry. {cure}")
    return tables


def _roll_column(header: GridRow) -> int | None:
    """One that is plainly headed as such, though it holds no rolls: "Number" may be a result."""
    for at, cell in enumerate(header.cells):
        if is_one_of(cell, FROM_WORDS) or (heads_rolls(cell) and (dice_in(cell) or cell == header.filled[0])):
            return at
    return None


def raw_table_of(header: GridRow, rows: list[GridRow], report: Report) -> RawTable:
    used = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})
    rolls = _roll_column(header)
    weights = next((at for at in used if is_one_of(header[at], WEIGHT_WORDS)), None)
    if weights is not None:
        report.warn(header.line, f"there are no rolls, so {quoted(header[weights])} is read as the chances.")
    columns = [at for at in used if at not in (weights, rolls)]
    entries = [
        RawRow(
            row.line,
            [row[at] for at in columns],
            roll=None if rolls is None else row[rolls] or None,
            weight=None if weights is None else row[weights],
        )
        for row in rows
    ]
    return RawTable(
        entries,
        roll_heading="" if rolls is None else header[rolls],
        columns=[header[at] for at in columns],
        doubtful=weights is None and rolls is None,
    )
