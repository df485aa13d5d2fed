"""Finding the tables in rows of cells: a sheet, a CSV file, or a table in a page."""

import re
from copy import deepcopy
from itertools import groupby, takewhile, zip_longest
from statistics import mode

from circumrules.tables.importers.columns import headed_rolls, table_of
from circumrules.tables.importers.headings import dice_in, heads_rolls, kind_of
from circumrules.tables.importers.layout import (
    GridRow,
    Start,
    find_start,
    is_roll,
    rolls_without_results,
    side_by_side,
    turn_upright,
)
from circumrules.tables.importers.lists import WEIGHTED, read_lists
from circumrules.tables.importers.raw_table import RawRow, RawTable, Report, SourceLine, quoted
from circumrules.tables.importers.rolls import read_roll, starts_again

_WIDEST = 200
# Where "1,000" was split in two.
_THOUSANDS = r"(?<=\d)\0(?=\d{3}\b)"


def read_grid(
    rows: list[GridRow], report: Report, separator: str = "", headed: bool = False
) -> list[RawTable]:
    """`separator` is what a cell may have been split at by mistake. If `headed`, there is surely a header."""
    if wide := next((row for row in rows if any(row.cells[_WIDEST:])), None):
        report.fail(wide.line, f"this row runs past the limit of {_WIDEST} columns.")
    rows = turn_upright([row.part(slice(_WIDEST)) for row in rows if row.filled or not headed])
    tables: list[RawTable] = []
    position = 0
    while start := find_start(rows, position):
        above, body = rows[position : start.top], _Body(rows, start, Report(report.place))
        lists = [some for some in _blocks(above) if some[3:] and not any(row.filled[1:] for row in some)]
        tables += [raw for block in lists for raw in _unnumbered(block, report)]
        listed = {row.line for block in lists for row in block}
        tables += body.tables([row for row in above if row.line not in listed], separator)
        position = body.end
    if not tables and headed:
        return [table_of(rows[0], rows[1:], headed_rolls(rows[0]), Report(report.place))] if rows[1:] else []
    if not tables:
        return _unnumbered(rows, report, separator)
    for block in _blocks(rows[position:]):
        if len(block) > 3 or (len(block) > 1 and dice_in(block[0].filled[0])):
            tables += _unnumbered(block, report)
        else:
            report.left_out(block[0].as_line())
    return tables


def _blocks(rows: list[GridRow]) -> list[list[GridRow]]:
    return [list(block) for filled, block in groupby(rows, lambda row: bool(row.filled)) if filled]


def _unnumbered(rows: list[GridRow], report: Report, separator: str = "") -> list[RawTable]:
    """Rows with no column of rolls: a list, or equally likely or weighted rows under a header."""
    if unfilled := rolls_without_results(rows):
        return [RawTable(Report(report.place), [RawRow(row.line, [""], row[0]) for row in unfilled])]
    filled = [row for row in rows if row.filled]
    wide = [row for row in filled if len(row.filled) > 1]
    if wide and all(len(row.filled) == 2 and WEIGHTED.fullmatch("\t".join(row.filled)) for row in wide):
        return _one_column(rows, report, "\t" if len(wide) > 1 else ", ")
    if wide and headed_rolls(wide[0]) is not None:
        header = wide[0]
    elif len(wide) < 2 or (separator and 2 * len(wide) <= len(filled)):
        return _one_column(rows, report, f"{separator or ':'} ")
    else:
        header = next((row for row in max(_blocks(rows), key=len) if len(row.filled) > 1), wide[0])
    top = filled.index(header)
    if not filled[top + 1 :]:
        return []
    raw = table_of(header, filled[top + 1 :], headed_rolls(header), Report(report.place))
    raw.above = [row.as_line() for row in filled[:top]]
    return [raw]


def _one_column(rows: list[GridRow], report: Report, joint: str) -> list[RawTable]:
    tables = read_lists([SourceLine(row.line, joint.join(row.filled)) for row in rows], report)
    for raw in tables[:1]:
        if not (raw.has_rolls or raw.columns or raw.above or raw.entries[0].weight):
            cure = 'If it is a header, call it "Result" or end it with a colon.'
            raw.report.warn(raw.line, f"{quoted(raw.entries[0].cells[0])} is read as an entry. {cure}")
    return tables


