"""Rolls, odds and the list of tables, as text for a terminal."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from babel.numbers import get_decimal_symbol

from circumrules.dice import Dice
from circumrules.dice.odds import MOST_TOTALS, Chance, odds_of
from circumrules.errors import RequestError
from circumrules.language.wording import Wording
from circumrules.rules.stocking import Stocking
from circumrules.rules.stocking_odds import stocking_odds
from circumrules.tables.finding import TableFinder
from circumrules.tables.rolling import Rolled
from circumrules.tables.table import Chart, Table

_LONGEST_BAR = 30
_LONGEST_FRACTION = 40
_ROOMS = (4, 10, 20, 50, 100)


def listing(chosen: Iterable[Table | Chart], words: Wording) -> str:
    """A line for each table: its id, its dice and its title."""
    rows = []
    for each in chosen:
        dice = words.text(each.dice) if isinstance(each, Table) else words.say("tables.chart")
        rows.append((each.id or "", dice, each.title))
    return _aligned(rows, "<<")


def roll_text(finder: TableFinder, target: str, seed: str) -> str:
    """Roll on a table, given by its id or its file."""
    return "\n\n".join(_result_text(*result, finder.words) for result in finder.roll(target, seed))


def odds_text(finder: TableFinder, target: Dice | str) -> str:
    """The odds of dice, of "stocking", or of a table given by its id or its file."""
    if isinstance(target, Dice):
        return _dice_odds(target, finder.words)
    if target.lower() == "stocking":
        return _stocking_odds(finder.book.stocking, finder.words)
    return "\n\n".join(_table_odds(table, finder.words) for table in finder.choose_rolled([target]))


def _result_text(table: Table, rolled: Rolled, words: Wording) -> str:
    cells: Sequence[str] = rolled.cells
    if 1 < len(cells) == len(table.columns):
        named = zip(table.columns, cells, strict=True)
        cells = [f"{name}: {cell}" if name else cell for name, cell in named if cell]
    heading = f"{table.title}, {words.text(table.dice)} = {', '.join(map(words.text, rolled.rolls))}"
    return "\n".join([heading, *filter(None, cells)])


def _dice_odds(dice: Dice, words: Wording) -> str:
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


def _table_odds(table: Table, words: Wording) -> str:
    head = (words.text(table.dice), words.say("tables.chance"), words.say("tables.odds.exactly"), table.title)
    rows = [
        (row.rolls, _percent(chance, words), str(chance), row.cells[0])
        for row, chance in zip(table.rows, table.chances(), strict=True)
    ]
    return _aligned([head, *rows], ">>>")


def _stocking_odds(rules: Stocking, words: Wording) -> str:
    def row(key: str, figure: float, places: int, **values: object) -> tuple[str, str, str]:
        percent = f"{_decimal(100 * figure, 3, words)}%" if key in ("within", "finale") else ""
        return words.say(f"tables.odds.{key}", **values), _decimal(figure, places, words), percent

    odds = stocking_odds(rules)
    rows = [row("mean", odds.mean, 3), row("deviation", odds.deviation, 3), row("median", odds.median, 0)]
    rows += [row("within", odds.within(rooms), 5, n=rooms) for rooms in _ROOMS]
    return f"{words.say('tables.odds.stocking')}\n{_aligned([*rows, row('finale', odds.finale, 5)], '<>>')}"


def _percent(chance: Chance, words: Wording) -> str:
    percent = 100 * chance.ways / chance.throws
    return f"{_decimal(percent, 2, words)}%" if percent >= 0.005 else f"<{_decimal(0.01, 2, words)}%"


def _decimal(figure: float, places: int, words: Wording) -> str:
    """With its trailing zeros, so that a column of them lines up."""
    return f"{figure:.{places}f}".replace(".", get_decimal_symbol(words.language))


def _aligned(lines: Iterable[Sequence[str]], sides: str) -> str:
    """Pad the first cells of each line, each to the side that `sides` gives for it."""
    rows = list(lines)
    formats = [f"{side}{max(len(row[at]) for row in rows)}" for at, side in enumerate(sides)]
    return "\n".join("  ".join([*map(format, row, formats), *row[len(sides) :]]).rstrip() for row in rows)
