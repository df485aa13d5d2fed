from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from circumrules.dice import DiceError, Stream, parse_dice
from circumrules.dice.deck import Deck


@pytest.mark.parametrize(
    ("text", "written", "lowest", "highest", "mean"),
    [
        ("5d4", "5d4", 5, 20, 12.5),
        ("d4+1", "1d4+1", 2, 5, 3.5),
        ("3к8 × 10", "3d8*10", 30, 240, 135),
        ("2Д6−1", "2d6-1", 1, 11, 6),
        ("d%", "1d100", 1, 100, 50.5),
        ("d66", "d66", 11, 66, 38.5),
        ("d666", "d666", 111, 666, 388.5),
        ("1d666", "1d666", 1, 666, 333.5),
        ("1d6-1d4", "1d6-1d4", -3, 5, 1),
        ("7", "7", 7, 7, 7),
    ],
)
def test_notation(text, written, lowest, highest, mean):
    dice, stream = parse_dice(text), Stream("notation")
    rolls = [stream.roll(dice) for _ in range(4000)]
    assert (str(dice), dice.lowest, dice.highest, dice.mean) == (written, lowest, highest, mean)
    assert (min(rolls), max(rolls)) == (lowest, highest)


@pytest.mark.parametrize("text", ["", "d", "0d6", "1d0", "1d6 2", "1d6+", "1001d6", "1d1000001", "1" * 201])
def test_what_cannot_be_rolled_is_refused(text):
    with pytest.raises(DiceError):
        parse_dice(text)


@given(st.integers(1, 20), st.integers(1, 60), st.integers(1, 10), st.integers(-9, 9))
def test_dice_read_back_as_they_are_written(count, sides, times, plus):
    dice = parse_dice(f"{count}d{sides}*{times}{plus:+}")
    assert parse_dice(str(dice)) == dice


def test_a_die_is_fair():
    stream = Stream("fair")
    faces = Counter(stream.die(6) for _ in range(12_000))
    assert faces == pytest.approx(dict.fromkeys(range(1, 7), 2000), abs=165)


def test_a_part_depends_only_on_its_seed_and_path():
    used = Stream("42")
    used.die(6)
    assert used.part("party", 2).fraction() == Stream("42", "party", "2").fraction()
    assert len({Stream(*address).fraction() for address in [("1", "23"), ("12", "3"), ("123",)]}) == 3


def test_what_has_no_weight_never_comes():
    stream = Stream("weights")
    assert {stream.weighted({"a": 0, "b": 1, "c": 0, "d": 2, "e": 0}) for _ in range(200)} == {"b", "d"}


def test_a_deck_deals_every_card_before_any_comes_again():
    deck, stream = Deck("a"), Stream("deck")
    dealt = [deck.draw("abcd", stream) for _ in range(7)]
    assert (sorted(dealt[:3]), sorted(dealt[3:])) == (list("bcd"), list("abcd"))


def test_repeats_can_be_kept_as_far_apart_as_the_deck_allows():
    deck, stream = Deck(), Stream("deck")
    dealt = [deck.draw_far_apart("abcdef", stream) for _ in range(18)]
    assert all(len(set(dealt[start : start + 6])) == 6 for start in range(13))
