"""A figure or id that a project changes is the one that is printed."""

import html
import json
import re

import pytest

from circumrules.loading.content import load_content
from circumrules.rules.equipment import Item
from circumrules.rules_text.items import describe_item
from circumrules.site.render import Site
from tests.projects import write_project

FLOOR = {"stocking": "one_shot: {floor: 3}"}
FLASKS = {"equipment": "{flask_range: 35, oil_damage: 2d6, holy_water_damage: 3d4}"}
SOLO = {"solo": "{toll_gp: 77, finale_squares: [7, 9], least_squares: 3, answer_modifier: 4}"}


@pytest.fixture
def printed(run, tmp_path):
    def printed(rules, *command, form="md"):
        write_project(tmp_path, rules)
        result = run(*command, "--format", form, "--out", "-")
        assert result.exit_code == 0, result.output
        return " ".join(result.stdout.split())

    return printed


@pytest.mark.parametrize(
    ("rules", "command", "phrases"),
    [
        (FLOOR, "solo", ["below 3 becomes 3"]),
        (FLOOR, "solo --lang ru", ["меньше 3, пишите 3"]),
        ({}, "solo --lang ru", ["меньше нуля, пишите 0"]),
        (FLOOR, "screen", ["neither goes below 3"]),
        (FLOOR, "screen --lang ru", ["Ниже 3 они"]),
        (FLASKS, "tables gear", ["35 ft. A hit burns the undead for 3d4", "35 ft. A hit burns for 2d6"]),
        (
            FLASKS,
            "tables gear --lang ru",
            ["Склянку мечут на 35 фт", "нежити по 3к4", "флягу мечут на 35 фт", "наносит по 2к6"],
        ),
        ({"equipment": "bastard_sword_in_both_hands: 1d12"}, "tables weapons", ["both hands it does 1d12"]),
        (SOLO, "solo", ["a potion or 77 gp", "Draw it 7 × 9", "not even 3 × 3", "use ±4"]),
        (SOLO, "solo --lang ru", ["зелье или 77 зм", "зал 7 × 9", "помещается и 3 × 3", "это ±4"]),
    ],
)
def test_a_changed_figure_is_on_the_page(printed, rules, command, phrases):
    page = printed(rules, *command.split())
    assert [phrase for phrase in phrases if phrase not in page] == []


def test_the_site_and_its_tracker_have_the_floor(tmp_path):
    page = dict(Site(load_content(write_project(tmp_path, FLOOR))).files({}))["en/stocking.html"].decode()
    assert "a counter stops at 3" in page
    assert json.loads(html.unescape(re.search('data-rules="([^"]*)"', page)[1]))["floor"] == 3


def test_a_town_is_rolled_by_its_rules(printed, book):
    rules = {"town": "{lowest_rate: 99, hireling_level: 3, hireling_type: cult}"}
    town = json.loads(printed(rules, "town", "--seed", 1, form="json"))["town"]
    assert {rate for place in town["places"] for rate in place.get("rates", {}).values()} == {99}
    hired = [each["person"] for each in town["hirelings"]]
    assert hired[-1]["level"] == 3
    assert {person["trade"] for person in hired} <= set(book.people.types["cult"].trades)


def test_magic_armour_comes_with_the_plain_shield(tmp_path):
    rules = {"equipment": "{plain_shield: pavise, shields: {pavise: {name: pavise, cost: 1, ac_bonus: 5}}}"}
    content = load_content(write_project(tmp_path, rules))
    id_, row = next((id_, row) for id_, row in content.book.items.items() if row.shield_bonus)
    text = describe_item(Item(id=id_), content.book, content.wording("en"))
    assert str(5 + row.shield_bonus) in text.effect


def test_the_ordinary_race_holds_the_offices(printed):
    town = json.loads(printed({"people": "ordinary_race: kenku"}, "town", "--seed", 1, form="json"))["town"]
    assert town["officials"][0]["person"]["race"] == "kenku"


@pytest.mark.parametrize(
    "rules",
    [
        {"stocking": "one_shot: {replace_all: true, tide: 100, fewest_rooms: 5, most_rooms: 30}"},
        {"races": "human: null"},
        {"people": "types: {hirelings: null}"},
        {"equipment": "gear: {oil: {replace_all: true, cost: 5}}"},
    ],
)
def test_a_project_need_not_give_or_keep_what_these_rules_name(printed, rules):
    assert "neither goes below 0" in printed(rules, "screen")
