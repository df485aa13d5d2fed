"""Choosing the reader for a file, and gathering its tables and its problems."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from circumrules.errors import InputError, Problem
from circumrules.loading.text import as_typed, decode, read_bytes
from circumrules.tables.importers.assembly import TableInFile, assemble
from circumrules.tables.importers.delimited import is_delimited, split_rows
from circumrules.tables.importers.document import read_document
from circumrules.tables.importers.grid import read_grid
from circumrules.tables.importers.markup import clean
from circumrules.tables.importers.raw_table import RawTable, Report
from circumrules.tables.importers.structured import read_structured
from circumrules.tables.importers.workbook import read_workbook
from circumrules.tables.table import MOST_ROWS, Table, table_id

_MARKDOWN = (".md", ".markdown")
_STRUCTURED = (".yaml", ".yml", ".json")
_DELIMITED = (".csv", ".tsv", ".tab")
_WORKBOOKS = (".xlsx", ".xlsm")
SUFFIXES = (*_DELIMITED, *_WORKBOOKS, *_MARKDOWN, *_STRUCTURED, ".txt")

MOST_LINES = 100_000
_MOST_PROBLEMS = 50
_OTHER_FORMATS = re.compile(r"\{\\rtf|\s*<(?:!doctype|html|\?xml|table)", re.IGNORECASE)
_PASTE_IT = "PDF, RTF and HTML files are not read. Copy the table, and paste it into a text file."
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_PLAIN_SHEET = re.compile(r"(?:sheet|лист|table|таблица) ?\d*", re.IGNORECASE)
_NOTES_SHEET = re.compile(
    r"notes?|read ?me|about|info|credits|help|заметки|примечания|описание", re.IGNORECASE
)


@dataclass(frozen=True)
class TableFile:
    """Every table has an id: the file's name if it is alone there, and otherwise its title."""

    found: tuple[TableInFile, ...]
    warnings: tuple[Problem, ...]

    @property
    def tables(self) -> tuple[Table, ...]:
        return tuple(found.table for found in self.found)


class _Part(NamedTuple):
    raw: RawTable
    report: Report
    fallback_title: str


def read_tables(path: Path, name: str | None = None) -> TableFile:
    """Read a file's tables, or raise `InputError` with all its problems. Messages call it `name`."""
    report = Report(name or str(path))
    parts = list(_parts(path, report))
    if any(not part.raw.doubtful for part in parts):
        for raw, own, _ in parts:
            if raw.doubtful:
                own.warn(raw.line, "these lines have no rolls and name no dice, and are left out.")
        parts = [part for part in parts if not part.raw.doubtful]
    found = [table for raw, own, title in parts if (table := assemble(raw, title, own))]
    if not found and not report.errors:
        report.error(None, "there is no table in this file. Give each result a line, such as: 1-2, Rats")
    if report.errors:
        raise InputError(*_first(report.errors))
    is_alone = len(parts) == 1 and not parts[0].raw.id
    return TableFile(
        tuple(_identified(found, table_id(as_typed(path.stem)), is_alone)), _first(report.warnings)
    )


def _parts(path: Path, report: Report) -> Iterator[_Part]:
    data = read_bytes(path, report.place)
    title = clean(as_typed(path.stem)).replace("_", " ").replace("-", " ").strip()
    title = title[:1].upper() + title[1:]
    if data.startswith(_OLD_OFFICE):
        report.error(
            None, "old XLS and DOC files, and those with a password, are not read. Save it as XLSX or CSV."
        )
    elif data.startswith(b"%PDF"):
        report.error(None, _PASTE_IT)
    elif data.startswith(b"PK\x03\x04") or (data and path.suffix.lower() in _WORKBOOKS):
        for name, rows, own in read_workbook(data, report):
            for raw in read_grid(rows, own):
                is_bare = raw.entries[0].roll is None
                raw.doubtful = raw.doubtful or (is_bare and bool(_NOTES_SHEET.fullmatch(name)))
                yield _Part(raw, own, title if _PLAIN_SHEET.fullmatch(name) else name)
    else:
        for raw in _read_text(decode(data, report.place), path.suffix.lower(), report):
            yield _Part(raw, report, title)


def _read_text(text: str, suffix: str, report: Report) -> list[RawTable]:
    if suffix not in _MARKDOWN and _OTHER_FORMATS.match(text[:200]):
        report.error(None, _PASTE_IT)
        return []
    if text.count("\n") > MOST_LINES:
        limits = f"{MOST_LINES:,} lines a file, and {MOST_ROWS:,} rows a table"
        report.error(None, f"this file is over the limit of {limits}. Split it.")
        return []
    text = clean(text)
    if suffix in _MARKDOWN:
        return read_document(text, report, markdown=True)
    text = re.sub(r"(?m)^(?:```|~~~)\w* *$", "", text)
    if suffix in _STRUCTURED:
        return read_structured(text, report)
    is_drawn = re.search(r"(?m)^[|+ :]{0,9}-{3,}[ :]{0,9}[|+]", text)
    if is_drawn or not (suffix in _DELIMITED or is_delimited(text)):
        return read_document(text, report, markdown=False)
    rows, separator = split_rows(text, report.place)
    return read_grid(rows, report, separator)


def _identified(found: list[TableInFile], file_id: str, is_alone: bool) -> Iterator[TableInFile]:
    taken: set[str] = set()
    for position, each in enumerate(found, 1):
        wanted = (file_id if is_alone else each.table.id) or "table"
        unique = f"{wanted}-{position}" if wanted in taken else wanted
        taken.add(unique)
        yield replace(each, table=each.table.but(id=unique))


def _first(problems: list[Problem]) -> tuple[Problem, ...]:
    unique = list(dict.fromkeys(problems))
    if len(unique) <= _MOST_PROBLEMS:
        return tuple(unique)
    rest = unique[_MOST_PROBLEMS:]
    return (*unique[:_MOST_PROBLEMS], Problem(rest[0].file, None, f"and {len(rest):,} more like these."))
