"""Seeded random streams, one for each part of a result."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from math import floor
from random import Random
from typing import TypeVar

from circumrules.dice.notation import Dice

T = TypeVar("T")


class Stream:
    """Random numbers that depend only on a seed and a path, such as `party/2/abilities`.

    Everything is drawn from `Random.random`, the one method whose output Python keeps between versions.
    """

    def __init__(self, seed: str, *path: str | int) -> None:
        self._address = (seed, *map(str, path))
        self.fraction = Random("\0".join(self._address).encode("utf-8", "surrogatepass")).random

    def part(self, *path: str | int) -> "Stream":
        """An independent stream; how much this one has been used makes no difference to it."""
        return Stream(*self._address, *path)

    def die(self, sides: int) -> int:
        return floor(self.fraction() * sides) + 1

    def roll(self, dice: Dice) -> int:
        total, fraction = dice.plus, self.fraction
        for term in dice.terms:
            if term.d66:
                total += int("".join(str(self.die(6)) for _ in range(term.count))) * term.times
            elif term.count == 1:
                # A forecast makes some 40,000 of these rolls, and a loop would double their cost.
                total += (floor(fraction() * term.sides) + 1) * term.times
            else:
                for _ in range(term.count):
                    total += (floor(fraction() * term.sides) + 1) * term.times
        return total

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + int(self.fraction() * (high - low + 1))

    def uniform(self, low: float, high: float) -> float:
        return low + self.fraction() * (high - low)

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def choice(self, options: Sequence[T]) -> T:
        return options[floor(self.fraction() * len(options))]

    def weighted(self, weights: Mapping[T, float]) -> T:
        limits = list(accumulate(weights.values()))
        return list(weights)[bisect_right(limits, self.fraction() * limits[-1])]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda _: self.fraction())
