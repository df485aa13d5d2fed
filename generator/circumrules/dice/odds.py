"""Exact odds of dice."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate

from circumrules.dice.notation import Dice, DiceError, Term

# Adding a die pairs each of its faces with each total so far. This many pairs take about a second.
_MOST_PAIRS = 3_000_000
_MOST_TOTALS = 100_000


class Odds:
    """How many of the equally likely throws of some dice give each total."""

    def __init__(self, dice: Dice) -> None:
        self._totals, ways = _count_throws(dice)
        self._ways_before = [0, *accumulate(ways)]
        self.throws: int = self._ways_before[-1]

    def __iter__(self) -> Iterator[int]:
        return iter(self._totals)

    def __len__(self) -> int:
        return len(self._totals)

    def ways(self, low: int, high: int) -> int:
        """The throws that total `low` to `high`, both included."""
        return (
            self._ways_before[bisect_right(self._totals, high)]
            - self._ways_before[bisect_left(self._totals, low)]
        )

    def chance(self, low: int, high: int) -> Fraction:
        return Fraction(self.ways(low, high), self.throws)


def check_countable(dice: Dice) -> None:
    """Refuse, before any work, dice whose odds would take long to count."""
    pairs, totals, spread = 0, 1, 0
    for term in dice.terms:
        low, high = term.bounds
        faces = 36 if term.d66 else term.count * (term.sides - 1) + 1
        pairs += (0 if term.d66 else (term.count - 1) * term.sides * faces // 2) + totals * faces
        spread += high - low
        totals = min(totals * faces, spread + 1)
    if pairs > _MOST_PAIRS or totals > _MOST_TOTALS:
        raise DiceError(
            f"{dice} has too many outcomes to count exactly. The limit is about 400d6, 100d20 or 1d100000."
        )


def _count_throws(dice: Dice) -> tuple[list[int], list[int]]:
    import icepool

    def die(term: Term) -> icepool.Die[int]:
        if term.d66:
            return icepool.d(6) * 10 + icepool.d(6)
        # One at a time: `count @ die` recurses once for each die.
        return sum([icepool.d(term.sides)] * (term.count - 1), icepool.d(term.sides))

    check_countable(dice)
    total = sum((die(term) * term.times for term in dice.terms), icepool.Die([dice.plus]))
    return list(total.outcomes()), list(total.quantities())
