"""A list of people as a referee types it: CSV under a row of headings, or YAML."""

import re
from collections.abc import Iterator, Mapping
from pathlib import PurePath
from typing import Any, NamedTuple

from circumrules.errors import InputError, Problem
from circumrules.language.folding import folded
from circumrules.loading.key_paths import KeyPath
from circumrules.loading.text import LOG
from circumrules.loading.yaml_file import YamlFile, read_yaml
from circumrules.tables.importers.delimited import split_rows
from circumrules.tables.importers.headings import TOTAL_WORDS
from circumrules.tables.importers.layout import GridRow

YAML_SUFFIXES = (".yaml", ".yml")
_NAME = "name"
_NOTHING = re.compile(r"[-–—−?~:`\s]*|null|none|n/?a|нет", re.IGNORECASE)


class TypedValue(NamedTuple):
    """What stands under one heading. `field` is None if the heading is not one of those that are known.

    A `value` is text; in YAML it may also be a list or a group of keys.
    """

    field: str | None
    heading: str
    value: Any
    line: int
    item_lines: tuple[int, ...] = ()


class TypedRecord(NamedTuple):
    """One person. Blank values are left out."""

    line: int
    values: list[TypedValue]


def read_records(text: str, name: str, fields: Mapping[str, str]) -> list[TypedRecord]:
    """`fields` gives the field for each folded heading. One of the fields is `name`."""
    if PurePath(name).suffix.lower() in YAML_SUFFIXES:
        file = read_yaml(text, name, typed=False)
        records = list(_YamlPeople(file, fields).under(file.data, ()))
    else:
        records = list(_from_rows(split_rows(text, name)[0], name, fields))
    if not records:
        raise InputError(Problem(name, None, "nobody is listed in this file."))
    return records


def _is_blank(value: Any) -> bool:
    return bool(_NOTHING.fullmatch(value)) if isinstance(value, str) else not value


def _from_rows(rows: list[GridRow], name: str, fields: Mapping[str, str]) -> Iterator[TypedRecord]:
    """A title may stand above the headings. A row that starts with `#` is a comment."""

    def fields_in(row: GridRow) -> list[str | None]:
        return [fields.get(folded(cell)) for cell in row.cells]

    rows = [row for row in rows if not all(map(_is_blank, row.cells))]
    header = next((row for row in rows if _NAME in fields_in(row)), None)
    if header is None:
        if rows:
            cause = 'no heading is "name". Start with a row such as "name,class,level", or name YAML ".yaml".'
            raise InputError(Problem(name, rows[0].line, cause))
        return
    columns = fields_in(header)
    for row in rows:
        if row.line <= header.line or row.filled == header.filled or re.match(r"#(?!\d)", row[0]):
            continue
        if row is rows[-1] and folded(row.filled[0]) in TOTAL_WORDS:
            LOG.warning("%s", Problem(name, row.line, f'"{row.filled[0]}" is taken for a sum, and left out.'))
            continue
        cells = {at: cell for at, cell in enumerate(row.cells) if not _is_blank(cell)}
        # A sheet may number its rows in a first column that has no heading.
        if not header[0] and row[0].isdecimal():
            del cells[0]
        if stray := [cell for at, cell in cells.items() if not header[at]]:
            cause = f'"{stray[0]}" has no heading above it. Add one, or put quotes round text with a comma.'
            raise InputError(Problem(name, row.line, cause))
        if cells:
            values = [TypedValue(columns[at], header[at], cell, row.line) for at, cell in cells.items()]
            yield TypedRecord(row.line, values)


class _YamlPeople(NamedTuple):
    file: YamlFile
    fields: Mapping[str, str]

    def under(self, data: Any, path: KeyPath) -> Iterator[TypedRecord]:
        """A list of people or names, people keyed by name, or one person; perhaps under one more key."""
        if isinstance(data, list):
            for at, each in enumerate(data):
                if each and isinstance(each, str):
                    yield self._record({}, (*path, at), each)
                else:
                    yield from self.under(each, (*path, at))
        elif self._is_person(data):
            yield self._record(data, path)
        elif isinstance(data, dict):
            for key, each in data.items():
                if each and len(data) == 1 and not isinstance(each, str) and not self._is_person(each):
                    yield from self.under(each, (*path, key))
                else:
                    yield self._record(each, (*path, key), key)
        elif data:
            raise self._misshapen(path)

    def _is_person(self, data: Any) -> bool:
        return isinstance(data, dict) and any(folded(key) in self.fields for key in data)

    def _record(self, data: Any, path: KeyPath, name: str | None = None) -> TypedRecord:
        if data and not isinstance(data, dict):
            raise self._misshapen(path)
        line = self.file.line_of(path)
        values = list(self._values(data or {}, path))
        if name and all(each.field != _NAME for each in values):
            values.append(TypedValue(_NAME, _NAME, name, line))
        return TypedRecord(line, values)

    def _values(self, data: dict[str, Any], path: KeyPath) -> Iterator[TypedValue]:
        for key, value in data.items():
            field = self.fields.get(folded(key))
            if field is None and self._is_person(value):
                # Such as `abilities: {str: 9, dex: 17}`.
                yield from self._values(value, (*path, key))
            elif not _is_blank(value):
                items = range(len(value) if isinstance(value, list) else 0)
                item_lines = tuple(self.file.line_of((*path, key, at)) for at in items)
                yield TypedValue(field, key, value, self.file.line_of((*path, key)), item_lines)

    def _misshapen(self, path: KeyPath) -> InputError:
        cause = 'list each person like "- {name: Dunya, level: 3}".'
        return InputError(Problem(self.file.name, self.file.line_of(path), cause))
