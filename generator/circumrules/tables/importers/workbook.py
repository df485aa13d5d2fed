"""XLSX workbooks: each visible sheet becomes rows of the text that its cells show."""

import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime, time
from io import BytesIO
from typing import Any, NamedTuple

from circumrules.errors import InputError, Problem
from circumrules.loading.text import LARGEST_FILE
from circumrules.tables.importers.delimited import MOST_CELLS, TOO_MANY_CELLS
from circumrules.tables.importers.layout import GridRow, is_roll
from circumrules.tables.importers.markup import clean
from circumrules.tables.importers.raw_table import Report

_MERGED = re.compile(rb"""mergeCell\s+ref=["']([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})["']""")
_FORMULA = re.compile(rb"<(?:\w{1,8}:)?f[ >]")
# Formatting alone makes cells, and Excel's last row is 1,048,576.
_MOST_SCANNED = 3_000_000


class Worksheet(NamedTuple):
    name: str
    rows: list[GridRow]
    report: Report


def read_workbook(data: bytes, report: Report) -> list[Worksheet]:
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            _check_archive(archive, report.place)
            return list(_sheets(data, archive, report))
    except InputError:
        raise
    # A damaged workbook fails in zipfile, the XML parser or openpyxl, with whatever each of them raises.
    except Exception as error:
        cause = "this is not an XLSX workbook, or it is damaged. Save it again as XLSX or CSV."
        raise InputError(Problem(report.place, None, cause)) from error


def _check_archive(archive: zipfile.ZipFile, name: str) -> None:
    if sum(part.file_size for part in archive.infolist()) > LARGEST_FILE:
        raise InputError(Problem(name, None, "unpacked, this workbook is over the limit of 10 MB. Split it."))
    for part in archive.infolist():
        with archive.open(part) as file:
            content = file.read(part.file_size)
        if b"<!DOCTYPE" in content.replace(b"\0", b"") and not part.filename.endswith(".svg"):
            raise InputError(Problem(name, None, "this workbook declares XML entities, which are not read."))


def _sheets(data: bytes, archive: zipfile.ZipFile, report: Report) -> Iterator[Worksheet]:
    from openpyxl import load_workbook

    values, formulas = (
        load_workbook(BytesIO(data), read_only=True, data_only=cached, keep_links=False)
        for cached in (True, False)
    )
    scanned = _Scanned(report.place)
    for sheet in values.worksheets:
        own = Report(f'{report.place}, sheet "{clean(sheet.title)}"', report.errors, report.warnings)
        if sheet.sheet_state != "visible":
            own.warn(None, "this sheet is hidden, and is left out.")
            continue
        # Read-only sheets do not tell of merged cells, and full ones make an object for each cell in a merge.
        source = archive.read(sheet._worksheet_path)  # type: ignore[attr-defined]
        cells = {place: _shown(cell, own) for place, cell in scanned.cells(sheet)}
        if _FORMULA.search(source):
            _keep_uncalculated(cells, scanned.cells(formulas[sheet.title]), source, own)
        _spread_merged(cells, source, scanned)
        yield Worksheet(clean(sheet.title), _rows(cells, scanned), own)


Place = tuple[int, int]


class _Scanned:
    """Counts the cells of a whole workbook, since a few bytes can ask for millions of them."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._count = 0

    def add(self, cells: int) -> None:
        self._count += cells
        if self._count > _MOST_SCANNED:
            raise InputError(Problem(self._name, None, TOO_MANY_CELLS))

    def cells(self, sheet: Any) -> Iterator[tuple[Place, Any]]:
        sheet.reset_dimensions()
        for row in sheet.iter_rows():
            self.add(len(row) + 1)
            yield from (((cell.row, cell.column), cell) for cell in row if cell.value is not None)


def _shown(cell: Any, report: Report) -> str:
    value, style = cell.value, cell.number_format or ""
    if cell.data_type == "e":
        report.warn(cell.row, f"cell {cell.coordinate} holds the error {value}.")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, int | float):
        if style.endswith("%"):
            return f"{value * 100:.12g}%"
        return f"{value:.15g}".zfill(len(style) if set(style) == {"0"} else 0)
    return clean(re.sub("_x000[0-9A-D]_", " ", str(value))).strip()


def _keep_uncalculated(
    cells: dict[Place, str], typed: Iterator[tuple[Place, Any]], source: bytes, report: Report
) -> None:
    """A formula is never worked out. Without a saved value it stays as text, unless that value was empty."""
    gave_text = set(re.findall(rb'r="([A-Z]+[0-9]+)"[^<>]{0,80} t="str"', source))
    for place, cell in typed:
        if place not in cells and cell.coordinate.encode() not in gave_text:
            cells[place] = clean(str(getattr(cell.value, "text", cell.value)))
            cure = "To use its value, open the file in a spreadsheet and save it."
            report.warn(
                cell.row, f"the formula in {cell.coordinate} has no saved value, and is read as text. {cure}"
            )


def _spread_merged(cells: dict[Place, str], source: bytes, scanned: _Scanned) -> None:
    """A result merged down over several rolls belongs to each of them."""
    from openpyxl.utils import coordinate_to_tuple

    rolled = {row for (row, _), text in cells.items() if is_roll(text)}
    for merged in _MERGED.findall(source):
        (top, column), (bottom, _) = map(coordinate_to_tuple, merged.decode().split(":"))
        scanned.add(max(0, bottom - top))
        if top in rolled and (top, column) in cells:
            cells.update(
                {(row, column): cells[top, column] for row in range(top, bottom + 1) if row in rolled}
            )


def _rows(cells: dict[Place, str], scanned: _Scanned) -> list[GridRow]:
    """A run of empty rows is kept as one."""
    rows: list[GridRow] = []
    for (line, column), text in sorted(cells.items()):
        if not rows or rows[-1].line != line:
            if rows and rows[-1].line < line - 1:
                rows.append(GridRow(line - 1, []))
            rows.append(GridRow(line, []))
        padding = [""] * (column - 1 - len(rows[-1].cells))
        scanned.add(len(padding) * _MOST_SCANNED // MOST_CELLS)
        rows[-1].cells.extend([*padding, text])
    return rows
