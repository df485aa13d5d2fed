"""Where a grid has its rolls: in which row they start, in which column, in two columns or along the top."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise
from typing import NamedTuple

from circumrules.tables.importers.dates import date_readings
from circumrules.tables.importers.headings import (
    FROM_WORDS,
    TO_WORDS,
    WEIGHT_WORDS,
    dice_in,
    heads_rolls,
    is_one_of,
)
from circumrules.tables.importers.raw_table import SourceLine
from circumrules.tables.importers.rolls import FIRST_ROLLS, Span, is_unbroken, read_roll

# How many rows are looked at to learn what a column holds.
_GLANCE = 40
_NO_END = ("", "-", "–", "—", "to", "до")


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


def is_roll(cell: str) -> bool:
    return bool(read_roll(cell) or date_readings(cell))


def find_start(rows: list[GridRow], position: int) -> Start | None:
    previous = None
    for at in range(position, len(rows)):
        if not rows[at].filled:
            continue
        if start := _header_at(rows, at):
            return start
        column = _roll_column(rows, at)
        if column is not None:
            if previous is None or not _heads(rows[previous], rows[at], column):
                return Start(at, at, column)
            is_weighted = is_one_of(rows[previous][column], WEIGHT_WORDS) and _are_weights(rows, at, column)
            return None if is_weighted else Start(previous, at, column)
        previous = at
    return None


def _filled_from(rows: list[GridRow], start: int, count: int) -> Iterator[int]:
    return islice((at for at in range(start, min(len(rows), start + 3 * count)) if rows[at].filled), count)


def _header_at(rows: list[GridRow], at: int) -> Start | None:
    """A row that names the dice or the rolls, with rolls below. `d6` counts for more than `No.`"""
    row = rows[at]
    if is_roll(row.filled[0]):
        return None
    columns = [column for column, cell in enumerate(row.cells) if heads_rolls(cell)]
    if any(is_one_of(cell, TO_WORDS) for cell in row.filled):
        columns += [column for column, cell in enumerate(row.cells) if is_one_of(cell, FROM_WORDS)]
        columns = [column for column in columns if not is_one_of(row[column], TO_WORDS)]
    for column in sorted(columns, key=lambda column: not dice_in(row[column])):
        below = list(_filled_from(rows, at + 1, 3))
        rolled = [under for under in below if is_roll(rows[under][column])]
        if not rolled or (len(row.filled) == 1 and rolled[0] != below[0]):
            continue
        if any(heads_rolls(rows[under][column]) for under in below if under < rolled[0]):
            return None
        first = next(under for under in below if rows[under][column])
        if rows[first].filled[0] == rows[first][column] or _is_a_run(rows, first, column):
            return Start(at, first, column)
        if not is_roll(rows[first].filled[0]):
            return Start(at, first, column)
    return None


def _roll_column(rows: list[GridRow], at: int) -> int | None:
    """With no heading to go by: the first cell if it is a roll, or else a column that counts upwards."""
    row = rows[at]
    if len(row.filled) < 2:
        return None
    first = row.cells.index(row.filled[0])
    if read_roll(row[first]):
        return first
    if date_readings(row[first]) and any(
        is_roll(rows[under][first]) for under in _filled_from(rows, at + 1, 1)
    ):
        return first
    starts = (column for column, cell in enumerate(row.cells) if _starts_rolls(cell))
    return next((column for column in starts if _is_a_run(rows, at, column)), None)


def _starts_rolls(cell: str) -> bool:
    return any(span.low in FIRST_ROLLS for span in read_roll(cell)[:1])


def _column_spans(rows: list[GridRow], at: int, column: int) -> list[Span]:
    spans: list[Span] = []
    for under in _filled_from(rows, at, _GLANCE):
        found = read_roll(rows[under][column]) or date_readings(rows[under][column])
        if not found:
            break
        spans.append(found[0])
    return spans


def _is_a_run(rows: list[GridRow], at: int, column: int) -> bool:
    spans = _column_spans(rows, at, column)
    ends_here = len(spans) >= min(4, len(list(_filled_from(rows, at, 4))))
    is_first = at == 0 or not is_roll(rows[at - 1][column])
    return len(spans) > 1 and ends_here and is_first and is_unbroken(spans)


def _are_weights(rows: list[GridRow], at: int, column: int) -> bool:
    """Under "Chance" there may be weights, or percentile ranges."""
    return all(span.low == span.high for span in _column_spans(rows, at, column))


def _heads(above: GridRow, row: GridRow, column: int) -> bool:
    """A lone cell over the rolls is a title; over a result, it is that column's name."""
    if len(above.filled) == 1:
        return not above[column] and bool(row[above.cells.index(above.filled[0])])
    return above.line >= row.line - 1 or bool(above[column] and not any(map(is_roll, above.filled)))


