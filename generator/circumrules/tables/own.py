"""The tables in a project's content/tables/."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from circumrules.errors import InputError, Problem, collecting
from circumrules.loading.project.folders import files_in, inside
from circumrules.loading.project.settings import Project
from circumrules.loading.text import as_typed
from circumrules.tables.importers import SUFFIXES, TableInFile, read_tables
from circumrules.tables.names import by_name
from circumrules.tables.table import Table, table_id

FOLDER = "content/tables"


class TableFolder(NamedTuple):
    """The tables that could be read, by id, and what was wrong with the rest.

    `files` has each file's tables by all their names, with the lists that were passed over.
    `unlisted` has those names for the files in which something was.
    """

    found: dict[str, TableInFile]
    problems: list[Problem]
    warnings: list[Problem]
    files: dict[str, dict[str, TableInFile]]
    unlisted: dict[str, TableInFile]


class OwnTables(Mapping[str, Table]):
    """A project's tables by id. They are read on first use, so a broken one stops only what needs it."""

    def __init__(self, project: Project | None, reading: TableFolder | None = None) -> None:
        self._project = project
        if reading:
            self.reading = reading

    @cached_property
    def reading(self) -> TableFolder:
        reading = TableFolder({}, [], [], {}, {})
        if self._project is None:
            return reading
        for file in files_in(self._project.root, FOLDER, reading.problems):
            if Path(file).stem.lower() == "readme":
                continue
            if file.lower().endswith(SUFFIXES):
                with collecting(reading.problems):
                    self._read(self._project.root, file, reading)
            else:
                cause = f"this is not read as a table; those end in {', '.join(SUFFIXES)}."
                reading.warnings.append(Problem(file, None, cause))
        return reading

    def _read(self, root: Path, file: str, reading: TableFolder) -> None:
        inside(root, file)
        read = read_tables(root / file, file)
        reading.warnings.extend(read.warnings + read.notices)
        tables = [
            replace(each, table=each.table.but(origin="project")) for each in read.found + read.passed_over
        ]
        names = reading.files[table_id(as_typed(Path(file).stem))] = by_name(tables)
        reading.unlisted.update(names if read.passed_over else {})
        for each in tables[: len(read.found)]:
            if first := reading.found.get(id_ := each.table.id or ""):
                cause = f'{first.place} also has a table called "{id_}". Rename one.'
                reading.problems.append(Problem(each.place, each.lines[0], cause))
            else:
                reading.found[id_] = each

    def _found(self) -> dict[str, TableInFile]:
        if self.reading.problems:
            raise InputError(*self.reading.problems)
        return self.reading.found

    def __getitem__(self, id_: str) -> Table:
        return (self._found().get(id_) or self.reading.unlisted[id_]).table

    def __iter__(self) -> Iterator[str]:
        return iter(self._found())

    def __len__(self) -> int:
        return len(self._found())