class _Body:
    """The rows from a table's start to its last roll. `end` is the row after them."""

    def __init__(self, rows: list[GridRow], start: Start, report: Report) -> None:
        self._headers = [row for row in rows[start.top : start.first] if row.filled]
        self._column, self._report = start.column, report
        self._rows = [rows[start.first]]
        self.end = start.first + 1
        for position in range(self.end, len(rows)):
            row = rows[position]
            if is_roll(row[self._column]):
                if position > self.end and self._starts_again(row, rows[self.end : position]):
                    break
                self._take(rows[self.end : position])
                self._rows.append(row)
                self.end = position + 1
            elif row.filled and heads_rolls(row.filled[0]) and not self._repeats_header(row):
                break
        # Rows that touch the last roll are the table's own, unless the next table starts with them.
        touching = list(takewhile(lambda row: row.filled, rows[self.end :]))
        if not any(is_roll(row.filled[0]) or heads_rolls(row.filled[0]) for row in touching):
            self._take(touching)
            self.end += len(touching)

    def _repeats_header(self, row: GridRow) -> bool:
        return any(row.filled == header.filled for header in self._headers)

    def _starts_again(self, row: GridRow, between: list[GridRow]) -> bool:
        spans, first, last = (read_roll(each[self._column]) for each in (row, self._rows[0], self._rows[-1]))
        if not (spans and first and last):
            return any(heads_rolls(other[self._column]) for other in between)
        is_named = any(dice_in(other.filled[0]) for other in between if other.filled)
        return starts_again(spans[0], first[0], last[-1], is_named=is_named)

    def _take(self, unrolled: list[GridRow]) -> None:
        for row in (row for row in unrolled if row.filled and not self._repeats_header(row)):
            is_total, start, above = kind_of(row.filled[0]) == "total", row.filled[0][0], self._rows[-1]
            if not is_total and row[self._column] and (len(row.filled) > 1 or start.isdigit()):
                self._rows.append(row)
            elif is_total or (row[self._column] and not start.islower()):
                self._report.left_out(row.as_line())
            else:
                rest = [""] * (len(above.cells) - 1) + row.filled if row[self._column] else row.cells
                pairs = zip_longest(above.cells, rest, fillvalue="")
                self._rows[-1] = GridRow(above.line, [" ".join(pair).strip() for pair in pairs])
                self._report.warn(
                    row.line, f"{quoted(row.filled[0])} has no roll, and is joined to the row above."
                )

    def tables(self, above: list[GridRow], separator: str) -> list[RawTable]:
        # In a header of two rows, the lower name of each column counts.
        names = zip_longest(*(row.cells for row in reversed(self._headers)), fillvalue="")
        header = GridRow(self._rows[0].line, [next(filter(None, column), "") for column in names])
        rows = self._mended(header, separator) if separator not in ("", "\t") else self._rows
        parts = side_by_side(header, rows, self._column)
        tables: list[RawTable] = []
        for columns, rolls in parts:
            own = [part for row in rows if (part := row.part(columns)).filled]
            raw = table_of(header.part(columns), own, rolls, deepcopy(self._report))
            over = [row.part(columns) if len(parts) > 1 else row for row in above]
            raw.above = [row.as_line() for row in over if row.filled]
            if tables and _carries_on(raw, tables[-1]):
                tables[-1].entries += raw.entries
            else:
                tables.append(raw)
        return tables

    def _mended(self, header: GridRow, separator: str) -> list[GridRow]:
        """`3,Bats, roosting` has a cell more than the header, or than other rows if there is none."""
        usual = mode if separator == "|" else min
        width = len(header.cells) or usual([len(row.cells) for row in self._rows[:50]])
        long = [row for row in self._rows if any(row.cells[width:])]
        if not long or (not header.cells and width > 2 and separator != "|"):
            return self._rows
        if width > 2 or self._column:
            cure = "Write \\| for a bar." if separator == "|" else f'Put text with "{separator}" in quotes.'
            for row in long:
                self._report.error(row.line, f"this row has more cells than the table's {width}. {cure}")
            return self._rows
        is_prose = any(row[2][:1].islower() or re.search(_THOUSANDS, f"{row[1]}\0{row[2]}") for row in long)
        if len(long) == len(self._rows) and not is_prose:
            return self._rows  # The last column has no name.
        self._report.warn(long[0].line, f'"{separator}" is read as part of the result here.')
        return [GridRow(row.line, [row[0], _rejoined(row.cells[1:], separator)]) for row in self._rows]


def _rejoined(cells: list[str], separator: str) -> str:
    text = "\0".join(filter(None, cells))
    text = re.sub(_THOUSANDS, ",", text) if separator == "," else text
    return text.replace("\0", " | " if separator == "|" else f"{separator} ")


def _carries_on(raw: RawTable, before: RawTable) -> bool:
    """A long table is often set as two halves side by side, running down or across."""
    first, start = (read_roll(each.entries[0].roll or "") for each in (raw, before))
    alike = raw.columns == before.columns and raw.roll_heading == before.roll_heading
    return bool(first and start) and first[0].low > start[0].high and (alike or not raw.roll_heading)
