from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from circumrules.dice import DiceError, Stream, parse_dice
from circumrules.dice.odds import Chance, odds_of


@pytest.mark.parametrize(
    ("dice", "low", "high", "chance"),
    [
        ("2d6", 7, 7, (6, 36)),
        ("3d6", 18, 30, (1, 216)),
        ("d66", 16, 21, (2, 36)),
        ("d666", 166, 211, (2, 216)),
        ("d%", 96, 100, (5, 100)),
        ("1d6*10", 11, 19, (0, 6)),
        ("1d1000000", 1, 10, (10, 1_000_000)),
    ],
)
def test_known_odds(dice, low, high, chance):
    assert odds_of(parse_dice(dice)).chance(low, high) == chance


@given(st.integers(1, 3), st.integers(1, 8), st.integers(1, 6), st.integers(-5, 5))
def test_odds_agree_with_counting_every_throw(count, sides, minus, plus):
    throws = product(*[range(1, sides + 1)] * count, range(-minus, 0))
    ways = Counter(sum(throw) + plus for throw in throws)
    odds = odds_of(parse_dice(f"{count}d{sides}-1d{minus}{plus:+}"))
    assert {total: odds.chance(total, total).ways for total in odds.totals} == ways


@pytest.mark.parametrize("dice", ["1000d1000000", "1000d6", "2d100000", "1d1000*1000+1d1000", "1d1000000*0"])
def test_odds_that_would_take_long_are_refused(dice):
    with pytest.raises(DiceError, match="too many outcomes"):
        odds_of(parse_dice(dice))


def test_a_percentage_says_whether_it_is_exact():
    assert (Chance(1, 8).percent, Chance(1, 8).is_round) == (12.5, True)
    assert (Chance(1, 216).percent, Chance(1, 216).is_round) == (0.46, False)


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*"01279dкд%+-−*× ²", "d6", "d66", "1000"]), max_size=8).map("".join))
def test_any_text_is_dice_that_roll_within_their_bounds_or_is_refused(text):
    try:
        dice = parse_dice(text)
    except DiceError as error:
        assert text in str(error)
    else:
        assert dice.lowest <= Stream(text).roll(dice) <= dice.highest
