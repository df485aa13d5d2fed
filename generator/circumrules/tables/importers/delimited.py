"""CSV and TSV, whatever the separator.

The `csv` module is not used: it drops the quotes of `"Help!" he cries`, and lets one stray quote
swallow every row after it.
"""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from circumrules.errors import InputError, Problem
from circumrules.tables.importers.headings import heads_rolls
from circumrules.tables.importers.layout import GridRow
from circumrules.tables.importers.rolls import first_span

MOST_CELLS = 400_000
TOO_MANY_CELLS = f"this file has more than the limit of {MOST_CELLS:,} cells. Split it."

# In order of preference: a comma is the likeliest to be mere punctuation.
_SEPARATORS = "\t;|,"
_DECLARED = re.compile(r'"?sep=(.)"?[;,\t]*\n', re.IGNORECASE)
_GLANCE = 60
_SAMPLE = 50_000


def split_rows(text: str, name: str) -> tuple[list[GridRow], str]:
    """The rows, and the separator that was found."""
    declared = _DECLARED.match(text)
    separator = declared[1] if declared else _first_rows(text)[1]
    if text.count(separator) > MOST_CELLS * 5:
        raise InputError(Problem(name, None, TOO_MANY_CELLS))
    rows = list(_rows(text, separator))[1 if declared else 0 :]
    if sum(len(row.cells) for row in rows) > MOST_CELLS:
        raise InputError(Problem(name, None, TOO_MANY_CELLS))
    return rows, separator


def is_delimited(text: str) -> bool:
    """Whether a text file is really a saved sheet, not a list whose entries hold commas or wrap."""
    rows = [row for row in _first_rows(text)[0] if row.filled]
    rolled = [at for at, row in enumerate(rows) if row.cells[1:] and first_span(row.filled[0])]
    if rolled and not _DECLARED.match(text):
        return len(rolled) > 1 and all(row.cells[1:] for row in rows[rolled[0] :])
    is_unfilled = rows[1:] and rows[0].filled[1:] and all(first_span(row[0]) for row in rows[1:])
    ends = pairwise(row.filled[-1] for row in rows[:8] if row.filled[1:])
    ends_in_rolls = any(heads_rolls(heading) and first_span(roll) for heading, roll in ends)
    return bool(_DECLARED.match(text) or is_unfilled or ends_in_rolls)


def _first_rows(text: str) -> tuple[list[GridRow], str]:
    """With the separator that sets the most rolls apart, or failing that, splits the most rows."""
    splits = [(list(islice(_rows(text[:_SAMPLE], mark), _GLANCE)), mark) for mark in _SEPARATORS]
    return max(splits, key=lambda split: _merit([row.filled for row in split[0] if row.cells[1:]]))


def _merit(rows: list[list[str]]) -> tuple[int, int]:
    return sum(any(map(first_span, row[:1])) + any(map(heads_rolls, row[:30])) for row in rows), len(rows)


def _rows(text: str, separator: str) -> Iterator[GridRow]:
    mark = re.escape(separator)
    field = re.compile(rf'(?: *+"((?:[^"]++|"")*+)" *|([^\n{mark}]*+))({mark}|\n|\Z)')
    line, first_line, position = 1, 1, 0
    cells: list[str] = []
    while position < len(text) or cells:
        found = field.match(text, position)
        assert found, "the second branch matches any text"
        in_quotes, bare, end = found.groups()
        cells.append((bare if in_quotes is None else in_quotes.replace('""', '"')).strip())
        line += found[0].count("\n")
        position = found.end()
        if end != separator:
            yield GridRow(first_line, cells)
            cells, first_line = [], line
