"""The six abilities."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from circumrules.rules.bounds import Modifier, rolls_within
from circumrules.rules.record import Record, Roll, at_least
from circumrules.rules.references import worded_in

Ability = Literal["str", "dex", "con", "int", "wis", "cha"]
ABILITIES: tuple[Ability, ...] = get_args(Ability)
Scores = dict[Ability, Modifier]


class Charisma(Record):
    reaction: int
    retainers: int
    morale: int


class TwoPrimes(Record):
    score: int
    percent_each: int


class Abilities(Record):
    dice: Annotated[Roll, rolls_within(1, 99)]
    modifiers: dict[int, Modifier] = Field(min_length=1)
    extra_languages: dict[int, int] = Field(min_length=1)
    literacy: dict[int, Annotated[str, worded_in("common.literacy")]] = Field(min_length=1)
    charisma: dict[int, Charisma] = Field(min_length=1)
    xp_percent: dict[int, int] = Field(min_length=1)
    two_primes: TwoPrimes

    def modifier(self, score: int) -> int:
        return at_least(self.modifiers, score)

    def xp_bonus(self, primes: list[int]) -> int:
        """The percentage added to experience, for the scores of a class's prime abilities."""
        if len(primes) == 1:
            return at_least(self.xp_percent, primes[0])
        return sum(self.two_primes.percent_each for score in primes if score >= self.two_primes.score)


def meets(scores: Scores, needs: Scores) -> bool:
    return all(scores[ability] >= least for ability, least in needs.items())
