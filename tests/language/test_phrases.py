import pytest

from circumrules.dice import parse_dice
from circumrules.dungeon.describe.log import log_line
from circumrules.language.phrase import BlankError, fill
from circumrules.rules.stocking import Entry
from circumrules.rules_text.combat import wound_rows


@pytest.mark.parametrize(
    ("n", "form"), [(1, "час"), (2, "часа"), (5, "часов"), (11, "часов"), (21, "час"), (2.5, "часа")]
)
def test_russian_plurals(n, form):
    assert fill("{n:час|часа|часов}", {"n": n}, "ru") == form


@pytest.mark.parametrize(("dice", "form"), [("1d4", "хода"), ("2d4", "хода"), ("4d6", "ходов")])
def test_a_noun_after_dice_agrees_with_their_sides(dice, form):
    assert fill("{n:ход|хода|ходов}", {"n": parse_dice(dice)}, "ru") == form


def test_each_language_writes_dice_and_numbers_its_own_way():
    values = {"dice": parse_dice("3d8*10-1"), "n": 12000, "hours": 2.5, "bonus": -2}
    texts = [fill("{dice}; {n}; {hours}; {bonus:+}", values, language) for language in ("en", "ru")]
    assert texts == ["3d8×10−1; 12,000; 2.5; −2", "3к8×10−1; 12\xa0000; 2,5; −2"]


def test_a_noun_brings_its_gender_and_cases():
    mummy = {"name": "мумия", "gender": "f", "gen": "мумии"}
    assert fill("{Boss} {boss:пал|пала}: нет {boss.gen}", {"boss": mummy}, "ru") == "Мумия пала: нет мумии"


def test_an_abbreviation_that_ends_a_sentence_has_one_full_stop():
    assert fill("{sum} в день, всего {sum}.", {"sum": "4 сер."}, "ru") == "4 сер. в день, всего 4 сер."


def test_a_blank_reaches_only_declared_fields(book):
    assert fill("{rules.health.wounded_from}", {"rules": book}, "en") == "4"
    with pytest.raises(BlankError):
        fill("{rules.model_config}", {"rules": book}, "en")


@pytest.mark.parametrize(("table", "rows"), [("revised", 14), ("original", 15)])
def test_every_wound_row_has_words(book, words, table, rows):
    texts = wound_rows(book, words, table)
    assert len(texts) == rows and not any("None" in text for text in texts.values())


def test_the_log_shows_each_move_of_a_counter(content):
    rolls = {"threat_die": 6, "reward_die": 8, "threat": 2, "reward": 5, "threat_gain": 7, "reward_gain": 0}
    entry = Entry(room=3, **rolls, threat_loss=1, reward_loss=4, threat_counter=36, reward_counter=40)
    cells = log_line(entry, 10, content.wording("ru")).cells
    assert cells == ("к6: 2", "+7 −1 +10", "36", "к8: 5", "−4 +10", "40")