def turn_upright(rows: list[GridRow]) -> list[GridRow]:
    """A table with its rolls along the top is turned, so that they run down the side."""
    filled = [row for row in rows if row.filled]
    top = next((row for row in filled if len(row.filled) > 2), None)
    if top is None or len(filled) > _GLANCE:
        return rows
    below = filled[filled.index(top) + 1 :]
    rolls = [read_roll(cell) for cell in top.filled[heads_rolls(top.filled[0]) :]]
    if len(rolls) < 3 or not all(rolls) or not is_unbroken([spans[0] for spans in rolls]):
        return rows
    if not below or any(is_roll(row.filled[0]) for row in below):
        return rows
    turned = [GridRow(top.line, [row[at] for row in (top, *below)]) for at in range(len(top.cells))]
    return filled[: filled.index(top)] + turned


def side_by_side(header: GridRow, rows: list[GridRow], roll_column: int) -> list[tuple[slice, int]]:
    """The columns of each table that these rows hold, and where among them its rolls are."""
    width = max(len(row.cells) for row in rows)
    used = {at for row in rows for at, cell in enumerate(row.cells) if cell}
    starts = [roll_column]
    for column in sorted(at for at in used if roll_column + 1 < at < width - 1):
        has_results = any(at in used for at in range(starts[-1] + 1, column))
        if has_results and _starts_a_table(header, rows, column, starts[-1], column - 1 not in used):
            starts.append(column)
    edges = [0, *starts[1:], width]
    return [
        (slice(left, right), start - left)
        for (left, right), start in zip(pairwise(edges), starts, strict=True)
    ]


def _starts_a_table(header: GridRow, rows: list[GridRow], column: int, before: int, apart: bool) -> bool:
    spans = _column_spans(rows, 0, column)
    if not spans or not is_roll(rows[0][column]) or is_one_of(header[column], TO_WORDS):
        return False
    if header[column]:
        return header[column] == header[before] or (
            heads_rolls(header[column]) and (apart or bool(dice_in(header[column])))
        )
    earlier = [span for row in rows for span in read_roll(row[before])]
    together = sorted(earlier + [span for row in rows for span in read_roll(row[column])])
    return (len(spans) > 1 and is_unbroken(together)) or (apart and spans[0].low == 1 and is_unbroken(spans))


def join_from_and_to(header: GridRow, rows: list[GridRow], column: int) -> tuple[GridRow, list[GridRow]]:
    """Rolls in two columns, with or without a column of dashes between, become ranges in one."""
    to = column + 1
    if column and is_one_of(header[column - 1], TO_WORDS):
        to = column - 1
    elif not header[to] and all(row[to] in _NO_END for row in rows[:_GLANCE]):
        to += 1
    if not _is_upper_end(header, rows, column, to):
        return header, rows
    first, last = sorted((column, to))

    def joined(row: GridRow, roll: str) -> GridRow:
        within = [roll if at == column else "" for at in range(first, last + 1)]
        return GridRow(row.line, [*(row[at] for at in range(first)), *within, *row.cells[last + 1 :]])

    heading = f"{header[column]} {header[to]}".strip()
    return joined(header, heading), [joined(row, _range(row[column], row[to])) for row in rows]


def _range(low: str, high: str) -> str:
    return low if high in _NO_END else "-".join(re.sub("[.,]0+$", "", end) for end in (low or "?", high))


def _is_upper_end(header: GridRow, rows: list[GridRow], column: int, to: int) -> bool:
    if not all(len(row.filled) > 1 + bool(row[to]) for row in rows[:1]):
        return False
    if is_one_of(header[to], TO_WORDS):
        return is_one_of(header[column], FROM_WORDS) or any(read_roll(row[to]) for row in rows)
    if not any(row[to] for row in rows) or not all(row[to] in _NO_END or row[to].isdecimal() for row in rows):
        return False
    alone = [span for row in rows for span in read_roll(row[column])]
    paired = [span for row in rows for span in read_roll(_range(row[column], row[to]))]
    if len(paired) < len(rows) or any(span.low > span.high for span in paired):
        return False
    if header[to] and not heads_rolls(header[to]):
        return is_unbroken(paired) and not is_unbroken(alone)
    return is_unbroken(paired) or not is_unbroken(alone)
