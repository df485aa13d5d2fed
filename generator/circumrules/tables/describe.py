"""Rolls, odds and the list of tables, as text for a terminal."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from circumrules.dice import Dice
from circumrules.dice.odds import MOST_TOTALS, Chance, odds_of
from circumrules.errors import RequestError
from circumrules.language.wording import Wording
from circumrules.tables.rolling import Rolled
from circumrules.tables.table import Chart, Table

if TYPE_CHECKING:
    from circumrules.rules.stocking_odds import StockingOdds

_LONGEST_BAR = 30
_LONGEST_FRACTION = 40
_ROOMS = (4, 10, 20, 50, 100)


def listing(chosen: Iterable[Table | Chart], words: Wording) -> str:
    rows = (
        (
            each.id or "",
            words.text(each.dice) if isinstance(each, Table) else words.say("tables.chart"),
            each.title,
        )
        for each in chosen
    )
    return _aligned(rows, "<<")


def rolled_text(table: Table, rolled: Rolled, words: Wording) -> str:
    cells: Sequence[str] = rolled.cells
    if 1 < len(cells) == len(table.columns):
        cells = [
            f"{name}: {cell}" if name else cell
            for name, cell in zip(table.columns, cells, strict=True)
            if cell
        ]
    heading = f"{table.title}, {words.text(table.dice)} = {words.text(rolled.roll)}"
    return "\n".join([heading, *filter(None, cells)])


def dice_odds(dice: Dice, words: Wording) -> str:
    odds = odds_of(dice)
    if len(odds.totals) > MOST_TOTALS:
        raise RequestError(
            f"Each roll of {dice} has a chance of 1 in {len(odds.totals):,}: too many to list."
        )
    chances = [odds.chance(total, total) for total in odds.totals]
    likeliest = max(chance.ways for chance in chances)
    head = [words.say(f"tables.{key}") for key in ("odds.total", "chance", "odds.at_least", "odds.exactly")]
    rows = [
        (
            str(total),
            _percent(chance, words),
            _percent(odds.chance(total, dice.highest), words),
            str(chance) if len(str(chance)) <= _LONGEST_FRACTION else "…",
            "#" * round(Fraction(_LONGEST_BAR * chance.ways, likeliest)),
        )
        for total, chance in zip(odds.totals, chances, strict=True)
    ]
    summary = words.say(
        "tables.odds.summary", dice=dice, lowest=dice.lowest, highest=dice.highest, mean=dice.mean
    )
    return f"{summary}\n{_aligned([(*head, ''), *rows], '>>>>')}"


def table_odds(table: Table, words: Wording) -> str:
    head = (words.text(table.dice), words.say("tables.chance"), words.say("tables.odds.exactly"), table.title)
    rows = [
        (row.rolls, _percent(chance, words), str(chance), row.cells[0])
        for row, chance in zip(table.rows, table.chances(), strict=True)
    ]
    return _aligned([head, *rows], ">>>")


def stocking_figures(odds: "StockingOdds", words: Wording) -> str:
    def row(key: str, figure: float, places: int, **values: object) -> tuple[str, str, str]:
        percent = f"{_decimal(100 * figure, 3, words)}%" if key in ("within", "finale") else ""
        return words.say(f"tables.odds.{key}", **values), _decimal(figure, places, words), percent

    rows = [row("mean", odds.mean, 3), row("deviation", odds.deviation, 3), row("median", odds.median, 0)]
    rows += [row("within", odds.within(rooms), 5, n=rooms) for rooms in _ROOMS]
    return f"{words.say('tables.odds.stocking')}\n{_aligned([*rows, row('finale', odds.finale, 5)], '<>>')}"


def _percent(chance: Chance, words: Wording) -> str:
    percent = 100 * chance.ways / chance.throws
    return f"{_decimal(percent, 2, words)}%" if percent >= 0.005 else f"<{_decimal(0.01, 2, words)}%"


def _decimal(figure: float, places: int, words: Wording) -> str:
    """With its trailing zeros, so that a column of them lines up."""
    return f"{figure:.{places}f}".replace(".", "," if words.language == "ru" else ".")


def _aligned(lines: Iterable[Sequence[str]], sides: str) -> str:
    """Pad the first cells of each line, each to the side that `sides` gives for it."""
    rows = list(lines)
    widths = [max(len(row[at]) for row in rows) for at in range(len(sides))]
    padded = (
        [
            *(f"{cell:{side}{width}}" for cell, side, width in zip(row, sides, widths, strict=False)),
            *row[len(sides) :],
        ]
        for row in rows
    )
    return "\n".join("  ".join(row).rstrip() for row in padded)
