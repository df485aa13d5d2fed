"""Finding tables by id or by file, and rolling on them."""

import os
from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from pathlib import Path

from circumrules.dice import Stream
from circumrules.errors import InputError, Problem, RequestError, collecting, suggestion
from circumrules.loading.content import Content
from circumrules.loading.text import as_typed
from circumrules.rules.record import Language
from circumrules.tables.built_in import built_in_tables
from circumrules.tables.built_in.maker import TableMaker
from circumrules.tables.built_in.treasure import roll_item_in_words
from circumrules.tables.importers import SUFFIXES, TableFile, TableInFile, read_tables
from circumrules.tables.model import Tables, gather
from circumrules.tables.own import OwnTables
from circumrules.tables.rolling import Rolled, Roller, RowProblem, referred_to, row_problems
from circumrules.tables.table import Chart, Table, table_id

_MOST_PROBLEMS = 50


class TableFinder:
    """The built-in tables, a project's, and those of the files opened so far.

    A name in a file's table means, in this order: a table in that file, one in another opened file,
    a file of that name in the same folder, a project's table, a built-in one.
    """

    def __init__(self, content: Content, language: Language, own: OwnTables | None = None) -> None:
        self.words = content.wording(language)
        self.warnings: list[Problem] = []
        self.book = content.book
        self._own = OwnTables(content.project) if own is None else own
        self._built_in = built_in_tables(content.book, self.words)
        self._files: dict[Path, TableFile] = {}
        self._names: dict[Path, dict[str, Table]] = {}
        self._folders: dict[Path, dict[str, Path]] = {}
        self._places: dict[int, tuple[Path, TableInFile]] = {}

    @cached_property
    def _own_by_name(self) -> dict[str, Table]:
        return _by_name(self._own.values())

    def everything(self) -> list[Table | Chart]:
        """The project's tables and the built-in ones, with the wound table in use only once."""
        built_in = (self._built_in[name] for name in self.ids() if name not in self._own and name != "wounds")
        return [*self._own.values(), *built_in]

    def ids(self) -> list[str]:
        return list(dict.fromkeys([*self._own, *self._built_in]))

    def choose(self, targets: Iterable[str]) -> list[Table | Chart]:
        """The tables of each id, file or `FILE#TITLE`. The problems of all files are raised together."""
        chosen: list[Table | Chart] = []
        problems: list[Problem] = []
        for target in dict.fromkeys(targets):
            with collecting(problems):
                chosen += self._choose(target)
        if problems:
            raise InputError(*problems)
        return chosen

    def to_print(self, targets: Sequence[str], seed: str) -> Tables:
        """The named tables, or all if none is named, checked and gathered into a result."""
        chosen = self.choose(targets) if targets else self.everything()
        self.check(chosen)
        return gather(chosen, seed)

    def choose_rolled(self, targets: Iterable[str]) -> list[Table]:
        """As `choose`, but a chart, which has no dice, is refused."""
        chosen = self.choose(targets)
        if chart := next((each for each in chosen if isinstance(each, Chart)), None):
            raise RequestError(
                f'"{chart.id}" has no dice: it is looked up. To print it: circumrules tables {chart.id}'
            )
        return [each for each in chosen if isinstance(each, Table)]

    def check(self, chosen: Iterable[Table | Chart], *, to_roll: bool = False) -> None:
        """Raise for cycles and limits. An unknown name is only a warning, unless it is to be rolled."""
        problems: list[Problem] = []
        for found in row_problems([each for each in chosen if isinstance(each, Table)], self.find):
            (self.warnings if found.unknown_name and not to_roll else problems).append(self._located(found))
            if len(problems) + len(self.warnings) > 2 * _MOST_PROBLEMS and problems:
                break
        del self.warnings[_MOST_PROBLEMS:]
        if problems:
            raise InputError(*problems[:_MOST_PROBLEMS])

    def roll(self, target: str, seed: str) -> list[tuple[Table, Rolled]]:
        """Roll on a table. Given a file, roll on each of its tables that no other refers to."""
        tables = self.choose_rolled([target])
        self.check(tables, to_roll=True)
        nested = {id(other) for table in tables for other in referred_to(table, self.find)}
        items = partial(roll_item_in_words, TableMaker(self.book, self.words))
        roller = Roller(self.find, items, Stream(seed, "roll"))
        return [(table, roller.roll_on(table)) for table in tables if id(table) not in nested]

    def find(self, within: Table, name: str) -> Table | None:
        """The dice table that `[[name]]` means in a table."""
        if id(within) in self._places and (found := self._in_files(self._places[id(within)][0], name)):
            return found
        listed = self._listed(name)
        return listed if isinstance(listed, Table) else None

    def _in_files(self, home: Path, name: str) -> Table | None:
        file, _, title = name.partition("#")
        file = table_id(Path(file).stem if file.lower().endswith(SUFFIXES) else file)
        if not (title and file):
            wanted = file or table_id(title)
            for names in (self._names[home], *self._names.values()):
                if wanted in names:
                    return names[wanted]
        if (path := self._beside(home).get(file)) is None or (path == home and not title):
            return None
        tables = self._open(path).tables
        return self._names[path].get(table_id(title)) if title else tables[0]

    def _beside(self, home: Path) -> dict[str, Path]:
        """The table files in the same folder, by id. A name is only matched, never made into a path."""
        if home.parent not in self._folders:
            try:
                files = [path for path in sorted(home.parent.iterdir()) if path.suffix.lower() in SUFFIXES]
            except OSError:
                files = []
            self._folders[home.parent] = {
                table_id(as_typed(path.stem)): path for path in files if not path.is_symlink()
            }
        return self._folders[home.parent]

    def _listed(self, name: str) -> Table | Chart | None:
        return self._own_by_name.get(table_id(name)) or self._built_in.get(table_id(name))

    def _choose(self, target: str) -> list[Table | Chart]:
        file, _, title = target.rpartition("#")
        looks_like_file = bool(Path(target).suffix) or "/" in target or os.sep in target
        is_file = os.path.isfile(target)  # noqa: PTH113 (`Path.is_file` raises on a name that is too long)
        if not is_file and os.path.isfile(file):  # noqa: PTH113
            return [self._one_of(Path(file), as_typed(title))]
        if is_file or looks_like_file:
            return list(self._open(Path(target)).tables)
        if found := self._listed(name := as_typed(target)):
            return [found]
        raise RequestError(
            f'There is no table or file called "{name}".{suggestion(name, self.ids())} '
            "To see the tables: circumrules tables --list"
        )

    def _one_of(self, path: Path, title: str) -> Table:
        known = ", ".join(table.id or "" for table in self._open(path).tables[:_MOST_PROBLEMS])
        if found := self._names[path].get(table_id(title)):
            return found
        raise RequestError(f'{as_typed(str(path))} has no table called "{title}". It has: {known}.')

    def _open(self, path: Path) -> TableFile:
        if path not in self._files:
            file = self._files[path] = read_tables(path, as_typed(str(path)))
            self._names[path] = _by_name(file.tables)
            self._places |= {id(found.table): (path, found) for found in file.found}
            self.warnings += file.warnings
        return self._files[path]

    def _located(self, found: RowProblem) -> Problem:
        """Give a row's problem its file and line, and a suggestion for an unknown name."""
        cause = found.cause
        if found.unknown_name and len(self.warnings) < _MOST_PROBLEMS:
            in_files = [name for names in self._names.values() for name in names]
            cause += suggestion(found.unknown_name, [*in_files[:1000], *self.ids()])
        if self._own.get(found.table.id or "") is found.table:
            home = self._own.reading.found[found.table.id or ""]
        elif id(found.table) in self._places:
            _, home = self._places[id(found.table)]
        else:
            return Problem(f'Table "{found.table.id}", roll {found.table.rows[found.row].rolls}', None, cause)
        return Problem(home.place, home.lines[found.row], cause)


def _by_name(tables: Iterable[Table]) -> dict[str, Table]:
    """Index tables by id and by title, with and without what the title has in brackets."""
    tables = list(tables)[::-1]
    names = [(table.title.partition("(")[0], table) for table in tables]
    names += [(table.title, table) for table in tables] + [(table.id or "", table) for table in tables]
    return {table_id(name): table for name, table in names if table_id(name)}
