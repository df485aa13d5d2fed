"""Making a built-in table, with its title, columns and note taken from the wording `tables.<id>`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from circumrules.dice.notation import Dice, one_die
from circumrules.language import numbers
from circumrules.language.phrase import capitalise
from circumrules.language.wording import Wording
from circumrules.rules.record import Origin
from circumrules.rules.rulebook import Rulebook
from circumrules.rules_text.money import in_one_coin
from circumrules.tables.table import Chart, ChartRow, Row, Table

Builder = Callable[[], Table | Chart]

NOTHING = "—"


@dataclass(frozen=True)
class TableMaker:
    book: Rulebook
    words: Wording

    def say(self, key: str, /, **values: object) -> str:
        """A phrase under `tables`."""
        return self.words.say(f"tables.{key}", **values)

    def cells(self, *values: object) -> tuple[str, ...]:
        return tuple(
            NOTHING if value in (None, "") else capitalise(self.words.text(value)) for value in values
        )

    def line(self, *values: object, origin: Origin | None = None) -> ChartRow:
        """A chart's row. It shows its origin only if that is a project or our addition."""
        return ChartRow(cells=self.cells(*values), origin=_shown(origin))

    def row(self, *values: object, origin: Origin | None = None, **more: Any) -> Row:
        """A dice table's row, which has yet to be given its rolls."""
        return Row(low=0, high=0, cells=self.cells(*values), origin=_shown(origin), **more)

    def chart(
        self,
        key: str,
        origin: Origin,
        rows: Iterable[ChartRow],
        more_columns: Iterable[object] = (),
        /,
        **values: object,
    ) -> Chart:
        """A chart worded by `tables.<key>`. `values` fill the blanks of its title and note."""
        title, columns, note = self._heading(key, values)
        columns += tuple(map(self.words.text, more_columns))
        return Chart(title=title, columns=columns, rows=tuple(rows), note=note, origin=origin)

    def table(self, key: str, origin: Origin, dice: Dice, rows: Iterable[Row], /, **values: object) -> Table:
        title, columns, note = self._heading(key, values)
        return Table(title=title, dice=dice, columns=columns, rows=tuple(rows), note=note, origin=origin)

    def weighted(
        self, key: str, origin: Origin, rows: Iterable[tuple[int, Row]], /, **values: object
    ) -> Table:
        """A table whose rows each take so many faces of one die."""
        numbered, last = [], 0
        # A project may have removed everything that a table lists.
        for faces, row in list(rows) or [(1, self.row(None))]:
            numbered.append(row.but(low=last + 1, high=last + faces))
            last += faces
        return self.table(key, origin, one_die(last), numbered, **values)

    def _heading(self, key: str, values: Mapping[str, object]) -> tuple[str, tuple[str, ...], str | None]:
        columns = self.words.ids(f"tables.{key}.columns")
        return (
            capitalise(self.say(f"{key}.title", **values)),
            tuple(self.say(f"{key}.columns.{column}") for column in columns),
            self.say(f"{key}.note", **values) if self.words.has(f"tables.{key}.note") else None,
        )

    def scores(self, scores: Mapping[Any, int], *, signed: bool = False) -> str:
        """As in "STR 10, CON 14"; the unbreakable space keeps each score with its ability."""
        figure = numbers.signed if signed else str
        return ", ".join(
            f"{self.words.say(f'common.abilities.{ability}.short')}\xa0{figure(score)}"
            for ability, score in scores.items()
        )

    def price(self, copper: int) -> str:
        return in_one_coin(copper, self.book, self.words) if copper else NOTHING


def _shown(origin: Origin | None) -> Origin | None:
    return origin if origin in ("project", "addition") else None
