"""Where a grid has its rolls: in which row they start, in which columns, or along the top."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, takewhile
from typing import NamedTuple

from circumrules.tables.importers.headings import dice_in, heads_rolls, kind_of
from circumrules.tables.importers.markup import tidy
from circumrules.tables.importers.raw_table import SourceLine
from circumrules.tables.importers.rolls import FIRST_ROLLS, Span, first_span, is_unbroken, read_roll

# How many rows are looked at to learn what a column holds.
_GLANCE = 40


@dataclass(frozen=True)
class GridRow:
    line: int
    cells: list[str]

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def part(self, columns: slice) -> "GridRow":
        return GridRow(self.line, self.cells[columns])

    def as_line(self) -> SourceLine:
        return SourceLine(self.line, ": ".join(self.filled))


class Start(NamedTuple):
    """A header runs from row `top` up to row `first`, which has the first roll."""

    top: int
    first: int
    column: int


def find_start(rows: list[GridRow], position: int) -> Start | None:
    previous = None
    for at in filter(lambda at: rows[at].filled, range(position, len(rows))):
        if start := _header_at(rows, at):
            return start
        if (column := _roll_column(rows, at)) is None:
            previous = at
        elif previous is None or not _heads(rows[previous], rows[at], column, previous == at - 1):
            return Start(at, at, column)
        else:
            # Under "Chance" there may be weights, or percentile ranges.
            are_single = all(span.low == span.high for span in _column_spans(rows, at, column))
            are_weights = are_single and kind_of(rows[previous][column]) == "weight"
            return None if are_weights else Start(previous, at, column)
    return None


def _filled_from(rows: list[GridRow], start: int, count: int) -> list[int]:
    return [at for at, row in enumerate(rows[start : start + 3 * count], start) if row.filled][:count]


def _header_at(rows: list[GridRow], at: int) -> Start | None:
    """A row that names the dice or the rolls, with rolls below. `d6` counts for more than `No.`"""
    row, below = rows[at], _filled_from(rows, at + 1, 3)
    if first_span(row.filled[0]):
        return None
    kinds = [kind_of(cell) for cell in row.cells]
    columns = [column for column, cell in enumerate(row.cells) if heads_rolls(cell)]
    columns += [column for column, kind in enumerate(kinds) if kind == "from" and "to" in kinds]
    for column in sorted(columns, key=lambda column: not dice_in(row[column])):
        rolled = [under for under in below if first_span(rows[under][column])]
        if not rolled or (len(row.filled) == 1 and rolled[0] != below[0]):
            continue
        if any(heads_rolls(rows[under][column]) for under in below if under < rolled[0]):
            return None
        first = next(under for under in below if rows[under][column])
        leftmost = rows[first].filled[0]
        if leftmost == rows[first][column] or not first_span(leftmost) or _is_a_run(rows, first, column):
            return Start(at, first, column)
    return None


def _roll_column(rows: list[GridRow], at: int) -> int | None:
    """With no heading to go by: the first cell if it is a roll, or else a column that counts upwards."""
    row = rows[at]
    first = row.cells.index(row.filled[0])
    if len(row.filled) < 2:
        # A run of rolls beside an empty column is a table that was never filled in.
        return 0 if row.cells[1:] and first == 0 and _is_a_run(rows, at, 0) else None
    if read_roll(row[first]) or len(_column_spans(rows, at, first)) > 1:
        return first
    rolls = enumerate(map(read_roll, row.cells))
    starts = (column for column, spans in rolls if spans and spans[0].low in FIRST_ROLLS)
    return next((column for column in starts if _is_a_run(rows, at, column)), None)


def _column_spans(rows: list[GridRow], at: int, column: int) -> list[Span]:
    spans = (first_span(row[column]) for row in rows[at : at + _GLANCE] if row.filled)
    return list(filter(None, takewhile(bool, spans)))


def _is_a_run(rows: list[GridRow], at: int, column: int) -> bool:
    spans = _column_spans(rows, at, column)
    is_first = at == 0 or not first_span(rows[at - 1][column])
    return len(spans) >= max(2, len(_filled_from(rows, at, 4))) and is_first and is_unbroken(spans)


def _heads(above: GridRow, row: GridRow, column: int, touches: bool) -> bool:
    """A lone cell over the rolls is a title; over a result, it is that column's name."""
    if len(above.filled) == 1:
        return not above[column] and bool(row[above.cells.index(above.filled[0])])
    return touches or bool(above[column] and not any(map(first_span, above.filled)))


def turn_upright(rows: list[GridRow]) -> list[GridRow]:
    """Rolls along the top are turned to run down the side, and a d66 set as six by six is unrolled."""
    filled = [row for row in rows if row.filled]
    edges = [tidy(cell) for cell in filled[0].cells + [row[0] for row in filled[1:]]] if filled else []
    if re.fullmatch("(?:[dк]66)?(?:,1,2,3,4,5,6){2}", ",".join(edges).lower()) and len(filled) == 7:
        return [GridRow(row.line, [tidy(row[0]) + n, row[int(n)]]) for row in filled[1:] for n in "123456"]
    at = next((at for at, row in enumerate(filled[:-1]) if len(row.filled) > 2), None)
    if at is None or len(filled) > _GLANCE or any(first_span(row.filled[0]) for row in filled[at + 1 :]):
        return rows
    top = filled[at]
    rolls = [read_roll(cell) for cell in top.filled[heads_rolls(top.filled[0]) :]]
    if len(rolls) < 3 or not all(rolls) or not is_unbroken([spans[0] for spans in rolls]):
        return rows
    columns = ([row[column] for row in filled[at:]] for column in range(len(top.cells)))
    return filled[:at] + [GridRow(top.line, cells) for cells in columns]


def side_by_side(header: GridRow, rows: list[GridRow], roll_column: int) -> list[tuple[slice, int]]:
    """The columns of each table that these rows hold, and where among them its rolls are."""
    width = max(len(row.cells) for row in rows)
    used = {at for row in rows for at, cell in enumerate(row.cells) if cell}
    starts = [roll_column]
    for column in sorted(at for at in used if roll_column + 1 < at < width - 1):
        has_results = any(at in used for at in range(starts[-1] + 1, column))
        if has_results and _starts_a_table(header, rows, column, starts[-1], column - 1 not in used):
            starts.append(column)
    edges = pairwise([0, *starts[1:], width])
    return [(slice(left, right), 0 if left else roll_column) for left, right in edges]


def _starts_a_table(header: GridRow, rows: list[GridRow], column: int, before: int, apart: bool) -> bool:
    spans, name = _column_spans(rows, 0, column), header[column]
    if not spans or kind_of(name) == "to":
        return False
    if name:
        # "2nd d20" is known by having the rolls of "1st d20".
        is_rolled = dice_in(name) and (heads_rolls(name) or spans == _column_spans(rows, 0, before))
        return name == header[before] or bool(is_rolled) or (apart and heads_rolls(name))
    together = sorted(span for row in rows for at in (before, column) for span in read_roll(row[at]))
    return (len(spans) > 1 and is_unbroken(together)) or (apart and spans[0].low == 1 and is_unbroken(spans))
