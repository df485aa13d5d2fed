"""Finding the tables in rows of cells: a sheet, a CSV file, or a table in a page."""

import re
from copy import deepcopy
from itertools import groupby, takewhile, zip_longest
from statistics import mode

from circumrules.tables.importers.columns import headed_rolls, table_of
from circumrules.tables.importers.headings import dice_in, heads_rolls, kind_of
from circumrules.tables.importers.layout import GridRow, Start, find_start, side_by_side, turn_upright
from circumrules.tables.importers.lists import WEIGHTED, read_lists
from circumrules.tables.importers.raw_table import RawTable, RawTables, Report, SourceLine, quoted
from circumrules.tables.importers.rolls import first_span, read_roll, starts_again

_WIDEST = 200
# Where "1,000" was split in two.
_THOUSANDS = re.compile(r"(?<=\d), (?=\d{3}\b)")


def read_grid(rows: list[GridRow], report: Report, separator: str = "", headed: bool = False) -> RawTables:
    """`separator` is what a cell may have been split at by mistake. If `headed`, there is surely a header."""
    if wide := next((row for row in rows if any(row.cells[_WIDEST:])), None):
        report.fail(wide.line, f"this row runs past the limit of {_WIDEST} columns.")
    rows = turn_upright([row.part(slice(_WIDEST)) for row in rows if row.filled or not headed])
    tables, position = [], 0
    while start := find_start(rows, position):
        above = []
        for block in _blocks(rows[position : start.top]):
            is_list = len(block) > 3 and not any(row.filled[1:] for row in block)
            tables += _unnumbered(block, report) if is_list else []
            above += [] if is_list else block
        body = _Body(rows, start, Report(report.place))
        tables += body.tables(above, separator)
        position = body.end
    if not tables:
        return _headed([], rows, report) if headed else _unnumbered(rows, report, separator)
    for block in _blocks(rows[position:]):
        if len(block) > 3 or (len(block) > 1 and dice_in(block[0].filled[0])):
            tables += _unnumbered(block, report)
        else:
            report.left_out(block[0].as_line())
    return tables


def _blocks(rows: list[GridRow]) -> list[list[GridRow]]:
    return [list(block) for filled, block in groupby(rows, lambda row: bool(row.filled)) if filled]


def _unnumbered(rows: list[GridRow], report: Report, separator: str = "") -> RawTables:
    """Rows with no column of rolls: equally likely or weighted ones under a header, or else a list."""
    filled = [row for row in rows if row.filled]
    wide = [row for row in filled if row.filled[1:]]
    is_weighted = wide[1:] and all(WEIGHTED.fullmatch("\t".join(row.filled)) for row in wide)
    is_rolled = wide and headed_rolls(wide[0]) is not None
    if is_rolled or (wide[1:] and not is_weighted and (2 * len(wide) > len(filled) or not separator)):
        longest = [] if is_rolled else [row for row in max(_blocks(rows), key=len) if row.filled[1:]]
        top = filled.index((longest or wide)[0])
        return _headed(filled[:top], filled[top:], report)
    joint = "\t" if is_weighted else f"{separator or ':'} "
    lists = read_lists([SourceLine(row.line, joint.join(row.filled)) for row in rows], report)
    if lists and not ((first := lists[0]).has_rolls or first.columns or first.above or is_weighted):
        cure = 'If it is a header, call it "Result" or end it with a colon.'
        first.report.warn(first.line, f"{quoted(first.entries[0].cells[0])} is read as an entry. {cure}")
    return lists


def _headed(above: list[GridRow], rows: list[GridRow], report: Report) -> RawTables:
    return [table_of(above, rows, headed_rolls(rows[0]), Report(report.place))] if rows[1:] else []


