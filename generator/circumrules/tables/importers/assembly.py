"""Making a checked `Table` of a `RawTable`."""

import re
from dataclasses import dataclass

from circumrules.dice import DiceError
from circumrules.tables.importers.headings import (
    RESULT_WORDS,
    dice_in,
    heads_rolls,
    is_one_of,
    looks_like_title,
)
from circumrules.tables.importers.markup import take_emphasis, tidy
from circumrules.tables.importers.numbering import number_rows
from circumrules.tables.importers.raw_table import RawRow, RawTable, Report, SourceLine, quoted
from circumrules.tables.table import MOST_COLUMNS, Row, Table, table_id

LONGEST_CELL = 10_000
_LONGEST_NOTE = 600
_MANGLED = re.compile(r"20\d\d-\d\d-\d\d|\d\d?-[A-Z][a-z]{2}|\d\d\.[а-я]{3}")


@dataclass(frozen=True)
class TableInFile:
    """`lines` has the line of each of the table's rows."""

    table: Table
    place: str
    lines: tuple[int, ...]


def assemble(raw: RawTable, fallback_title: str, report: Report) -> TableInFile | None:
    """Check a raw table and make a `Table` of it. On failure, add errors to the report and give None."""
    errors = len(report.errors)
    if not raw.entries or not _is_within_limits(raw, report):
        return None
    _find_title(raw)
    for entry in raw.entries:
        if not any(map(tidy, entry.cells)):
            report.error(entry.line, 'this row has no result. If nothing happens, write "Nothing".')
        if date := next((cell for cell in entry.cells if _MANGLED.fullmatch(cell)), None):
            report.warn(entry.line, f"{quoted(date)} is a date: a spreadsheet may have changed a range.")
    try:
        numbering = number_rows(raw, report)
    except DiceError as error:
        report.error(raw.line, str(error))
        return None
    if numbering is None or len(report.errors) > errors:
        return None
    report.check_length(len(numbering.rows), raw.line)
    width = max(len(entry.cells) for entry in raw.entries)
    columns = _columns(raw, width)
    title = _title(raw, columns, fallback_title)
    table = Table(
        id=table_id(raw.id or re.sub(r"\(.*?\)", "", title)) or None,
        title=title,
        dice=numbering.dice,
        columns=columns,
        rows=tuple(_row(span.low, span.high, entry, width) for span, entry in numbering.rows),
        note=tidy(raw.note) or _note(raw.above),
    )
    return TableInFile(table, report.place, tuple(entry.line for _, entry in numbering.rows))


def _is_within_limits(raw: RawTable, report: Report) -> bool:
    report.check_length(len(raw.entries), raw.line)
    for entry in raw.entries:
        if len(entry.cells) > MOST_COLUMNS:
            report.error(entry.line, f"this row has more than the limit of {MOST_COLUMNS} results.")
            return False
        if any(len(cell) > LONGEST_CELL for cell in entry.cells):
            report.error(entry.line, f"a cell here is longer than the limit of {LONGEST_CELL:,} characters.")
            return False
    return True


def _find_title(raw: RawTable) -> None:
    """Of the last short lines over a table, one that names dice, or else the first."""
    if raw.title:
        return
    short = [line for line in raw.above[-4:] if looks_like_title(line.text) and not heads_rolls(line.text)]
    if title := next((line for line in short if dice_in(line.text)), short[0] if short else None):
        raw.title = title.text
        raw.above = raw.above[raw.above.index(title) + 1 :]


def _title(raw: RawTable, columns: tuple[str, ...], fallback: str) -> str:
    named = columns[0] if len(columns) == 1 and not is_one_of(columns[0], RESULT_WORDS) else ""
    return (tidy(raw.title).rstrip(":") or named or fallback)[:200]


def _columns(raw: RawTable, width: int) -> tuple[str, ...]:
    names = [tidy(name)[:200] for name in raw.columns]
    if len(names) > width and heads_rolls(names[0]):
        del names[0]
    return tuple((names + [""] * width)[:width]) if any(names) else ()


def _note(above: list[SourceLine]) -> str | None:
    sentences = [text for line in above[-10:] if (text := tidy(line.text)).endswith((".", "!", "?", ":"))]
    is_note = len(sentences) == len(above) == 1 and len(sentences[0]) < _LONGEST_NOTE
    return sentences[0] if is_note else None


def _row(low: int, high: int, entry: RawRow, width: int) -> Row:
    cells = [
        take_emphasis(cell, at) for at, cell in enumerate(entry.cells + [""] * (width - len(entry.cells)))
    ]
    return Row(
        low=low,
        high=high,
        cells=tuple(text for text, _ in cells),
        emphasis=tuple(mark for _, marks in cells for mark in marks),
    )
