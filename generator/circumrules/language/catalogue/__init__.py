"""Every table of the rules, made from the Rulebook's figures in one language.

To add tables, drop a module into this package. It needs an `ORDER`, which places its tables among the
others (ours run from 10 to 50), and `builders(source)`, which maps each id to a function that makes the
table. `Source` has the Rulebook, the wording, and helpers that take a table's title, columns and note from
the wording `tables.<id>`. Keep `builders` itself cheap: it is called whichever table is wanted.
"""

import pkgutil
from collections.abc import Iterator, Mapping
from contextlib import suppress
from importlib import import_module

from circumrules.language.catalogue.source import Builder, Source
from circumrules.language.wording import Wording, WordingError
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.tables import Chart, Table


def built_in_tables(book: Rulebook, words: Wording) -> Mapping[str, Table | Chart]:
    """Each is made when it is first asked for. An id may be given in the singular or the plural."""
    ours = _builders(Source(book.unchanged, words)) if book.unchanged else {}
    return _Catalogue(_builders(Source(book, words)), ours)


def _builders(source: Source) -> dict[str, Builder]:
    modules = [import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__)]
    modules = sorted((each for each in modules if hasattr(each, "builders")), key=lambda each: each.ORDER)
    return {name: build for each in modules for name, build in each.builders(source).items()}


def _marked(table: Table | Chart, unchanged: Builder | None) -> Table | Chart:
    """A table that a project has altered is the project's; so is a chart, unless its rows' marks say all."""
    if unchanged is None:
        return table
    with suppress(WordingError):
        ours, unmarked = unchanged(), [row for row in table.rows if row.origin != "project"]
        has_marks = isinstance(table, Chart) and len(unmarked) < len(table.rows)
        if table == ours or (has_marks and all(row in ours.rows for row in unmarked)):
            return table
    return table.but(origin="project")


class _Catalogue(Mapping[str, Table | Chart]):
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
