"""Every table of the rules, made from the Rulebook's figures in one language.

Each module has `builders(maker)`, which maps each id to a function that makes the table. Keep `builders`
itself cheap: it is called whichever table is wanted.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from circumrules.language.wording import Wording, WordingError
from circumrules.rules.rulebook import Rulebook
from circumrules.tables.built_in.maker import Builder, TableMaker
from circumrules.tables.table import Chart, Table


def built_in_tables(book: Rulebook, words: Wording) -> Mapping[str, Table | Chart]:
    """The tables by id, singular or plural. Each is made when it is first asked for."""
    ours = _builders(TableMaker(book.unchanged, words.with_rules(book.unchanged))) if book.unchanged else {}
    return _LazyTables(_builders(TableMaker(book, words)), ours)


def _builders(maker: TableMaker) -> dict[str, Builder]:
    # Imported here, so that a handout without tables does not wait for them.
    from circumrules.tables.built_in import adventuring, characters, dungeon, magic, solo, treasure

    in_print_order = (characters, adventuring, magic, dungeon, treasure, solo)
    return {name: build for each in in_print_order for name, build in each.builders(maker).items()}


def _marked(table: Table | Chart, unchanged: Builder | None) -> Table | Chart:
    """Mark a table as the project's if it differs from ours, unless its rows' marks show each change."""
    if unchanged is None:
        return table
    with suppress(WordingError):
        ours, unmarked = unchanged(), [row for row in table.rows if row.origin != "project"]
        has_marks = isinstance(table, Chart) and len(unmarked) < len(table.rows)
        if table == ours or (has_marks and all(row in ours.rows for row in unmarked)):
            return table
    return table.but(origin="project")


class _LazyTables(Mapping[str, Table | Chart]):
    def __init__(self, builders: dict[str, Builder], unchanged: dict[str, Builder]) -> None:
        self._unchanged = unchanged
        self._builders = builders
        self._built: dict[str, Table | Chart] = {}

    def __getitem__(self, name: str) -> Table | Chart:
        name = next(
            (each for each in (name, f"{name}s", name.removesuffix("s")) if each in self._builders), name
        )
        if name not in self._built:
            self._built[name] = _marked(self._builders[name](), self._unchanged.get(name)).but(id=name)
        return self._built[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._builders)

    def __len__(self) -> int:
        return len(self._builders)
