"""CSV and TSV, whatever the separator.

The `csv` module is not used: it drops the quotes of `"Help!" he cries`, and lets one stray quote
swallow every row after it.
"""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from circumrules.errors import InputError, Problem
from circumrules.tables.importers.headings import heads_rolls
from circumrules.tables.importers.layout import GridRow, is_roll, rolls_without_results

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
    separator = declared[1] if declared else find_separator(text)
    if text.count(separator) > MOST_CELLS * 5:
        raise InputError(Problem(name, None, TOO_MANY_CELLS))
    rows, cells = [], 0
    for row in islice(_rows(text, separator), 1 if declared else 0, None):
        rows.append(row)
        cells += len(row.cells)
        if cells > MOST_CELLS:
            raise InputError(Problem(name, row.line, TOO_MANY_CELLS))
    return rows, separator


def find_separator(text: str) -> str:
    """The one that sets the most rolls apart, or failing that, splits the most rows."""

    def merit(separator: str) -> tuple[int, int]:
        rows = [row for row in _first_rows(text, separator) if len(row.cells) > 1]
        rolled = sum(is_roll(row[0]) or any(map(is_roll, row.filled[:1])) for row in rows)
        headed = sum(any(map(heads_rolls, row.filled[:30])) for row in rows)
        return rolled + headed, len(rows)

    return max(_SEPARATORS, key=merit)


def is_delimited(text: str) -> bool:
    """Whether a text file is really a saved sheet, not a list whose entries hold commas or wrap."""
    if _DECLARED.match(text):
        return True
    rows = [row for row in _first_rows(text, find_separator(text)) if row.filled]
    if rolls_without_results(rows):
        return True
    rolled = [at for at, row in enumerate(rows) if len(row.filled) > 1 and is_roll(row.filled[0])]
    if not rolled:
        ends = [row.filled[-1] for row in rows[:8] if len(row.filled) > 1]
        return any(heads_rolls(heading) and is_roll(roll) for heading, roll in pairwise(ends))
    wrapped = [row for row in rows[rolled[0] :] if len(row.cells) == 1]
    return len(rolled) > 1 and not wrapped


def _first_rows(text: str, separator: str) -> list[GridRow]:
    return list(islice(_rows(text[:_SAMPLE], separator), _GLANCE))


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
