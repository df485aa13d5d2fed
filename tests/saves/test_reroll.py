import json
from pathlib import Path

import pytest

from circumrules.saves.reading import open_save
from circumrules.saves.writing import save_file
from tests.saved import copy, edit, read


def reroll(run, path, part, *options):
    # As this release writes it, with the fields that the kept save is too old to have.
    before = json.loads(save_file(open_save(path)).data)
    result = run("reroll", path, part, "--format", "json", *options)
    assert result.exit_code == 0, result.stderr
    return before, read(path)


def changed(before, after):
    keys = before.keys() | after.keys() if isinstance(before, dict) else range(len(before))
    return {key for key in keys if key != "release" and before[key] != after[key]}


def test_a_character_is_replaced_and_the_rest_stays_edits_included(run):
    path = edit(copy("characters-casters"), {"party.1.name": "Oleg", "party.1.health": 97})
    before, after = reroll(run, path, "party/2")
    assert changed(before, after) == {"party", "rerolled"}
    assert after["checksum"] == "edited"
    assert changed(before["party"], after["party"]) == {1}
    assert (after["party"][1]["class"], after["party"][1]["level"]) == ("magic-user", 4)


def test_a_person_changes_only_the_ties_of_others(run):
    before, after = reroll(run, copy("roster-cult"), "people/3")
    assert before["people"][2]["name"] != after["people"][2]["name"]
    assert all(changed(before["people"][n], after["people"][n]) <= {"ties"} for n in (0, 1, 3, 4))


@pytest.mark.parametrize("number", [2, 5])
def test_a_room_uses_its_first_dice_and_leaves_the_stocking(run, number):
    path = edit(copy("packet-one-shot"), {f"dungeon.rooms.{number}.note": "Mine"})
    before, after = (save["dungeon"] for save in reroll(run, path, f"room/{number}"))
    assert changed(before, after) == {"rooms"}
    assert changed(before["rooms"], after["rooms"]) == {number - 1}
    old, new, entry = before["rooms"][number - 1], after["rooms"][number - 1], before["stocking"][number - 1]
    assert not changed(old, new) & {"outline", "exits", "links", "note"}
    assert 1 <= new["rerolled"]["threat"] <= entry["threat_die"]
    assert 1 <= new["rerolled"]["reward"] <= entry["reward_die"]


def test_the_log_marks_a_room_that_was_rolled_again(run):
    def log(*command):
        return run(*command, "--format", "md", "--out", "-").stdout.partition("Dice and counters")[2]

    path = copy("packet-one-shot")
    assert "olled again" not in log("render", path)
    assert "olled again" in log("reroll", path, "room/3")


@pytest.mark.parametrize("part", ["room/6", "party/2"])
def test_gear_that_was_taken_away_is_not_given_back(run, part):
    bare = [{"id": "club"}]
    path = edit(copy("packet-one-shot"), {"party.1.gear": bare, "party.2.gear": bare})
    _, after = reroll(run, path, part)
    assert [(item["id"], item["bonus"], item["silver"]) for item in after["party"][0]["gear"]] == [
        ("club", 0, False)
    ]


def test_the_forecast_follows_the_new_party(run):
    before, after = reroll(run, copy("packet-one-shot"), "party/1")
    assert changed(before, after) == {"party", "forecast", "rerolled", "checksum"}


@pytest.mark.parametrize("name", ["packet-live", "packet-mine"])
def test_a_room_of_any_packet_is_rolled_again_without_its_project(run, name):
    before, after = reroll(run, copy(name), "room/2")
    assert after["rerolled"] == ["room/2"]
    assert after.get("content") == before.get("content")


def test_each_version_is_kept_under_its_number(run):
    path = edit(copy("characters-casters"), {"$schema": "save.schema.json"})
    versions = [path.read_bytes()]
    for _ in range(3):
        reroll(run, path, "party/1")
        versions.append(path.read_bytes())
    assert len(set(versions)) == 4
    assert [Path(f"{path}.{number}").read_bytes() for number in (1, 2, 3)] == versions[:3]
    assert read(path)["$schema"] == "save.schema.json"


def test_a_seed_chooses_the_new_part(run):
    path = copy("characters-casters")
    first, other, again = (reroll(run, path, "party/1", "--seed", seed)[1]["party"][0] for seed in "aba")
    assert first["rolled"] == again["rolled"] != other["rolled"]


def test_a_document_that_cannot_be_written_leaves_the_save_as_it_was(run):
    path = copy("characters-casters")
    before = path.read_bytes()
    Path("output/characters-casters.md").mkdir(parents=True)
    assert run("reroll", path, "party/1", "--format", "md").exit_code == 1
    assert path.read_bytes() == before
    assert {each.name for each in Path().iterdir()} == {path.name, "output"}


@pytest.mark.parametrize(
    "part", ["party/0", "party/3", "party", "room/1", "party/-1", "party/" + "0" * 8 + "19"]
)
def test_a_part_that_is_not_there(run, part):
    result = run("reroll", copy("characters-casters"), part)
    assert result.exit_code == 2
    assert "it has party/1 to party/2" in result.stderr


def test_a_kind_without_parts(run):
    assert "no parts to roll again" in run("reroll", copy("screen"), "party/1").stderr
