"""Finding the tables in rows of cells: a sheet, a CSV file or a Markdown table."""

from dataclasses import replace

from circumrules.tables.importers import unnumbered
from circumrules.tables.importers.headings import TOTAL_WORDS, dice_in, heads_rolls, is_one_of
from circumrules.tables.importers.layout import (
    GridRow,
    Start,
    find_start,
    is_roll,
    join_from_and_to,
    side_by_side,
    turn_upright,
)
from circumrules.tables.importers.raw_table import RawRow, RawTable, Report, quoted
from circumrules.tables.importers.rolls import read_roll, starts_again

_WIDEST = 200


def read_grid(rows: list[GridRow], report: Report, separator: str | None = None) -> list[RawTable]:
    """`separator` is what the cells were split at, if a cell may have been split by mistake."""
    if wide := next((row for row in rows if any(row.cells[_WIDEST:])), None):
        report.error(wide.line, f"this row runs past the limit of {_WIDEST} columns.")
        return []
    rows = turn_upright([row.part(slice(_WIDEST)) if len(row.cells) > _WIDEST else row for row in rows])
    tables: list[RawTable] = []
    position = 0
    while start := find_start(rows, position):
        body = _Body(rows, start, report)
        tables += _raw_tables(rows[position : start.top], body, report, separator)
        position = body.end
    rest = rows[position:]
    if not tables:
        return unnumbered.read_unnumbered(rest, report, separator)
    return tables + _lists_among(rest, report)


class _Body:
    """The rows from a table's start to its last roll."""

    def __init__(self, rows: list[GridRow], start: Start, report: Report) -> None:
        self.header = [row for row in rows[start.top : start.first] if row.filled]
        self.column = start.column
        self.rows = [rows[start.first]]
        self.end = start.first + 1
        self._report = report
        for position in range(self.end, len(rows)):
            row = rows[position]
            if is_roll(row[self.column]):
                between = rows[self.end : position]
                if between and self._starts_again(row, between):
                    break
                self._take_between(between)
                self.rows.append(row)
                self.end = position + 1
                report.check_length(len(self.rows), row.line)
            elif row.filled and heads_rolls(row.filled[0]) and not self._repeats_header(row):
                break
        self._take_after(rows)

    def _repeats_header(self, row: GridRow) -> bool:
        return any(row.filled == header.filled for header in self.header)

    def _starts_again(self, row: GridRow, between: list[GridRow]) -> bool:
        spans, first, last = (read_roll(each[self.column]) for each in (row, self.rows[0], self.rows[-1]))
        if not (spans and first and last):
            return any(heads_rolls(other[self.column]) for other in between)
        is_named = any(dice_in(other.filled[0]) for other in between if other.filled)
        return starts_again(spans[0], first[0], last[-1], is_named=is_named)

    def _take_between(self, rows: list[GridRow]) -> None:
        for row in rows:
            if not row.filled or self._repeats_header(row):
                continue
            if is_one_of(row.filled[0], TOTAL_WORDS):
                self._report.left_out(row.as_line())
            elif not row[self.column]:
                self._continue(row)
            elif len(row.filled) > 1 or row.filled[0][0].isdigit():
                self.rows.append(row)
            elif row.filled[0][0].islower():
                self._continue(GridRow(row.line, [""] * (len(self.rows[-1].cells) - 1) + row.filled))
            else:
                self._report.left_out(row.as_line())

    def _take_after(self, rows: list[GridRow]) -> None:
        """Rows that touch the last roll are the table's own, unless the next table starts with them."""
        stop = self.end
        while stop < len(rows) and rows[stop].filled:
            if any(map(is_roll, rows[stop].filled[:1])) or heads_rolls(rows[stop].filled[0]):
                return
            stop += 1
        self._take_between(rows[self.end : stop])
        self.end = stop

    def _continue(self, row: GridRow) -> None:
        above = self.rows[-1]
        width = max(len(above.cells), len(row.cells))
        self.rows[-1] = replace(above, cells=[f"{above[at]} {row[at]}".strip() for at in range(width)])
        self._report.warn(row.line, f"{quoted(row.filled[0])} has no roll, and is joined to the row above.")


