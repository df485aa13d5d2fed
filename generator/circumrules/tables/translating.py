"""A save of tables holds their text, in one language. Ours can still be printed in the other."""

from typing import TypeVar

from circumrules.printing.edition import Edition
from circumrules.rules.record import LANGUAGES
from circumrules.tables.built_in import built_in_tables
from circumrules.tables.model import Tables
from circumrules.tables.table import Chart, Table

AnyTable = TypeVar("AnyTable", Table, Chart)


def translated(result: Tables, edition: Edition) -> Tables:
    """A referee's own tables, and ours if edited, stay as they are written."""
    content, language = edition.content, edition.language
    ours = {each: built_in_tables(content.book, content.wording(each)) for each in LANGUAGES}

    def in_language(table: AnyTable) -> AnyTable:
        name = table.id or ""
        wanted = ours[language].get(name)
        if isinstance(wanted, type(table)) and any(_same(table, each[name]) for each in ours.values()):
            return wanted
        return table

    tables, charts = map(in_language, result.tables), map(in_language, result.charts)
    return result.but(tables=tuple(tables), charts=tuple(charts))


def _same(saved: Table | Chart, ours: Table | Chart) -> bool:
    chances = {"rows": {"__all__": {"chance"}}}
    return saved.model_dump(exclude=chances) == ours.model_dump(exclude=chances)
