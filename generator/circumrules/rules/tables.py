"""Tables as they are printed: a `Table` is rolled on, a `Chart` is looked up. Their text is in one language."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, Self

from pydantic import Field, NonNegativeInt, model_validator

from circumrules.dice import Dice
from circumrules.rules.record import Origin, Record, Roll

MOST_ROWS = 10_000
MOST_COLUMNS = 30
_D66 = tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))


class Emphasis(Record):
    """Characters `start` to `end` of a row's cell, all counted from 0."""

    cell: NonNegativeInt
    start: NonNegativeInt
    end: NonNegativeInt
    style: Literal["italic", "bold"]


class Row(Record):
    """Rolling a row resolves the dice and the `[[references]]` in its cells.

    A row with an `outcome` gives that instead, and only what it has in double brackets is resolved.
    `chance` is written for whoever reads a save; printing works it out again.
    """

    low: int = Field(alias="from")
    high: int = Field(alias="to")
    cells: tuple[str, ...]
    chance: str | None = None
    emphasis: tuple[Emphasis, ...] = ()
    outcome: str | None = None
    origin: Origin | None = None


class Table(Record):
    """`columns` head the cells, not the rolls; a table without a header has none."""

    id: str | None = None
    title: str
    dice: Roll
    columns: tuple[str, ...] = Field(default=(), max_length=MOST_COLUMNS)
    rows: tuple[Row, ...] = Field(min_length=1, max_length=MOST_ROWS)
    note: str | None = None
    origin: Origin | None = None

    @model_validator(mode="after")
    def _has_one_row_for_each_roll(self) -> Self:
        for fault in faults(self.dice, [(row.low, row.high) for row in self.rows]):
            raise ValueError(fault.cause)
        return self

    def row_for(self, roll: int) -> Row:
        return self.rows[bisect_left(self.rows, roll, key=lambda row: row.high)]


class ChartRow(Record):
    cells: tuple[str, ...]
    origin: Origin | None = None


class Chart(Record):
    """The first cell of a row is what one looks up."""

    id: str | None = None
    title: str
    columns: tuple[str, ...] = Field(max_length=MOST_COLUMNS)
    rows: tuple[ChartRow, ...] = Field(max_length=MOST_ROWS)
    note: str | None = None
    origin: Origin | None = None


class Fault(NamedTuple):
    """What is wrong with a table's rolls, and at which row, counted from 0."""

    row: int
    cause: str


def possible_rolls(dice: Dice) -> Sequence[int] | None:
    """None for dice that cannot head a table, because a multiplier leaves holes between their rolls."""
    if str(dice) == "d66":
        return _D66
    if not dice.terms or any(term.d66 or abs(term.times) != 1 for term in dice.terms):
        return None
    return range(dice.lowest, dice.highest + 1)


def span_text(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


def faults(dice: Dice, spans: Sequence[tuple[int, int]]) -> Iterator[Fault]:
    """Every gap, overlap and impossible roll among rows that stand in rising order."""
    rolls = possible_rolls(dice)
    if rolls is None:
        yield Fault(0, f"a table cannot be rolled with {dice}. Use dice such as 1d8, 2d6, 1d6+1 or d66.")
        return
    covered, before = 0, ""
    for row, (low, high) in enumerate(spans):
        this = span_text(low, high)
        first, last = bisect_left(rolls, low), bisect_left(rolls, high + 1) - 1
        if low > high or low not in rolls or high not in rolls:
            limits = f"{rolls[0]} to {rolls[-1]}" + (", in digits of 1 to 6" if rolls is _D66 else "")
            yield Fault(row, f'"{this}" does not fit {dice}, which rolls {limits}. Mend the row or the dice.')
        elif first < covered:
            twice = span_text(low, rolls[min(last, covered - 1)])
            yield Fault(
                row, f'a roll of {twice} is listed twice: "{before}" and "{this}" overlap. Narrow one.'
            )
        elif first > covered:
            yield Fault(row, _gap(dice, rolls[covered], rolls[first - 1], before or this))
        if last >= covered:
            covered, before = last + 1, this
    if covered < len(rolls):
        yield Fault(len(spans) - 1, _gap(dice, rolls[covered], rolls[-1], before))


def _gap(dice: Dice, low: int, high: int, neighbour: str) -> str:
    cure = f'Add a row, or widen "{neighbour}".' if neighbour else "Add a row."
    return f"nothing is listed for a roll of {span_text(low, high)} on {dice}. {cure}"
