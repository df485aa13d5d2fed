"""The six abilities."""

from typing import Literal, get_args

from circumrules.rules.record import Record, Roll, at_least

Ability = Literal["str", "dex", "con", "int", "wis", "cha"]
ABILITIES: tuple[Ability, ...] = get_args(Ability)
Scores = dict[Ability, int]


class Charisma(Record):
    reaction: int
    retainers: int
    morale: int


class TwoPrimes(Record):
    score: int
    percent_each: int


class Abilities(Record):
    dice: Roll
    modifiers: dict[int, int]
    extra_languages: dict[int, int]
    literacy: dict[int, str]
    charisma: dict[int, Charisma]
    xp_percent: dict[int, int]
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
