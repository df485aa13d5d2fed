"""XLSX workbooks: each visible sheet is a grid of the text that its cells show."""

import re
import warnings
from collections.abc import Iterator
from dataclasses import replace
from html import unescape
from io import BytesIO
from itertools import groupby
from typing import Any
from zipfile import ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import coordinate_to_tuple

from circumrules.errors import InputError
from circumrules.loading.text import LARGEST_FILE
from circumrules.tables.importers.cell_formats import shown
from circumrules.tables.importers.delimited import MOST_CELLS, TOO_MANY_CELLS
from circumrules.tables.importers.grid import read_grid
from circumrules.tables.importers.layout import GridRow
from circumrules.tables.importers.markup import clean
from circumrules.tables.importers.raw_table import RawTables, Report, Standing
from circumrules.tables.importers.rolls import first_span

_MERGED = re.compile(r"""mergeCell\s+ref=["']([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})["']""")
# A formula with no saved value. One of type "str" has a value, which is empty.
_UNCALCULATED = re.compile(r'<c r="([A-Z]+\d+)"(?![^>]*t="str")[^>]*><f[^>]*?(?:/>|>([^<]*)</f>)(?!<v>[^<])')
_PLAIN_SHEET = re.compile(r"(?i)(?:sheet|лист|table|таблица) ?\d*")
_NOTES_SHEET = re.compile(r"(?i)notes?|read ?me|about|info|credits|help|заметки|примечания|описание")
# Formatting alone makes cells, and Excel's last row is 1,048,576.
_MOST_SCANNED = 3_000_000


def read_workbook(data: bytes, report: Report) -> RawTables:
    try:
        with ZipFile(BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            sheets = list(_Workbook(archive, report).sheets(data))
    except InputError:
        raise
    # A damaged workbook fails in zipfile, the XML parser or openpyxl, with whatever each of them raises.
    except Exception:
        report.fail(None, "this is not an XLSX workbook, or it is damaged. Save it again as XLSX or CSV.")
    tables = [(name, raw) for name, rows, own in sheets for raw in read_grid(rows, own)]
    for name, raw in tables:
        raw.fallback_title = "" if _PLAIN_SHEET.fullmatch(name) else name
        raw.standing = Standing.PROSE if _NOTES_SHEET.fullmatch(name) and not raw.has_rolls else raw.standing
    return [raw for _, raw in tables]


class _Workbook:
    def __init__(self, archive: ZipFile, report: Report) -> None:
        if sum(part.file_size for part in archive.infolist()) > LARGEST_FILE:
            report.fail(None, "unpacked, this workbook is over the limit of 10 MB. Split it.")
        self._parts = {part.filename: archive.open(part).read(part.file_size) for part in archive.infolist()}
        for name, content in self._parts.items():
            if b"<!DOCTYPE" in content.replace(b"\0", b"") and not name.endswith(".svg"):
                report.fail(None, "this workbook declares XML entities, which are not read.")
        self._report, self._scanned = report, 0

    def sheets(self, data: bytes) -> Iterator[tuple[str, list[GridRow], Report]]:
        reader: Any = ExcelReader(BytesIO(data), read_only=True, data_only=True, keep_links=False)
        reader.read()
        paths = {listed.name: link.target for listed, link in reader.parser.find_sheets()}
        for sheet in reader.wb.worksheets:
            name = clean(sheet.title)
            report = replace(self._report, place=f'{self._report.place}, sheet "{name}"')
            if sheet.sheet_state != "visible":
                report.warn(None, "this sheet is hidden, and is left out.")
                continue
            # Read-only sheets do not tell of merged cells, and full ones make an object for each cell in one.
            source = self._parts[paths[sheet.title]].decode(errors="replace")
            cells = {(cell.row, cell.column): shown(cell, report) for cell in self._cells(sheet)}
            for place, formula in _UNCALCULATED.findall(source):
                row, column = coordinate_to_tuple(place)
                cells.setdefault((row, column), clean(f"={unescape(formula)}"))
                cause = f"the formula in {place} has no saved value, and is read as text."
                report.warn(row, f"{cause} To use its value, save the file in a spreadsheet.")
            self._spread_merged(cells, source)
            yield name, list(self._rows(cells)), report

    def _count(self, cells: int) -> None:
        """A few bytes can ask for millions of cells."""
        self._scanned += cells
        if self._scanned > _MOST_SCANNED:
            self._report.fail(None, TOO_MANY_CELLS)

    def _cells(self, sheet: Any) -> Iterator[Any]:
        sheet.reset_dimensions()
        for row in sheet.iter_rows():
            self._count(len(row) + 1)
            yield from (cell for cell in row if cell.value is not None)

    def _spread_merged(self, cells: dict[tuple[int, int], str], source: str) -> None:
        """A result merged down over several rolls belongs to each of them."""
        rolled = {row for (row, _), text in cells.items() if first_span(text)}
        for merged in _MERGED.findall(source):
            (top, column), (bottom, _) = map(coordinate_to_tuple, merged.split(":"))
            self._count(max(0, bottom - top))
            if top in rolled and (text := cells.get((top, column))):
                cells |= {(row, column): text for row in range(top, bottom + 1) if row in rolled}

    def _rows(self, cells: dict[tuple[int, int], str]) -> Iterator[GridRow]:
        """A run of empty rows is kept as one."""
        last = 0
        for line, places in groupby(sorted(cells), lambda place: place[0]):
            used = [column for _, column in places]
            self._count((used[-1] - len(used)) * _MOST_SCANNED // MOST_CELLS)
            if 0 < last < line - 1:
                yield GridRow(line - 1, [])
            yield GridRow(last := line, [cells.get((line, column), "") for column in range(1, used[-1] + 1)])
