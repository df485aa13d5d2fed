"""Fitting the ruler: a form and a number of attacks from the quick measure, then its health by trial."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from math import exp, log

from circumrules.dice import Stream
from circumrules.dungeon.model import Boss, RulerForm
from circumrules.dungeon.ruler import hit_dice_for, mean_health, ruler_of
from circumrules.packet.difficulty.strength import Strength
from circumrules.packet.forecast.expedition import Expedition, finale_stop
from circumrules.rules.rulebook import Rulebook

_LEAST_HEALTH, _MOST_HEALTH = 4, 400
# The ruler is given attacks enough for the party to need about this many rounds to wear its health down.
_ROUNDS = 3.5
# The wear, by the quick measure, of a finale that is won half the time.
_EVEN_WEAR = 0.7
# How far the log-odds of winning fall when the ruler's health grows e times. Both are measured averages.
_STEEPNESS = 3.2
# Trial fights at each step of the search. The first steps only find the neighbourhood.
_ROUGH_STEPS = (12, 16)
_FINE_STEPS = (24, 32, 40, 48, 56)


def first_guess(book: Rulebook, strength: Strength, boss: Boss, win_chance: float) -> Boss:
    """The greatest form that the party can face. A greater form must be more than the monster itself."""
    own, forms = book.monsters[boss.monster], book.fitting.forms
    least, *others = forms
    for id_ in reversed(others):
        form = forms[id_]
        if form.from_level <= strength.lowest_level and strength.can_face(form.of(own)):
            guess = _in_form(book, strength, boss, id_, win_chance)
            might = guess.health * len(ruler_of(book, guess).attacks)
            if not form.is_greater or might >= mean_health(book, own.hit_dice) * len(own.attacks):
                return guess
    return _in_form(book, strength, boss, least, win_chance)


def _in_form(book: Rulebook, strength: Strength, boss: Boss, form_id: str, win_chance: float) -> Boss:
    form = book.fitting.forms[form_id]
    monster = form.of(book.monsters[boss.monster])
    wear = _EVEN_WEAR * exp(-_log_odds(win_chance) / _STEEPNESS)
    damage = max(1, strength.damage(monster) - monster.regenerates)
    boss = _with_health(book, boss.but(form=RulerForm(id=form_id, hit_dice=1, attacks=1)), damage * _ROUNDS)
    assert boss.form
    each = strength.harm(ruler_of(book, boss).but(attacks=monster.attacks)) / len(monster.attacks) or wear
    attacks = max(1, min(form.most_attacks * len(monster.attacks), round(wear / (each * _ROUNDS))))
    return _with_health(book, boss.but(form=boss.form.but(attacks=attacks)), damage * wear / (each * attacks))


def _with_health(book: Rulebook, boss: Boss, health: float) -> Boss:
    assert boss.form
    whole = max(_LEAST_HEALTH, min(_MOST_HEALTH, round(health)))
    hit_dice = min(hit_dice_for(book, whole), book.fitting.forms[boss.form.id].most_hit_dice)
    return boss.but(health=whole, form=boss.form.but(hit_dice=hit_dice))


def tuned(
    book: Rulebook, boss: Boss, arrivals: Sequence[Expedition], win_chance: float, stream: Stream
) -> Boss:
    """The ruler with the health at which the parties that reach it win so often.

    Each step moves the health by the gap between the wins seen and those wanted. A fine step counts for its
    share of all the fine trials so far, so that chance evens out (the Robbins-Monro method).
    """
    parties, health, tried = cycle(arrivals), float(boss.health), 0
    for trials in _ROUGH_STEPS:
        wins = _wins(book, _with_health(book, boss, health), islice(parties, trials), stream)
        # One imagined trial at the wanted rate keeps the log-odds finite.
        gap = _log_odds((wins + win_chance) / (trials + 1)) - _log_odds(win_chance)
        health *= exp(gap / _STEEPNESS)
    for trials in _FINE_STEPS:
        tried += trials
        wins = _wins(book, _with_health(book, boss, health), islice(parties, trials), stream)
        gap = (wins / trials - win_chance) / (win_chance * (1 - win_chance))
        health *= exp(max(-2, min(2, gap)) / _STEEPNESS * trials / tried)
    return _with_health(book, boss, health)


def _wins(book: Rulebook, boss: Boss, parties: Iterator[Expedition], stream: Stream) -> int:
    finale = [finale_stop(book, boss, 0)]
    return sum(party.fork(stream).play(finale).won for party in parties)


def _log_odds(chance: float) -> float:
    return log(chance / (1 - chance))
