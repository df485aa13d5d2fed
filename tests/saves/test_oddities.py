"""Edits that are printed as written, with a warning that names the line."""

import re

import pytest

import circumrules
from circumrules.saves.oddities import oddities
from circumrules.saves.reading import content_of
from tests.saved import FOLDER, copy, edit
from tests.saves.helpers import printed

# The casters are magic-users of level 4, who prepare two spells of level 1 and two of level 2.
CASTERS, PACKET, TOWN = "characters-casters", "packet-one-shot", "town-small"
MAGE, ROOM = "party.1", "dungeon.rooms.1"
PIT = {"kind": "plain", "sprung_by": "lid", "tell": "no-dust"}


def spells(*prepared):
    return {f"{MAGE}.spell_book": ["sleep", "wish"], f"{MAGE}.prepared": list(prepared)}


def item(**fields):
    return {f"{ROOM}.reward": {"items": [fields]}}


@pytest.mark.parametrize(
    ("name", "change", "warning"),
    [
        (CASTERS, {f"{MAGE}.name": " "}, '"party.1.name" is empty, so'),
        (CASTERS, {f"{MAGE}.name": {}}, '"party.1.name" is empty, so'),
        (CASTERS, {f"{MAGE}.name.ru": ""}, "is empty in one language"),
        ("roster-cult", {"people.2.name": ""}, '"people.2.name" is empty'),
        (TOWN, {"town.name": ""}, '"town.name" is empty'),
        (TOWN, {"town.places.1.keeper.name": ""}, 'keeper.name" is empty'),
        (PACKET, {"dungeon.story.title": " "}, 'title" is empty'),
        (CASTERS, spells(*["sleep"] * 3), "has 3 of spell level 1, but a caster of level 4 may prepare 2"),
        (CASTERS, spells("wish"), "has 1 of spell level 9, but a caster of level 4 may prepare none"),
        (CASTERS, spells("sleep", "web"), 'prepared.2" is "web", which "spell_book" lacks'),
        (CASTERS, {f"{MAGE}.class": "fighter"}, '"fighter" casts none'),
        (CASTERS, {f"{MAGE}.race": "kenku"}, 'not open to the race "kenku"'),
        (CASTERS, {f"{MAGE}.level": 21}, "stops at 20"),
        (CASTERS, {f"{MAGE}.abilities.cha": 0}, "means death"),
        (CASTERS, {f"{MAGE}.damage": "1d4-4"}, "can hurt nobody"),
        *(
            (CASTERS, {f"{MAGE}.gear": [{"id": "rope"}, {"id": ware}]}, f'gear.2" is "{ware}", which')
            for ware in ("long-sword", "plate-mail", "shield")
        ),
        (PACKET, {f"{ROOM}.reward": {"gems": [10, -5]}}, 'gems.2" is worth -5 gp'),
        (PACKET, {"dungeon.boss.hoard": {"jewellery": [0]}}, 'jewellery.1" is worth 0 gp'),
        (PACKET, item(id="speed-potion", rolls={"turns": -3}), "less than none"),
        (PACKET, item(id="speed-potion", rolls={"turn": 3}), "It has: turns."),
        (PACKET, item(id="cursed-scroll", picks={"variant": "frog"}), '"frog", which is no variant'),
        (PACKET, item(id="rope", spells=["sleep"]), "is not printed"),
        (PACKET, {f"{ROOM}.pit": PIT | {"kind": "chamber"}}, 'no monsters "below"'),
        (PACKET, {f"{ROOM}.pit": PIT | {"below": {"monster": "ghoul", "health": [5]}}}, 'not "chamber"'),
    ],
)
def test_an_odd_edit_is_printed_with_one_warning_that_has_a_line(run, name, change, warning):
    warnings = printed(run, edit(copy(name), change))[1].splitlines()
    (line,) = [each for each in warnings if warning in each]
    assert re.match(rf"Warning: {name}\.json, line \d\d+: ", line)


def test_a_warning_points_at_the_edited_line(run):
    path = edit(copy(PACKET), {f"{ROOM}.reward": {"gems": [10, -555]}})
    number = int(re.search(r"line (\d+)", printed(run, path)[1])[1])
    assert path.read_text("utf-8").splitlines()[number - 1].strip() == "-555"


@pytest.mark.parametrize(
    "change",
    [
        spells("sleep", "sleep"),
        {f"{MAGE}.name": {"ru": "Осип"}},
        {f"{MAGE}.gear.2": {"id": "long-sword"}},  # Carried, and not in hand.
        {f"{MAGE}.guest": {"class": "cleric"}, **spells("wish")},
    ],
)
def test_a_sound_edit_has_no_warning(run, change):
    assert printed(run, edit(copy(CASTERS), change))[1] == ""


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.json")), ids=lambda path: path.stem)
def test_nothing_is_odd_in_a_released_save(path):
    result = circumrules.open_save(path)
    assert list(oddities(result, content_of(result).book)) == []


@pytest.mark.parametrize("level", [1, 5, 12])
def test_nothing_is_odd_in_what_is_rolled(book, level):
    for result in (
        circumrules.roll_packet(level, level=level, rooms=30, difficulty="as-rolled"),
        circumrules.roll_characters(level, level=level, count=30),
        circumrules.roll_roster(level, count=30),
    ):
        assert list(oddities(result, book)) == []
