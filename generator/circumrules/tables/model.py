"""Tables gathered for printing."""

from collections.abc import Sequence
from typing import Literal, Self

from pydantic import model_validator

from circumrules.result import Options, Result
from circumrules.tables.table import Chart, Table


class Tables(Result):
    """A set of tables to print. `order` lists their ids; any that it lacks come last."""

    kind: Literal["tables"] = "tables"
    options: Options = Options()
    tables: tuple[Table, ...] = ()
    charts: tuple[Chart, ...] = ()
    order: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _has_something_to_print(self) -> Self:
        if not self.tables and not self.charts:
            raise ValueError('there is nothing under "tables" or "charts"')
        return self

    def in_order(self) -> list[Table | Chart]:
        places = {name: place for place, name in enumerate(self.order)}
        both: list[Table | Chart] = [*self.tables, *self.charts]
        return sorted(both, key=lambda each: places.get(each.id or "", len(places)))


def gather(chosen: Sequence[Table | Chart], seed: str = "") -> Tables:
    return Tables(
        seed=seed,
        tables=tuple(_with_chances(each) for each in chosen if isinstance(each, Table)),
        charts=tuple(each for each in chosen if isinstance(each, Chart)),
        order=tuple(dict.fromkeys(each.id for each in chosen if each.id)),
    )


def _with_chances(table: Table) -> Table:
    rows = zip(table.rows, table.chances(), strict=True)
    return table.but(rows=tuple(row.but(chance=str(chance)) for row, chance in rows))
