"""Fitting the ruler: a form from the quick measure, and then its health by trial."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from math import exp, log
from typing import TypeVar

from circumrules.dice import Stream
from circumrules.dungeon.model import Ruler, RulerForm
from circumrules.dungeon.ruler import hit_dice_for, mean_health, ruler_of
from circumrules.packet.difficulty.strength import Strength
from circumrules.packet.forecast.expedition import Expedition, finale_stop
from circumrules.rules.rulebook import Rulebook

AnyRuler = TypeVar("AnyRuler", bound=Ruler)

_LEAST_HEALTH, _MOST_HEALTH = 4, 400
# A ruler's stamina is its health and what its wounds absorb, which is more if it regenerates.
_WOUNDS, _WOUNDS_TO_A_POINT_REGAINED = 12, 4
# The wear, by the quick measure, of a finale that is won half the time; and how far the log-odds of winning
# fall when stamina grows e times. Both are averages from the simulator.
_EVEN_WEAR, _STEEPNESS = 0.65, 4.5
# Trial fights at each step of the search. The first steps only find the neighbourhood.
_ROUGH_STEPS = (12, 16)
_FINE_STEPS = (24, 32, 48, 64, 80)
_MOST_FORMS_TRIED = 3


@dataclass
class _Candidate:
    """A ruler in one form, with so many attacks, whose `stamina` is being sought."""

    book: Rulebook
    rolled: Ruler
    form_id: str
    attacks: int
    stamina: float = 0

    @property
    def boss(self) -> Ruler:
        form = self.book.fitting.forms[self.form_id]
        regained = form.of(self.book.monsters[self.rolled.monster]).regenerates
        absorbed = _WOUNDS + _WOUNDS_TO_A_POINT_REGAINED * regained
        health = max(_LEAST_HEALTH, min(_MOST_HEALTH, round(self.stamina - absorbed)))
        hit_dice = min(hit_dice_for(self.book, health), form.most_hit_dice)
        return self.rolled.but(
            health=health, form=RulerForm(id=self.form_id, hit_dice=hit_dice, attacks=self.attacks)
        )

    @property
    def least_health(self) -> float:
        usual = mean_health(self.book, self.book.monsters[self.rolled.monster].hit_dice)
        return usual * self.book.fitting.forms[self.form_id].health_percent / 100

    def guess(self, strength: Strength, win_chance: float) -> float:
        """Its stamina by the quick measure."""
        wear = _EVEN_WEAR * exp(-_log_odds(win_chance) / _STEEPNESS)
        # Hit dice follow health and decide its chance to hit, so the guess is made again from the first.
        self.stamina = self.least_health + _WOUNDS
        for _ in range(2):
            ruler = ruler_of(self.book, self.boss)
            harm, damage = strength.harm(ruler), max(1, strength.damage(ruler) - ruler.regenerates)
            self.stamina = min(_MOST_HEALTH, damage * wear / harm) if harm > 0 else _MOST_HEALTH
        return self.stamina

    def wins(self, parties: Iterator[Expedition], trials: int, stream: Stream) -> int:
        finale = [finale_stop(self.book, self.boss, 0)]
        return sum(party.fork(stream).play(finale).won for party in islice(parties, trials))


def fit_ruler(
    book: Rulebook,
    strength: Strength,
    boss: AnyRuler,
    arrivals: Sequence[Expedition],
    win_chance: float,
    stream: Stream,
) -> AnyRuler:
    """The ruler in the greatest form, and with the health, at which the `arrivals` win so often.

    Each step moves its stamina by the gap between the wins seen and those wanted. A fine step counts for its
    share of all the fine trials so far, so that chance evens out (the Robbins-Monro method).
    """
    parties = cycle(arrivals)
    ruler, tried = _roughly(_candidates(book, strength, boss), strength, parties, win_chance, stream), 0
    for trials in _FINE_STEPS:
        tried += trials
        gap = (ruler.wins(parties, trials, stream) / trials - win_chance) / (win_chance * (1 - win_chance))
        ruler.stamina *= exp(max(-2, min(2, gap)) / _STEEPNESS * trials / tried)
    return boss.but(health=ruler.boss.health, form=ruler.boss.form)


def _roughly(
    candidates: list[_Candidate],
    strength: Strength,
    parties: Iterator[Expedition],
    win_chance: float,
    stream: Stream,
) -> _Candidate:
    """The first that is not too frail. Each that is tried corrects the guesses for the others."""
    guesses = [each.guess(strength, win_chance) for each in candidates]
    tried: list[int] = []
    while True:
        sturdy = (at for at, each in enumerate(candidates) if each.boss.health >= each.least_health)
        place = next(sturdy, len(candidates) - 1)
        ruler = candidates[place]
        if place in tried or len(tried) == _MOST_FORMS_TRIED:
            return ruler
        tried.append(place)
        for trials in _ROUGH_STEPS:
            # One imagined trial at the wanted rate keeps the log-odds finite.
            seen = (ruler.wins(parties, trials, stream) + win_chance) / (trials + 1)
            ruler.stamina *= exp((_log_odds(seen) - _log_odds(win_chance)) / _STEEPNESS)
        for at, other in enumerate(candidates):
            if at not in tried:
                other.stamina = guesses[at] * ruler.stamina / guesses[place]


def _candidates(book: Rulebook, strength: Strength, boss: Ruler) -> list[_Candidate]:
    """The forms that the party can face, from the greatest. The least is always among them."""
    own = book.monsters[boss.monster]
    return [
        _Candidate(book, boss, id_, attacks)
        for place, (id_, form) in enumerate(book.fitting.forms.items())
        if place == 0 or strength.can_face(form.of(own))
        for attacks in range(form.attacks[0], form.attacks[1] + 1)
    ][::-1]


def _log_odds(chance: float) -> float:
    return log(chance / (1 - chance))
