"""The wound table says all that the author's does."""

import pytest

from circumrules.rules_text.combat import wound_rows


@pytest.mark.parametrize(
    ("language", "cures"), [("en", ["full rest", "spell", "potion"]), ("ru", ["отдых", "чары", "зелье"])]
)
def test_rest_a_spell_or_a_potion_restores_what_rows_5_to_7_take(book, content, language, cures):
    words = content.wording(language)
    assert [row for row, text in wound_rows(book, words, "revised").items() if "*" in text] == [5, 6, 7]
    assert [cure for cure in cures if cure not in words.say("wounds.revised.note")] == []


@pytest.mark.parametrize(
    ("language", "random", "drops"), [("en", "random", "weapon drops"), ("ru", "по жребию", "оружие выпало")]
)
def test_a_limb_is_chosen_at_random_and_an_arm_drops_its_weapon(book, content, language, random, drops):
    rows = wound_rows(book, content.wording(language), "revised")
    assert [row for row, text in rows.items() if random in text] == [1, 4, 10, 11]
    assert [row for row, text in rows.items() if drops in text] == [4, 10]
