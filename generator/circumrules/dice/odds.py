"""Exact odds of dice."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from circumrules.dice.notation import Dice, DiceError, Term

# Adding a die pairs each of its faces with each total so far. This many pairs take about a second.
_MOST_PAIRS = 1_500_000
MOST_TOTALS = 100_000


class Chance(NamedTuple):
    """So many `ways` among the dice's equally likely `throws`."""

    ways: int
    throws: int

    def __str__(self) -> str:
        return f"{self.ways}/{self.throws}"

    @property
    def percent(self) -> float:
        """To one decimal place, or two figures if it is under 1."""
        exact = float(Fraction(100 * self.ways, self.throws))
        return round(exact, 1) if exact >= 1 else float(f"{exact:.2g}")

    @property
    def is_round(self) -> bool:
        """Whether `percent` is exact."""
        return Fraction(str(self.percent)) == Fraction(100 * self.ways, self.throws)


class Odds(NamedTuple):
    """`ways_below[i]` is how many throws give less than `totals[i]`; its last figure counts them all."""

    totals: Sequence[int]
    ways_below: Sequence[int]

    def chance(self, low: int, high: int) -> Chance:
        """Of a total from `low` to `high`, both included."""
        first, past = bisect_left(self.totals, low), bisect_right(self.totals, high)
        return Chance(self.ways_below[past] - self.ways_below[first], self.ways_below[-1])


@lru_cache(maxsize=16)
def odds_of(dice: Dice) -> Odds:
    if not is_countable(dice):
        raise DiceError(f"{dice} has too many outcomes to count exactly. The limit is about 300d6 or 80d20.")
    if _is_one_die(dice):
        return Odds(range(dice.lowest, dice.highest + 1), range(dice.terms[0].sides + 1))
    import icepool

    def die(term: Term) -> icepool.Die[int]:
        if term.d66:
            return sum((icepool.d(6) * 10**place for place in range(1, term.count)), icepool.d(6))
        # One at a time: `count @ die` recurses once for each die.
        return sum([icepool.d(term.sides)] * (term.count - 1), icepool.d(term.sides))

    total = sum((die(term) * term.times for term in dice.terms), icepool.Die([dice.plus]))
    return Odds(list(total.outcomes()), [0, *accumulate(total.quantities())])


def is_countable(dice: Dice) -> bool:
    """Whether counting the odds would be quick."""
    pairs, totals, spread = 0, 1, 0
    for term in dice.terms:
        low, high = term.bounds
        faces = 6**term.count if term.d66 else term.count * (term.sides - 1) + 1
        pairs += (0 if term.d66 else (term.count - 1) * term.sides * faces // 2) + totals * faces
        spread += high - low
        totals = min(totals * faces, spread + 1)
    is_small = totals <= MOST_TOTALS and all(term.sides <= MOST_TOTALS for term in dice.terms)
    return _is_one_die(dice) or (is_small and pairs <= _MOST_PAIRS)


def _is_one_die(dice: Dice) -> bool:
    return len(dice.terms) == 1 and dice.terms[0].count == dice.terms[0].times == 1
