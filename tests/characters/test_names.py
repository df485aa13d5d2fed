import re

import pytest
from pydantic import ValidationError

from circumrules.characters.names import roll_name
from circumrules.dice import Stream
from circumrules.roster.generate import roll_roster
from circumrules.roster.model import RosterOptions
from circumrules.rules.setting.names import NameList


def names(book, race, gender, estate=None):
    return [roll_name(book, race, gender, Stream("names", n), estate) for n in range(60)]


def with_list(book, race, name_list):
    return book.but(
        names=book.names.but(races={**book.names.races, race: NameList.model_validate(name_list)})
    )


@pytest.mark.parametrize("race", ["human", "hobgoblin", "half-hobgoblin", "kenku"])
@pytest.mark.parametrize("gender", ["m", "f"])
def test_each_language_keeps_to_its_alphabet(book, race, gender):
    for estate in (None, "great", "monastic", *book.origins.estates):
        for name in names(book, race, gender, estate):
            assert re.fullmatch(r"[A-Z][A-Za-z -]+", name["en"])
            assert re.fullmatch(r"[А-ЯЁ][А-яЁё -]+", name["ru"])


def test_only_the_great_have_a_full_patronymic(book):
    assert all(name["ru"].split()[1].endswith("ич") for name in names(book, "human", "m", "great"))
    assert all(name["ru"].split()[1].endswith("на") for name in names(book, "human", "f", "great"))
    for estate in book.origins.estates:
        assert not any(re.search(r"ич\b", name["ru"]) for name in names(book, "human", "m", estate))


def test_the_low_go_by_half_names(book):
    assert all(name["ru"].split()[0].endswith("ка") for name in names(book, "human", "m", "wanderers"))


def test_a_gentlewoman_has_a_womans_forms(book):
    for name in names(book, "human", "f", "gentry"):
        assert re.fullmatch(r"\w+ \w+а дочь \w+(а|ая)", name["ru"])


def test_a_race_without_a_list_has_human_names(book):
    assert names(book, "elf", "m") == names(book, "human", "m")


def test_a_plain_list_serves_both_languages(book):
    assert names(with_list(book, "elf", ["Aerin"]), "elf", "f")[0] == {"en": "Aerin", "ru": "Aerin"}


@pytest.mark.parametrize("race", ["kenku", "human"])
def test_a_list_too_short_for_the_roster_still_repeats_no_name(book, race):
    people = roll_roster(with_list(book, race, ["Caw"]), "1", RosterOptions(count=80, race=race)).people
    assert len({person.name["en"] for person in people}) == 80
    assert all(person.name["en"].startswith("Caw") for person in people)


@pytest.mark.parametrize(("shape", "cause"), [("{clan}", "the blanks are"), ("{house}", 'needs "houses"')])
def test_a_style_that_cannot_be_filled_is_refused(shape, cause):
    with pytest.raises(ValidationError, match=cause):
        NameList(men=["A"], women=["B"], styles={"any": {"m": [shape]}})
