"""Choosing the reader for a file. Those that need a parser import it only when they are used."""

import re
from pathlib import Path

from circumrules.loading.text import as_typed, decode, read_bytes
from circumrules.tables.importers.choosing import TableFile, choose
from circumrules.tables.importers.delimited import is_delimited, split_rows
from circumrules.tables.importers.grid import read_grid
from circumrules.tables.importers.html import read_html
from circumrules.tables.importers.markup import clean
from circumrules.tables.importers.raw_table import RawTables, Report
from circumrules.tables.importers.structured import YamlTables
from circumrules.tables.table import table_id

MARKDOWN = (".md", ".markdown")
_HTML = (".html", ".htm")
_STRUCTURED = (".yaml", ".yml", ".json")
_DELIMITED = (".csv", ".tsv", ".tab")
_WORKBOOKS = (".xlsx", ".xlsm")
SUFFIXES = (*_DELIMITED, *_WORKBOOKS, *MARKDOWN, *_HTML, *_STRUCTURED, ".txt")
MOST_LINES = 100_000


def read_tables(path: Path, name: str | None = None) -> TableFile:
    """Read a file's tables, or raise `InputError` with all its problems. Messages call it `name`."""
    report, suffix = Report(name or str(path)), path.suffix.lower()
    data = read_bytes(path, report.place)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        report.fail(None, "old XLS and DOC files, and locked ones, are not read. Save it as XLSX or CSV.")
    if data.startswith((b"%PDF", b"{\\rtf")):
        report.fail(None, "PDF and RTF files are not read. Copy the table, and paste it into a text file.")
    if data.startswith(b"PK\x03\x04") or (data and suffix in _WORKBOOKS):
        from circumrules.tables.importers.workbook import read_workbook

        candidates = read_workbook(data, report)
    elif (text := decode(data, report.place)).count("\n") > MOST_LINES:
        report.fail(None, f"this file is over the limit of {MOST_LINES:,} lines. Split it.")
    else:
        candidates = _read_text(clean(text), suffix, report)
    title = re.sub("[_-]", " ", clean(as_typed(path.stem))).strip()
    for raw in candidates:
        raw.fallback_title = raw.fallback_title or title[:1].upper() + title[1:]
        raw.is_in_page = suffix in MARKDOWN + _HTML
    return choose([raw for raw in candidates if raw.entries], table_id(as_typed(path.stem)), report)


def _read_text(text: str, suffix: str, report: Report) -> RawTables:
    if suffix not in MARKDOWN:
        if suffix in _HTML or re.match(r"(?i)\s*<(?:!doctype|html|\?xml|table)", text):
            return read_html(text, 1, report)
        text = re.sub(r"(?m)^(?:```|~~~)\w* *$", "", text)
        if suffix in _STRUCTURED:
            return YamlTables(text, report).read()
        is_drawn = re.search(r"(?m)^[|+ :]{0,9}-{3,}[ :\t]{0,9}[|+]", text)
        if not is_drawn and (suffix in _DELIMITED or is_delimited(text)):
            rows, separator = split_rows(text, report.place)
            return read_grid(rows, report, separator)
    from circumrules.tables.importers.markdown import read_markdown, read_plain_text

    return read_markdown(text, report) if suffix in MARKDOWN else read_plain_text(text, report)
