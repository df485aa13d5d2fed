"""A quick measure of a party against a monster, from averages alone. It gives fitting its first guesses."""

from collections.abc import Sequence
from math import inf
from statistics import fmean

from circumrules.packet.forecast.heroes import Hero, Profile
from circumrules.rules.characters import Character
from circumrules.rules.combat import monster_thac0
from circumrules.rules.monsters import Monster
from circumrules.rules.procedures import roll_to_hit
from circumrules.rules.rulebook import Rulebook

# A character with no health left fights on through about this much damage in wounds.
_WOUND_BUFFER = 10
# Paralysis ends with the fight, so it counts as this share of a character lost.
_PARALYSED = 0.5
# A spell is cast once, so it counts as spread over this many rounds.
_ROUNDS_TO_A_SPELL = 12


def _chance(target: int) -> float:
    return (21 - target) / 20


class Strength:
    def __init__(self, book: Rulebook, party: Sequence[Character]) -> None:
        self._book, self.party = book, [Profile(book, character) for character in party]
        self._lowest_level = min(character.level for character in party)
        self._front = sorted(self.party, key=lambda profile: profile.character.ac)[: book.forecast.front_rank]

    def can_face(self, monster: Monster) -> bool:
        """Whether no touch of it kills outright, and at least half the party can strike back."""
        armed = sum(bool(profile.arms(monster, profile.form).melee) for profile in self.party)
        return monster.drains < self._lowest_level and 2 * armed >= len(self.party)

    def damage(self, monster: Monster) -> float:
        """What the party deals it in a round."""
        blows = sum(profile.arms(monster, profile.form).damage for profile in self.party)
        spells = sum(cast.damage.mean * cast.missiles for profile in self.party for cast in profile.spells)
        return blows + spells / _ROUNDS_TO_A_SPELL

    def harm(self, monster: Monster) -> float:
        """The share of the party that it takes out in a round."""
        thac0 = monster_thac0(self._book, monster)
        each = (
            _chance(roll_to_hit(thac0, profile.character.ac))
            * sum(self._share(monster, dice.mean, profile) for dice in monster.attacks)
            for profile in self._front
        )
        return fmean(each) / len(self.party)

    def wear(self, monster: Monster, health: Sequence[int]) -> float:
        """The share of the party that a band is expected to cost. Its monsters fall one after another."""
        damage = self.damage(monster)
        if damage <= monster.regenerates:
            return inf
        frozen = monster.dread_rounds.mean if monster.dread_rounds else 0
        rounds = frozen + sum(health) / (damage - monster.regenerates) * (len(health) + 1) / (2 * len(health))
        return rounds * len(health) * self.harm(monster)

    def _share(self, monster: Monster, damage: float, profile: Profile) -> float:
        """How much of a character one hit takes."""
        character = profile.character
        if monster.saps:
            share = (damage + monster.saps.mean) / (character.health + monster.saps.mean)
        else:
            share = damage / (character.health + _WOUND_BUFFER) + monster.drains / character.level
        if monster.paralysis_turns:
            share += _PARALYSED * (1 - _chance(Hero(profile).target("fort")))
        return min(1, share)
