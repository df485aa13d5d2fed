"""English and Russian say the same things, in characters that the bundled fonts can print."""

import re

import pytest
from fontTools.ttLib import TTFont

from circumrules.bundled import TEMPLATES
from circumrules.language.phrase import BLANK, CASES
from circumrules.loading import built_in
from circumrules.loading.layers import stack
from circumrules.rules.rulebook import Rulebook
from tests.language.helpers import flattened, printed_blanks

RUSSIAN_FORMS = {"gender", "female", "counted", *CASES}
each_section = pytest.mark.parametrize("section", built_in.section_names())


def phrases(language, section):
    return dict(flattened(built_in.wording_section(language, section), section))


def plain_keys(phrases):
    """A noun is one phrase, whether it is a string or a `name` with its forms."""
    return {
        key.removesuffix(".name"): phrase
        for key, phrase in phrases.items()
        if not RUSSIAN_FORMS.intersection(key.split(".")[-2:])
    }


@each_section
def test_the_same_keys_with_the_same_blanks(section):
    english, russian = (plain_keys(phrases(language, section)) for language in ("en", "ru"))
    assert english.keys() == russian.keys()
    assert [key for key in english if printed_blanks(english[key]) != printed_blanks(russian[key])] == []


@pytest.fixture(scope="module")
def printable():
    faces = ("Alegreya-Regular", "Alegreya-Italic", "FiraSansCondensed-Regular")
    codes = [set(TTFont(TEMPLATES / "fonts" / f"{face}.ttf").getBestCmap()) for face in faces]
    return {*map(chr, set.intersection(*codes)), "\n"}


@each_section
def test_every_phrase_can_be_printed(section, words, printable):
    texts = phrases(words.language, section)
    assert [key for key, text in texts.items() if re.search(r"[\"'{}]", BLANK.sub("", text))] == []
    assert {key: set(text) - printable for key, text in texts.items() if set(text) - printable} == {}


@each_section
def test_russian_has_its_own_dice_and_units(section):
    latin = re.compile(r"\b\d*d\d+\b|\b(gp|ft)\b")
    assert [key for key, text in phrases("ru", section).items() if latin.search(BLANK.sub("", text))] == []


def test_every_built_in_id_is_known(book):
    rules = {**stack(built_in.rule_layers()), "phrases": book.phrases}
    assert (
        Rulebook.model_validate(rules | {"id_today": book.id_today}, context=book).monsters == book.monsters
    )


def test_the_tells_that_the_rules_name_have_wording(book):
    choices = book.stocking.choices
    assert {*choices.paved_tells, *choices.corridor_tells} < set(book.phrases.ids("rooms.pits.lid"))
