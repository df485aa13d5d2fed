"""Edits that a referee would plausibly make: each works, or gets one message that names its cause."""

import json
import re
from pathlib import Path

import pytest

import circumrules
from circumrules.errors import InputError
from tests.saved import REMOVED, copy, edit, read
from tests.saves.helpers import printed

CHARACTERS, PACKET, TOWN = "characters-casters", "packet-one-shot", "town-small"
ROOM, KEEPER = "dungeon.rooms.1", "town.places.1.keeper"
DANGLING = re.compile(r"[:;,] ?[.;,]|\. \.")


def only_cause(path):
    with pytest.raises(InputError) as caught:
        circumrules.open_save(path)
    (problem,) = caught.value.problems
    return problem.cause


@pytest.fixture
def roster(run):
    """Its save, and the paths of someone without a class and of a magic-user."""
    people = Path("people.yaml")
    people.write_text("- {name: Osip, trade: porter}\n- {name: Marfa, class: magic-user, level: 3}", "utf-8")
    done = run("roster", "--people", people, "--count", 4, "--seed", 1, "--format", "json")
    return Path(done.stdout.strip()), "people.1", "people.2"


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        (TOWN, {f"{KEEPER}.level": 3}, 'level" is only for someone with a "class"'),
        (TOWN, {f"{KEEPER}.class": "thief"}, "rolled without one"),
        (TOWN, {KEEPER: {"name": "Osip"}}, 'lacks "race", "age"'),
        (TOWN, {"town.places.1.name": "The Goose"}, 'The keys here are "cash"'),
        (CHARACTERS, {"party.2": {"name": "Osip", "class": "thief"}}, "--characters"),
        (CHARACTERS, {"party.1.class": "cleric"}, 'The choices are "fighter"'),
        (CHARACTERS, {"party.1.name": {"first": "Osip"}}, "is not a language"),
        (CHARACTERS, {"party.1.hp": 9}, 'Did you mean "health"?'),
        (CHARACTERS, {"party.1.gear.1.id": "Her mother’s ring"}, 'go in a "note"'),
        (PACKET, {f"{ROOM}.name": "Hall"}, 'go in a "note"'),
        (PACKET, {"dungeon.story.name": "The Old Mine"}, 'goes in "title"'),
        (PACKET, {"dungeon.rooms.2": REMOVED}, "none may be deleted"),
        ("tables", {"tables.1.rows.1.cells": "Rain"}, 'even of one: ["Rain"]'),
    ],
)
def test_a_slip_gets_one_message_with_its_cause(run, name, change, cause):
    assert cause in only_cause(edit(copy(name), change))


@pytest.mark.parametrize(
    ("name", "field"),
    [
        (CHARACTERS, "party.1.gear.1"),
        *((PACKET, f"{ROOM}.{key}") for key in ("monsters", "pit", "reward")),
        (PACKET, "dungeon.boss.hoard"),
        ("roster-cult", "people.1.ties.1"),
        ("tables", "tables.1.rows.1"),
    ],
)
def test_the_example_in_a_message_can_be_pasted_in(run, name, field):
    example = re.search(r"Write it like (\{.*\})", only_cause(edit(copy(name), {field: "a word"})))[1]
    printed(run, edit(copy(name), {field: json.loads(example)}))


def test_a_level_without_a_class_has_a_cure_that_works(run, roster):
    path, plain, _ = roster
    cause = only_cause(edit(path, {f"{plain}.level": 3}, "level.json"))
    assert 'this person has none. For a tougher person, raise "hit_dice"' in cause
    assert 'keep only "number", "name" and "ties"' in cause
    kept = {key: read(path)["people"][0][key] for key in ("number", "name", "ties")}
    text, warnings = printed(run, edit(path, {plain: {**kept, "class": "thief", "level": 3}}))
    assert ("thief 3" in text, warnings) == (True, "")


@pytest.mark.parametrize("gone", [REMOVED, None, ""])
def test_a_class_that_was_deleted_is_missed_once(roster, gone):
    path, _, mage = roster
    assert only_cause(edit(path, {f"{mage}.class": gone})).startswith(f'"{mage}.class" is missing')


@pytest.mark.parametrize(
    ("level", "language", "warning"),
    [
        (
            6,
            "en",
            "has rolled health only up to level 4. For each new level, add a roll of 1d4",
        ),
        (6, "ru", "уровень 6-й, а броски здоровья есть только по 4-й. За каждый новый уровень бросьте 1к4"),
        (3, "en", "is level 3, but has rolled health up to level 4."),
    ],
)
def test_a_new_level_asks_first_for_its_health_rolls(run, level, language, warning):
    path = edit(copy(CHARACTERS), {"party.1.level": level, "party.1.health": 40, "party.1.prepared": []})
    first, *others = printed(run, path, "--lang", language)[1].splitlines()
    assert warning in first
    # Until the rolls are made, the rules give no figure for health.
    assert any("40" in line for line in others) == (level < 4)


@pytest.mark.parametrize(
    ("reward", "line"),
    [({"gold": 123}, "123 gp."), ({"gold": 123, "hide": "Under the <bed>."}, "Under the <bed>: 123 gp")],
)
def test_a_reward_needs_only_its_gold(run, reward, line):
    path = edit(copy(PACKET), {f"{ROOM}.reward": reward})
    assert line in printed(run, path)[0]
    assert run("reroll", path, "room/2", "--format", "json").exit_code == 0


def test_an_emptied_reward_is_printed_as_none(run):
    def with_reward(reward):
        return printed(run, edit(copy(PACKET), {f"{ROOM}.reward": reward, f"{ROOM}.note": "Looted."}))

    assert with_reward({"container": "open", "hide": "hat", "gold": 0}) == with_reward(None)


@pytest.mark.parametrize(
    "change", [{"spell_book": [], "prepared": []}, {"prepared": []}, {"class": "fighter"}]
)
def test_a_sheet_without_spells_or_slots_has_no_dangling_words(run, change):
    text, _ = printed(run, edit(copy(CHARACTERS), {f"party.1.{key}": value for key, value in change.items()}))
    assert not DANGLING.findall(text)


def test_a_roster_with_emptied_fields_has_no_dangling_words(run, roster):
    path, plain, mage = roster
    changes = {f"{mage}.{key}": [] for key in ("gear", "spell_book", "prepared")}
    text, _ = printed(run, edit(path, {**changes, f"{mage}.purse": 0, f"{plain}.trade": ""}))
    assert not DANGLING.findall(text)
    assert "no trade" in text
