"""Whether a table's rows cover every roll of its dice, and each only once."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from circumrules.dice import Dice
from circumrules.dice.odds import is_countable


class CoverageFault(NamedTuple):
    """What is wrong with a table's rolls, and at which row, counted from 0."""

    row: int
    cause: str


def digit_rolls(count: int) -> list[int]:
    """The rolls of a d66 or a d666."""
    return [int("".join(digits)) for digits in product("123456", repeat=count)]


def possible_rolls(dice: Dice) -> Sequence[int] | None:
    """None for dice that cannot head a table, because a multiplier leaves holes between their rolls."""
    if str(dice) in ("d66", "d666"):
        return digit_rolls(dice.terms[0].count)
    if not dice.terms or any(term.d66 or abs(term.times) != 1 for term in dice.terms):
        return None
    return range(dice.lowest, dice.highest + 1)


def span_text(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


def faults(dice: Dice, spans: Sequence[tuple[int, int]]) -> Iterator[CoverageFault]:
    """Every gap, overlap and impossible roll among rows that stand in rising order."""
    rolls = possible_rolls(dice)
    if rolls is None or not is_countable(dice):
        yield CoverageFault(
            0, f"a table cannot be rolled with {dice}. Use dice such as 1d8, 2d6, 1d6+1 or d66."
        )
        return
    covered, before = 0, ""
    for row, (low, high) in enumerate(spans):
        this = span_text(low, high)
        first, last = bisect_left(rolls, low), bisect_left(rolls, high + 1) - 1
        if low > high or low not in rolls or high not in rolls:
            limits = f"{rolls[0]} to {rolls[-1]}" + (", in digits of 1 to 6" if dice.terms[0].d66 else "")
            yield CoverageFault(
                row, f'"{this}" does not fit {dice}, which rolls {limits}. Mend the row or the dice.'
            )
        elif first < covered:
            twice = span_text(low, rolls[min(last, covered - 1)])
            yield CoverageFault(
                row, f'a roll of {twice} is listed twice: "{before}" and "{this}" overlap. Narrow one.'
            )
        elif first > covered:
            yield CoverageFault(row, _gap(dice, rolls[covered], rolls[first - 1], before or this))
        if last >= covered:
            covered, before = last + 1, this
    if covered < len(rolls):
        yield CoverageFault(len(spans) - 1, _gap(dice, rolls[covered], rolls[-1], before))


def _gap(dice: Dice, low: int, high: int, neighbour: str) -> str:
    cure = f'Add a row, or widen "{neighbour}".' if neighbour else "Add a row."
    return f"nothing is listed for a roll of {span_text(low, high)} on {dice}. {cure}"
