"""A header and its rows as a table: which columns hold the rolls, the weights and the results."""

import re

from circumrules.tables.importers.headings import dice_in, heads_rolls, kind_of
from circumrules.tables.importers.layout import GridRow
from circumrules.tables.importers.raw_table import RawRow, RawTable, Report, Standing, quoted
from circumrules.tables.importers.rolls import is_unbroken, read_roll

_NO_END = ("", "-", "–", "—", "to", "до")


def table_of(header: GridRow, rows: list[GridRow], rolls: int | None, report: Report) -> RawTable:
    """`rolls` is the column of the rolls, if there is one."""
    used = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})
    weights = None if rolls in used else next((at for at in used if kind_of(header[at]) == "weight"), None)
    to = None if rolls is None else _upper_end(header, rows, rolls)
    ends = [at for at in (rolls, to) if at is not None]
    columns = [at for at in used if at != weights and not (ends and min(ends) <= at <= max(ends))]
    raw = RawTable(report, roll_heading=" ".join(header[at] for at in ends).strip())
    raw.columns = [header[at] for at in columns]
    for row in rows:
        weight = None if weights is None else row[weights]
        roll = _range(*(row[at] for at in ends)) or None
        raw.entries.append(RawRow(row.line, [row[at] for at in columns], roll, weight))
    if weights is not None:
        report.warn(header.line, f"there are no rolls, so {quoted(header[weights])} is read as the chances.")
        raw.standing = Standing.SURE if len(columns) == 1 else Standing.FIGURES
    elif rolls is None:
        cause = "is read as a header, over equally likely rows."
        report.warn(header.line, f"there are no rolls, so {quoted(header.as_line().text)} {cause}")
        raw.standing = Standing.LIST if len(columns) == 1 else Standing.CHART
    else:
        raw.standing = _standing(header[rolls])
    return raw


def _standing(heading: str) -> Standing:
    kind = kind_of(heading)
    if not heading or dice_in(heading) or heads_rolls(heading) or kind in ("from", "weight"):
        return Standing.SURE
    return Standing.CHART if kind == "level" else Standing.LIKELY if kind else Standing.FIGURES


def headed_rolls(header: GridRow) -> int | None:
    """The column that is plainly headed as the rolls, whatever it holds: "Number" may be a result."""
    for at, cell in enumerate(header.cells):
        if kind_of(cell) == "from" or (heads_rolls(cell) and (dice_in(cell) or cell == header.filled[0])):
            return at
    return None


def _range(low: str = "", high: str = "") -> str:
    return low if high in _NO_END else "-".join(re.sub("[.,]0+$", "", end) for end in (low or "?", high))


def _upper_end(header: GridRow, rows: list[GridRow], column: int) -> int | None:
    """Where ranges end, if they are in two columns, with or without a column of dashes between."""
    to = column + 1
    if column and kind_of(header[column - 1]) == "to":
        to = column - 1
    elif not header[to] and all(row[to] in _NO_END for row in rows):
        to += 1
    if len(rows[0].filled) <= 1 + bool(rows[0][to]):
        return None
    if kind_of(header[to]) == "to":
        return to if kind_of(header[column]) == "from" or any(read_roll(row[to]) for row in rows) else None
    if not any(row[to] for row in rows) or not all(row[to] in _NO_END or row[to].isdecimal() for row in rows):
        return None
    alone = [span for row in rows for span in read_roll(row[column])]
    paired = [span for row in rows for span in read_roll(_range(row[column], row[to]))]
    if len(paired) < len(rows) or any(span.low > span.high for span in paired):
        return None
    # A column with a name of its own needs both signs of holding ends; another needs one.
    needed = all if header[to] and not heads_rolls(header[to]) else any
    return to if needed((is_unbroken(paired), not is_unbroken(alone))) else None
