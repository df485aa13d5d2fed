"""Tables in YAML, and so in JSON: a list, a mapping of rolls to results, or either under `rows`."""

import re
from typing import Any

from circumrules.errors import suggestion
from circumrules.loading.key_paths import KeyPath
from circumrules.loading.yaml_file import read_yaml
from circumrules.tables.importers.headings import dice_in, heads_rolls, kind_of
from circumrules.tables.importers.items import read_item
from circumrules.tables.importers.markup import clean
from circumrules.tables.importers.raw_table import RawRow, RawTable, Report, SourceLine, quoted
from circumrules.tables.importers.rolls import read_roll
from circumrules.tables.table import MOST_COLUMNS

_SYNONYMS = {
    "rows": ("rows", "entries", "results", "items", "table", "строки", "результаты"),
    "title": ("title", "name", "название"),
    "dice": ("dice", "die", "roll", "formula", "кости", "кость", "кубик", "бросок"),
    "columns": ("columns", "headers", "header", "столбцы"),
    "note": ("note", "notes", "description", "примечание", "описание"),
    "id": ("id",),
    "origin": ("origin",),
}
_KEYS = {synonym: key for key, synonyms in _SYNONYMS.items() for synonym in synonyms}


class YamlTables:
    def __init__(self, text: str, report: Report) -> None:
        self._file = read_yaml(text, report.place, typed=False)
        self._report = report

    def read(self) -> list[RawTable]:
        data = self._file.data
        path: KeyPath = ("tables",) if isinstance(data, dict) and "tables" in data else ()
        data = data["tables"] if path else data
        if isinstance(data, list) and (path or all(map(_has_rows, data))):
            return [self._table(table, (*path, at)) for at, table in enumerate(data)]
        is_one = not isinstance(data, dict) or (_has_rows(data) and not path)
        if not is_one and (path or not any(isinstance(data[key], str) or read_roll(key) for key in data)):
            return [self._table(table, (*path, name), clean(name)) for name, table in data.items()]
        return [self._table(data, path)] if data else []

    def _table(self, data: Any, path: KeyPath, name: str = "") -> RawTable:
        raw = RawTable(Report(self._report.place))
        if not isinstance(data, dict) or all(map(read_roll, data)):
            self._rows(raw, data, path)
        else:
            for key, value in data.items():
                self._field(raw, key, value, (*path, key))
            if not raw.entries and not self._report.errors:
                self._fail(path, 'this table has no rows. List them under "rows".')
        raw.id, raw.title = raw.id or (name if raw.title else ""), raw.title or name
        return raw

    def _field(self, raw: RawTable, key: str, value: Any, path: KeyPath) -> None:
        match _KEYS.get(key.lower()):
            case "rows":
                self._rows(raw, value, path)
            case "title" | "id" | "note" as field:
                setattr(raw, field, self._text(value, path))
            case "dice":
                raw.roll_heading = re.sub(r"^(?=\d+$)", "d", dice := self._text(value, path))
                if not dice_in(raw.roll_heading):
                    self._fail(path, f"{quoted(dice)} is not dice. Write it like 1d8, 2d6, d% or d66.")
            case "columns":
                raw.columns = self._cells(value, path)
            case None if read_roll(key):
                raw.entries.append(self._entry(raw, value, path, key))
            case None if heads_rolls(key) and not isinstance(value, str):
                raw.roll_heading = key
                self._rows(raw, value, path)
            case None:
                self._fail(path, f"a table has no key {quoted(key)}.{suggestion(key[:50], _SYNONYMS)}")

    def _rows(self, raw: RawTable, data: Any, path: KeyPath) -> None:
        if isinstance(data, dict):
            raw.entries += [self._entry(raw, row, (*path, roll), roll) for roll, row in data.items()]
        elif isinstance(data, list):
            entries = [self._entry(raw, row, (*path, at)) for at, row in enumerate(data)]
            raw.entries += _with_leading_rolls(entries)
        else:
            self._fail(path, 'a table is a list of results, or lines such as "1-2: Rats".')

    def _entry(self, raw: RawTable, row: Any, path: KeyPath, roll: str | None = None) -> RawRow:
        entry = RawRow(self._file.line_of(path), [], roll)
        only_key = next(iter(row)) if isinstance(row, dict) and len(row) == 1 else None
        if only_key and roll is None and read_roll(only_key):
            return self._entry(raw, row[only_key], path, only_key)
        if not isinstance(row, dict):
            entry.cells = self._cells(row, path)
        elif only_key and only_key != "cells" and kind_of(only_key) != "result":
            # Without quotes, YAML reads "A note: run" as a mapping.
            entry.cells = [": ".join(self._cells([only_key, row[only_key]], path))]
        else:
            self._named_cells(raw, entry, row, path)
        return entry

    def _named_cells(self, raw: RawTable, entry: RawRow, row: dict[str, Any], path: KeyPath) -> None:
        starts = [key for key in row if heads_rolls(key) or kind_of(key) == "from"]
        named = {}
        for key, value in row.items():
            if key in starts and entry.roll is None and _is_roll(value):
                entry.roll, raw.roll_heading = "-".join(self._cells(value, path)), raw.roll_heading or key
            elif kind_of(key) == "to" and entry.roll and _is_roll(value):
                entry.roll += f"-{value}"
            elif kind_of(key) == "weight" and not (starts or entry.roll):
                entry.weight = self._text(value, (*path, key))
            elif "cells" not in row:
                named[clean(key).lower()] = self._text(value, (*path, key))
                if clean(key).lower() not in map(str.lower, raw.columns) and len(raw.columns) <= MOST_COLUMNS:
                    raw.columns.append(clean(key))
        # A saved table has each row's results under "cells".
        cells = row.get("cells", [named.get(name.lower(), "") for name in raw.columns])
        entry.cells = self._cells(cells, path)

    def _cells(self, value: Any, path: KeyPath) -> list[str]:
        is_reference = isinstance(value, list) and len(value) == 1 and isinstance(value[0], list)
        values = value if isinstance(value, list) and not is_reference else [value]
        return [self._text(cell, path) for cell in values]

    def _text(self, value: Any, path: KeyPath) -> str:
        match value:
            case str():
                return clean(value)
            # Without quotes, YAML reads [[gems]] as a list in a list.
            case [[str(name)]]:
                return f"[[{clean(name)}]]"
        self._fail(path, "text is expected here, not a list or a mapping. Put quotes round it.")
        return "?"

    def _fail(self, path: KeyPath, cause: str) -> None:
        self._report.error(self._file.line_of(path), cause)


def _has_rows(data: Any) -> bool:
    keys = [key for key in data if not isinstance(data[key], str)] if isinstance(data, dict) else []
    return any(_KEYS.get(key.lower()) == "rows" for key in keys)


def _is_roll(value: Any) -> bool:
    ends = value if isinstance(value, list) else [value]
    return all(isinstance(end, str) and read_roll(end) for end in ends)


def _with_leading_rolls(entries: list[RawRow]) -> list[RawRow]:
    """Rows such as `[1-2, Rats]` and `1-2. Rats`, if they all are."""
    if any(entry.roll or entry.weight or not entry.cells for entry in entries):
        return entries
    if all(len(entry.cells) > 1 and read_roll(entry.cells[0]) for entry in entries):
        return [RawRow(entry.line, entry.cells[1:], entry.cells[0]) for entry in entries]
    items = [read_item(SourceLine(entry.line, entry.cells[0])) for entry in entries]
    if all(item.roll and item.text for item in items) and any(item.is_marked for item in items):
        for entry, item in zip(entries, items, strict=True):
            entry.roll, entry.cells[0] = item.roll, item.text
    return entries
