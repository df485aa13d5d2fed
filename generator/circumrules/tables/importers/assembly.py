"""Making a checked `Table` of a `RawTable`."""

import re
from dataclasses import dataclass
from itertools import chain

from circumrules.dice import DiceError
from circumrules.errors import collecting
from circumrules.tables.importers.headings import dice_in, heads_rolls, kind_of, looks_like_title
from circumrules.tables.importers.markup import take_emphasis, tidy
from circumrules.tables.importers.numbering import number_rows
from circumrules.tables.importers.raw_table import RawRow, RawTable, quoted
from circumrules.tables.importers.rolls import Span
from circumrules.tables.table import MOST_COLUMNS, MOST_ROWS, REFERENCE, Row, Table, link_text

LONGEST_CELL = 10_000
_SENTENCE = re.compile(r".{1,600}[.!?:]")
_MANGLED = re.compile(r"20\d\d-\d\d-\d\d|\d\d?-[A-Z][a-z]{2}|\d\d\.[а-я]{3}")
_NOTE_LABEL = re.compile(r"(?:description|notes?|описание|примечание): +", re.IGNORECASE)


@dataclass(frozen=True)
class TableInFile:
    """`lines` has the line of each of the table's rows. `block_id` is its Obsidian `^id`, if any."""

    table: Table
    place: str
    lines: tuple[int, ...]
    block_id: str


def assemble(raw: RawTable) -> TableInFile | None:
    """Check a raw table and make a `Table` of it. On failure, its report has errors."""
    _take_title_and_note(raw)
    with collecting(raw.report.errors):
        if raw.report.errors:
            return None  # Its cells were split wrongly, so other faults would mislead.
        _check_cells(raw)
        try:
            dice, rows = number_rows(raw)
        except DiceError as error:
            raw.report.fail(raw.line, str(error))
        if len(rows) > MOST_ROWS:
            raw.report.fail(raw.line, f"this table has more than the limit of {MOST_ROWS:,} rows. Split it.")
        if not raw.report.errors:
            made, note = tuple(_row(*row) for row in rows), tidy(raw.note) or None
            table = Table(title=title_of(raw), dice=dice, columns=_columns(raw), rows=made, note=note)
            return TableInFile(table, raw.report.place, tuple(entry.line for _, entry in rows), raw.block_id)
    return None


def _check_cells(raw: RawTable) -> None:
    report, width = raw.report, max(len(entry.cells) for entry in raw.entries)
    for entry in raw.entries:
        if len(entry.cells) > MOST_COLUMNS:
            report.fail(entry.line, f"this row has more than the limit of {MOST_COLUMNS} results.")
        if any(len(cell) > LONGEST_CELL for cell in entry.cells):
            report.fail(entry.line, f"a cell here is longer than the limit of {LONGEST_CELL:,} characters.")
        if not any(map(tidy, entry.cells)):
            report.error(entry.line, 'this row has no result. If nothing happens, write "Nothing".')
        if date := next(filter(_MANGLED.fullmatch, entry.cells), None):
            report.warn(entry.line, f"{quoted(date)} is a date: a spreadsheet may have changed a range.")
        entry.cells += [""] * (min(width, MOST_COLUMNS) - len(entry.cells))


def _take_title_and_note(raw: RawTable) -> None:
    """Of the last short lines over a table, the title is one that names dice, or else the first."""
    labelled = [line for line in raw.above if _NOTE_LABEL.match(tidy(line.text))]
    text = [line for line in raw.above if line not in labelled[:1] and not heads_rolls(line.text)]
    if not raw.title and (short := [line for line in text[-4:] if looks_like_title(line.text)]):
        title = next((line for line in short if dice_in(line.text)), short[0])
        raw.title, text = title.text, text[text.index(title) + 1 :]
        raw.above = raw.above[raw.above.index(title) + 1 :]
    if labelled:
        raw.note = _NOTE_LABEL.sub("", tidy(labelled[0].text), 1)
    elif len(text) == 1 and _SENTENCE.fullmatch(tidy(text[0].text)):
        raw.note = text.pop().text
    if text and not raw.is_in_page:
        raw.report.left_out(text[0])


def title_of(raw: RawTable) -> str:
    columns = _columns(raw)
    named = columns[0] if len(columns) == 1 and kind_of(columns[0]) != "result" else ""
    return _heading(raw.title).rstrip(":") or named or _heading(raw.fallback_title)


def _heading(text: str) -> str:
    """A link in a heading is only words, and a Dice Roller button there is nothing."""
    return tidy(REFERENCE.sub(lambda link: "" if "^" in link["name"] else link_text(link), text))[:200]


def _columns(raw: RawTable) -> tuple[str, ...]:
    names, width = [_heading(name) for name in raw.columns], len(raw.entries[0].cells)
    if len(names) > width and heads_rolls(names[0]):
        del names[0]
    return tuple((names + [""] * width)[:width]) if any(names) else ()


def _row(span: Span, entry: RawRow) -> Row:
    cells, marks = zip(*(take_emphasis(cell, at) for at, cell in enumerate(entry.cells)), strict=True)
    return Row(low=span.low, high=span.high, cells=cells, emphasis=tuple(chain(*marks)))