def _lists_among(rows: list[GridRow], report: Report) -> list[RawTable]:
    """Text round a table: a list is kept, and anything else is said to be left out."""
    tables = []
    for block in unnumbered.blocks(rows):
        if len(block) > 3 or (len(block) > 1 and dice_in(block[0].filled[0])):
            tables += unnumbered.read_unnumbered(block, report, None)
        else:
            report.left_out(block[0].as_line())
    return tables


def _raw_tables(above: list[GridRow], body: _Body, report: Report, separator: str | None) -> list[RawTable]:
    *earlier, nearest = unnumbered.blocks(above) or [[]]
    lists = [block for block in [*earlier, nearest] if len(block) > 3 and unnumbered.is_list(block)]
    tables = [raw for block in lists for raw in _lists_among(block, report)]
    in_lists = {row.line for block in lists for row in block}
    above = [row for row in above if row.filled and row.line not in in_lists]
    header = _one_header(body.header)
    rows = [_mend_split_cell(row, header, body, report, separator) for row in body.rows]
    parts = side_by_side(header, rows, body.column)
    for columns, roll_column in parts:
        part_header = header.part(columns)
        part_rows = [part for row in rows if (part := row.part(columns)).filled]
        raw = _raw_table(*join_from_and_to(part_header, part_rows, roll_column), roll_column)
        own = [row.part(columns) if len(parts) > 1 else row for row in above]
        raw.above = [row.as_line() for row in own if row.filled]
        if tables and len(parts) > 1 and _carries_on(raw, tables[-1]):
            tables[-1].entries += raw.entries
        else:
            tables.append(raw)
    return tables


def _one_header(rows: list[GridRow]) -> GridRow:
    """In a header of two rows, the lower name of each column counts."""
    width = max((len(row.cells) for row in rows), default=0)
    cells = [next((row[at] for row in reversed(rows) if row[at]), "") for at in range(width)]
    return GridRow(rows[0].line if rows else 0, cells)


def _mend_split_cell(
    row: GridRow, header: GridRow, body: _Body, report: Report, separator: str | None
) -> GridRow:
    """`3,Bats, roosting` has a cell more than its header, or than the first rows of a table without one."""
    width = len(header.cells) or min(len(other.cells) for other in body.rows[:50])
    if separator in (None, "\t") or not any(row.cells[width:]) or (not header.cells and width > 2):
        return row
    if width > 2 or body.column:
        cure = f'Put quotes round text that holds "{separator}".'
        if separator == "|":
            cure = "Write \\| for a bar in the text."
        report.error(row.line, f"this row has more cells than the header's {width}. {cure}")
        return row
    if header.cells and all(any(other.cells[width:]) for other in body.rows[:50]):
        return row
    report.warn(
        row.line, f'"{separator}" is read as part of the text here, since other rows have one result.'
    )
    joint = " | " if separator == "|" else f"{separator} "
    return GridRow(row.line, [row[0], joint.join(filter(None, row.cells[1:]))])


def _raw_table(header: GridRow, rows: list[GridRow], roll_column: int) -> RawTable:
    used = {at for row in rows for at, cell in enumerate(row.cells) if cell}
    columns = sorted(used - {roll_column})
    return RawTable(
        entries=[RawRow(row.line, [row[at] for at in columns], row[roll_column] or None) for row in rows],
        roll_heading=header[roll_column],
        columns=[header[at] for at in columns],
    )


def _carries_on(raw: RawTable, before: RawTable) -> bool:
    """A long table is often set as two halves side by side, running down or across."""
    first, start = (read_roll(each.entries[0].roll or "") for each in (raw, before))
    alike = raw.columns == before.columns and raw.roll_heading == before.roll_heading
    return bool(first and start) and first[0].low > start[0].high and (alike or not raw.roll_heading)
