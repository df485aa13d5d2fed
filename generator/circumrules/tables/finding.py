"""Finding tables by id or by file, and rolling on them."""

import os
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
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
from circumrules.tables.importers import MARKDOWN, SUFFIXES, TableFile, TableInFile, read_tables
from circumrules.tables.model import Tables, gather
from circumrules.tables.names import LinkTarget, by_name, read_link
from circumrules.tables.own import OwnTables
from circumrules.tables.rolling import Rolled, Roller, RowProblem, referred_to, row_problems
from circumrules.tables.table import Chart, Table, table_id

_MOST_PROBLEMS = 50
_SLIP_LIKENESS = 0.85


class TableFinder:
    """The built-in tables, a project's, and those of the files opened so far.

    A name in a file's table means, in this order: a table in that file, one in another opened file,
    a file of that name in the same folder, a project's table, a built-in one.
    In Markdown, a name that is none of these is a link to a note, and stays text.
    """

    def __init__(
        self,
        content: Content,
        language: Language,
        own: OwnTables | None = None,
        built_in: Mapping[str, Table | Chart] | None = None,
    ) -> None:
        self.words = content.wording(language)
        self.warnings: list[Problem] = []
        self.book = content.book
        self._own = OwnTables(content.project) if own is None else own
        self._built_in = built_in or built_in_tables(content.book, self.words)
        self._files: dict[Path, TableFile] = {}
        self._names: dict[Path, dict[str, TableInFile]] = {}
        self._shared: dict[Path, dict[str, TableInFile]] = {}
        self._folders: dict[Path, dict[str, Path]] = {}
        self._paths: dict[int, Path] = {}
        self._homes: dict[int, TableInFile] = {}

    @cached_property
    def _own_by_name(self) -> dict[str, TableInFile]:
        return by_name([self._own.reading.found[id_] for id_ in self._own])

    @cached_property
    def _own_homes(self) -> dict[int, TableInFile]:
        named = (found for names in self._own.reading.files.values() for found in names.values())
        return {id(found.table): found for found in (*named, *self._own.reading.found.values())}

    def everything(self) -> list[Table | Chart]:
        """The project's tables and the built-in ones, with the wound table in use only once."""
        hidden = {*self._own, "wounds"}
        built_in = (self._built_in[name] for name in self.ids() if name not in hidden)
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
        """Raise for cycles and limits. An unknown name stops only a roll, and in a note not even that."""
        problems: list[Problem] = []
        for found in row_problems([each for each in chosen if isinstance(each, Table)], self.find):
            name = found.unknown_name
            if name and self._is_in_a_note(found.table):
                is_worth_a_warning = len(self.warnings) < _MOST_PROBLEMS and self._means_a_table(name)
                self.warnings += [self._located(found)] if is_worth_a_warning else []
            else:
                (self.warnings if name and not to_roll else problems).append(self._located(found))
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
        link = read_link(name)
        in_file = self._in_files(self._paths[id(within)], link) if id(within) in self._paths else None
        found = in_file or self._in_project(within, link)
        table = found.table if found else self._listed(name)
        # A note often links to itself.
        is_link = table is within and self._is_in_a_note(within)
        return table if isinstance(table, Table) and not is_link else None

    def _in_files(self, home: Path, link: LinkTarget) -> TableInFile | None:
        if not (link.file and link.part):
            for names in (self._names[home], *self._shared.values()):
                if found := names.get(link.file or link.part):
                    return found
        if (path := self._beside(home).get(link.file)) is None or (path == home and not link.part):
            # A note that was renamed still has its blocks.
            return self._names[home].get(link.part) if "^" in link.part else None
        is_note = {home.suffix.lower(), path.suffix.lower()} <= set(MARKDOWN)
        try:
            file = self._open(path)
        except InputError as error:
            if not is_note:
                raise
            self.warnings += [problem for problem in error.problems[:1] if problem.line]
            return None
        found = self._names[path].get(link.part) if link.part else file.found[0]
        # A link to a note, or to a heading in it, does not mean the bullets there.
        is_text = is_note and "^" not in link.part and (file.is_prose or found in file.passed_over)
        return None if is_text else found

    def _in_project(self, within: Table, link: LinkTarget) -> TableInFile | None:
        files = self._own.reading.files
        if link.file and link.part:
            return files.get(link.file, {}).get(link.part)
        home = self._own_homes.get(id(within))
        return files.get(read_link(home.place).file, {}).get(link.file or link.part) if home else None

    def _home(self, table: Table) -> TableInFile | None:
        return self._homes.get(id(table)) or self._own_homes.get(id(table))

    def _is_in_a_note(self, table: Table) -> bool:
        return bool((home := self._home(table)) and home.place.lower().endswith(MARKDOWN))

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
        if found := self._own_by_name.get(id_ := table_id(name)):
            return found.table
        return self._built_in.get(id_) or self._own.get(id_)

    def _known_names(self) -> list[str]:
        return [*[name for names in self._names.values() for name in names][:1000], *self.ids()]

    def _means_a_table(self, link: str) -> bool:
        """Whether a link that names no table points at a block, or is a slip for a table's name."""
        near = get_close_matches(table_id(link), self._known_names(), 1, _SLIP_LIKENESS)
        return "^" in link or near not in ([], [table_id(link)])

    def _choose(self, target: str) -> list[Table | Chart]:
        file, _, title = target.rpartition("#")
        looks_like_file = bool(Path(target).suffix) or "/" in target or os.sep in target
        is_file = os.path.isfile(target)  # noqa: PTH113 (`Path.is_file` raises on a name that is too long)
        if not is_file and os.path.isfile(file):  # noqa: PTH113
            return [self._one_of(Path(file), as_typed(title))]
        if is_file or looks_like_file:
            whole = self._open(Path(target))
            self._shared[Path(target)] = by_name(whole.found)
            self.warnings += whole.notices
            return list(whole.tables)
        if found := self._listed(name := as_typed(target)):
            return [found]
        raise RequestError(
            f'There is no table or file called "{name}".{suggestion(name, self.ids())} '
            "To see the tables: circumrules tables --list"
        )

    def _one_of(self, path: Path, title: str) -> Table:
        file = self._open(path)
        if found := self._names[path].get(read_link(f"#{title}").part):
            return found.table
        if faults := file.faults.get(table_id(title)):
            raise InputError(*faults)
        known = ", ".join(each.table.id or "" for each in (file.found + file.passed_over)[:_MOST_PROBLEMS])
        raise RequestError(f'{as_typed(str(path))} has no table called "{title}". It has: {known}.')

    def _open(self, path: Path) -> TableFile:
        if path not in self._files:
            file = self._files[path] = read_tables(path, as_typed(str(path)))
            self._names[path] = by_name(file.found + file.passed_over)
            for found in file.found + file.passed_over:
                self._paths[id(found.table)], self._homes[id(found.table)] = path, found
            self._shared[path] = {} if file.is_prose else by_name(file.found)
            self.warnings += file.warnings
        return self._files[path]

    def _located(self, found: RowProblem) -> Problem:
        """Give a row's problem its file and line, and a suggestion for an unknown name."""
        cause = found.cause
        if found.unknown_name and len(self.warnings) < _MOST_PROBLEMS:
            cause += suggestion(found.unknown_name, self._known_names())
        if (home := self._home(found.table)) is None:
            return Problem(f'Table "{found.table.id}", roll {found.table.rows[found.row].rolls}', None, cause)
        return Problem(home.place, home.lines[found.row], cause)
