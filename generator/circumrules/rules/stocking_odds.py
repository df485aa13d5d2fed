"""Exact figures for the procedure as written."""

from dataclasses import dataclass
from itertools import accumulate
from math import sqrt

from circumrules.rules.stocking import Stocking

_MOST_ROOMS = 2000


@dataclass(frozen=True)
class StockingOdds:
    """The chance that the temple ends after exactly 1, 2, 3... rooms, in each way."""

    wind: tuple[float, ...]
    boss: tuple[float, ...]

    @property
    def endings(self) -> list[float]:
        return [wind + boss for wind, boss in zip(self.wind, self.boss, strict=True)]

    @property
    def finale(self) -> float:
        return sum(self.boss)

    @property
    def mean(self) -> float:
        return sum(rooms * chance for rooms, chance in enumerate(self.endings, 1))

    @property
    def deviation(self) -> float:
        mean = self.mean
        return sqrt(sum((rooms - mean) ** 2 * chance for rooms, chance in enumerate(self.endings, 1)))

    @property
    def median(self) -> int:
        return 1 + sum(chance < 0.5 for chance in accumulate(self.endings))

    def within(self, rooms: int) -> float:
        return sum(self.endings[:rooms])


def stocking_odds(
    rules: Stocking, *, tide: int = 0, rooms: int = _MOST_ROOMS, negligible: float = 1e-8
) -> StockingOdds:
    """For a temple of up to `rooms` rooms."""
    from circumrules.rules.stocking_chain import endings  # Loads NumPy.

    return StockingOdds(*endings(rules, tide, rooms, negligible))