class _Body:
    """The rows from a table's start to its last roll. `end` is the row after them."""

    def __init__(self, rows: list[GridRow], start: Start, report: Report) -> None:
        self._headers = [row for row in rows[start.top : start.first] if row.filled]
        self._column, self._report = start.column, report
        self._rows = [rows[start.first]]
        self.end = start.first + 1
        for position in range(self.end, len(rows)):
            row = rows[position]
            if first_span(row[self._column]):
                if position > self.end and self._starts_again(row, rows[self.end : position]):
                    break
                self._take(rows[self.end : position])
                self._rows.append(row)
                self.end = position + 1
            elif row.filled and heads_rolls(row.filled[0]) and not self._repeats_header(row):
                break
        # Rows that touch the last roll are the table's own, unless the next table starts with them.
        touching = list(takewhile(lambda row: row.filled, rows[self.end :]))
        if not any(first_span(row.filled[0]) or heads_rolls(row.filled[0]) for row in touching):
            self._take(touching)
            self.end += len(touching)

    def _repeats_header(self, row: GridRow) -> bool:
        return any(row.filled == header.filled for header in self._headers)

    def _starts_again(self, row: GridRow, between: list[GridRow]) -> bool:
        spans, first, last = (read_roll(each[self._column]) for each in (row, self._rows[0], self._rows[-1]))
        if not (spans and first and last):
            return any(heads_rolls(other[self._column]) for other in between)
        is_named = any(dice_in(other.filled[0]) for other in between if other.filled)
        return starts_again(spans[0], first[0], last[-1], is_named)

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
                self._report.warn(row.line, f"{quoted(row.filled[0])} is read as part of the row above.")

    def tables(self, above: list[GridRow], separator: str) -> RawTables:
        # In a header of two rows, the lower name of each column counts.
        names = zip_longest(*(row.cells for row in reversed(self._headers)), fillvalue="")
        header = GridRow(self._rows[0].line, [next(filter(None, column), "") for column in names])
        self._mend(header, separator)
        parts = side_by_side(header, self._rows, self._column)
        tables: RawTables = []
        for columns, rolls in parts:
            own = [part for row in self._rows if (part := row.part(columns)).filled]
            over = [row.part(columns) for row in above] if parts[1:] else above
            raw = table_of(over, [header.part(columns), *own], rolls, deepcopy(self._report))
            if tables and _carries_on(raw, tables[-1]):
                tables[-1].entries += raw.entries
            else:
                tables.append(raw)
        return tables

    def _mend(self, header: GridRow, separator: str) -> None:
        """`3,Bats, roosting` has a cell more than the header, or than other rows if there is none."""
        width = len(header.cells) or (mode if separator == "|" else min)(len(row.cells) for row in self._rows)
        is_ragged = separator in ("", "\t") or (not header.cells and width > 2 and separator != "|")
        long = {at: row for at, row in enumerate(self._rows) if any(row.cells[width:]) and not is_ragged}
        # If all are long and none reads on as a sentence does, the last column only lacks a name.
        reads_on = any(re.match(r"\d{3}\b", row[2]) or row[2][:1].islower() for row in long.values())
        joint = " | " if separator == "|" else f"{separator} "
        cure = "Write \\| for a bar." if separator == "|" else f'Put text with "{separator}" in quotes.'
        for at, row in long.items():
            if width > 2 or self._column:
                self._report.error(row.line, f"this row has more cells than the table's {width}. {cure}")
            elif reads_on or len(long) < len(self._rows):
                self._report.warn(row.line, f'"{separator}" is read as part of the result here.')
                self._rows[at] = GridRow(row.line, [row[0], _THOUSANDS.sub(",", joint.join(row.filled[1:]))])


def _carries_on(raw: RawTable, before: RawTable) -> bool:
    """A long table is often set as two halves side by side, running down or across."""
    first, start = (first_span(each.entries[0].roll or "") for each in (raw, before))
    alike = raw.columns == before.columns and raw.roll_heading == before.roll_heading
    return bool(first and start and first.low > start.high and (alike or not raw.roll_heading))
