"""Rules that load, because most commands can use them, and that one command must cope with or refuse."""

import pytest

from circumrules.dice import Stream
from circumrules.errors import RequestError
from circumrules.rules.treasure_rolls import roll_magic_item
from circumrules.rules_text.items import describe_kind
from circumrules.town.generate import roll_town
from tests.projects import write_project


@pytest.mark.parametrize(
    ("file", "text", "command", "named"),
    [
        ("people", "races: {human: 0, kenku: 0, hobgoblin: 0, half-hobgoblin: 0}", "roster", "people.races"),
        ("people", "types: {hirelings: null}", "town --size small", "people.types"),
        ("origins", "origins: {replace_all: true}", "characters --origins", "origins.origins"),
    ],
)
def test_a_command_names_the_rule_that_leaves_it_nothing_to_roll(run, tmp_path, file, text, command, named):
    write_project(tmp_path, {file: text})
    result = run(*command.split(), "--seed", 1, "--format", "json")
    assert result.exit_code == 2
    assert f'"{named}"' in result.stderr


def test_a_magic_item_needs_a_kind(load):
    book = load({"treasure": "kinds: {replace_all: true, potion: 1}"}).book
    with pytest.raises(RequestError, match=r"treasure\.kinds"):
        roll_magic_item(book, Stream("1"), potions_and_scrolls=False)


def test_a_towns_sums_do_not_go_below_nothing(load, book):
    places = ", ".join(f"{id_}: {{cash: 1d4-9}}" for id_ in book.town.places)
    town = roll_town(load({"town": f"reward: 1d4-9\nplaces: {{{places}}}"}).book, "1", "small")
    assert town.trouble.reward == book.town.sizes["small"].wealth
    assert {place.cash for place in town.places} == {0}


def test_a_magic_shield_outlives_the_plain_one(content):
    book, words = content.book, content.wording("en")
    id_, row = next((id_, row) for id_, row in book.items.items() if row.shield_bonus > 0)
    text = describe_kind(id_, book.but(equipment=book.equipment.but(shields={})), words)
    assert words.say("magic.bonus.shield_better", n=row.shield_bonus) in text.effect


def test_check_finds_the_line_of_a_row_without_words(run, tmp_path):
    files = {
        "people": "types:\n  cult:\n    ranks: {cook: 1}",
        "solo": "tactics:\n  ghoul: {dance: 1}\ntables:\n  way: {chute: 1}",
        "town": "offices:\n  jester: beggar",
    }
    write_project(tmp_path, files)
    said = run("check").stderr
    for file, line, key in [
        ("people", 3, "people.types.cult.ranks.cook"),
        ("solo", 2, "solo.tactics.ghoul.dance"),
        ("solo", 4, "solo.tables.way.chute"),
        ("town", 2, "town.offices.jester"),
    ]:
        assert f'content/rules/{file}.yaml, line {line}: "{key}" has no wording.' in said
