"""A header and its rows as a table: which columns hold the rolls, the weights and the results."""

import re

from circumrules.tables.importers.headings import dice_in, heads_rolls, kind_of
from circumrules.tables.importers.layout import GridRow
from circumrules.tables.importers.raw_table import RawRow, RawTable, Report, Standing, quoted
from circumrules.tables.importers.rolls import first_span, is_unbroken, read_roll

_NO_END = ("", "-", "–", "—", "to", "до")
_STANDINGS = {"from": Standing.SURE, None: Standing.FIGURES}


def table_of(above: list[GridRow], grid: list[GridRow], rolls: int | None, report: Report) -> RawTable:
    """The first row of `grid` is its header. `rolls` is the column of the rolls, if there is one."""
    header, *rows = grid
    used = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})
    weights = None if rolls in used else next((at for at in used if kind_of(header[at]) == "weight"), None)
    ends = [] if rolls is None else [rolls, *_upper_end(header, rows, rolls)]
    columns = [at for at in used if at != weights and not (ends and min(ends) <= at <= max(ends))]
    raw = RawTable(report, above=[row.as_line() for row in above if row.filled])
    raw.roll_heading, raw.columns = " ".join(header[at] for at in ends), [header[at] for at in columns]
    for row in rows:
        roll, weight = _range(*(row[at] for at in ends)), None if weights is None else row[weights]
        raw.entries.append(RawRow(row.line, [row[at] for at in columns], roll or None, weight))
    if weights is not None:
        report.warn(header.line, f"there are no rolls, so {quoted(header[weights])} is read as the chances.")
        raw.standing = Standing.FIGURES if columns[1:] else Standing.SURE
    elif rolls is None:
        cause = "is read as a header, over equally likely rows."
        report.warn(header.line, f"there are no rolls, so {quoted(header.as_line().text)} {cause}")
        raw.standing = Standing.CHART if columns[1:] else Standing.LIST
    elif _is_chart(header, [row[rolls] for row in rows], rolls):
        raw.standing = Standing.CHART
    elif header[rolls] and not dice_in(header[rolls]) and not heads_rolls(header[rolls]):
        raw.standing = _STANDINGS.get(kind_of(header[rolls]), Standing.LIKELY)
    return raw


def _is_chart(header: GridRow, cells: list[str], rolls: int) -> bool:
    """It is one of levels, or "Die" or "Range" heads something other than rolls."""
    if dice_in(header[rolls]) and (rolls == 0 or any(map(first_span, cells))):
        return False
    return "level" in map(kind_of, (header[0], header[rolls])) or not any(map(first_span, cells))


def headed_rolls(header: GridRow) -> int | None:
    """The column that is plainly headed as the rolls, whatever it holds: "Number" may be a result."""
    for at, cell in enumerate(header.cells):
        if kind_of(cell) == "from" or (heads_rolls(cell) and (dice_in(cell) or cell == header.filled[0])):
            return at
    return None


def _range(low: str = "", high: str = "") -> str:
    return low if high in _NO_END else "-".join(re.sub("[.,]0+$", "", end) for end in (low or "?", high))


def _upper_end(header: GridRow, rows: list[GridRow], column: int) -> list[int]:
    """The column where ranges end, if they are in two, with or without a column of dashes between."""
    has_dashes = not header[column + 1] and all(row[column + 1] in _NO_END for row in rows)
    to = column - 1 if column and kind_of(header[column - 1]) == "to" else column + 1 + has_dashes
    ends = [row[to] for row in rows if row[to] not in _NO_END]
    if len(rows[0].filled) <= 1 + bool(rows[0][to]):
        return []
    if kind_of(header[to]) == "to":
        return [to] if kind_of(header[column]) == "from" or any(map(read_roll, ends)) else []
    alone = [span for row in rows for span in read_roll(row[column])]
    paired = [span for row in rows for span in read_roll(_range(row[column], row[to])) if span[0] <= span[1]]
    # A column with a name of its own needs both signs of holding ends; another needs one.
    needed = all if header[to] and not heads_rolls(header[to]) else any
    holds_ends = ends and all(map(str.isdecimal, ends)) and len(paired) >= len(rows)
    return [to] if holds_ends and needed((is_unbroken(paired), not is_unbroken(alone))) else []
