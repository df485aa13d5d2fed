"""Faults of wording that an editor has already taken out once."""

import pytest

from circumrules.own_party.people import read_people


@pytest.mark.parametrize(("typed", "copper"), [("9 мм", 9), ("9 медн.", 9), ("4 см", 40), ("4 сер", 40)])
def test_a_typed_sum_may_use_either_abbreviation(content, typed, copper):
    (person,), warnings = read_people(f"имя,плата\nОсип,{typed}\n", "people.csv", content)
    assert (person.wage, warnings) == (copper, [])
