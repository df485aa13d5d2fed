"""A project's own story: with rooms, as docs/stories.md has it, and without, as docs/projects.md has."""

from pathlib import Path

import pytest

from tests.projects import MILL, write_goblin_mine, write_project
from tests.saved import read


def printed(run, *options):
    result = run("packet", "--seed", 1, "--party", 1, "--format", "md,json", *options)
    assert result.exit_code == 0, result.output
    return " ".join(next(Path("output").glob("*referee*.md")).read_text("utf-8").split())


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_manuals_mill_has_its_rooms_camps_and_clock(run, tmp_path, language):
    write_project(tmp_path, {"stories": MILL})
    text = printed(run, "--story", "old-mill", "--lang", language)
    dungeon = read("output/packet-1.json")["dungeon"]
    own = {
        room["purpose"].rpartition(".")[2]: room["number"] for room in dungeon["rooms"] if room["signature"]
    }
    assert (dungeon["plan"], len(own), own["yard"], own["race"]) == ("palace", 5, 1, 12)
    for phrase in (f"The sacks in room {own['store']}.", "white with flour", "Senka", "The dam groans."):
        assert phrase in text
    assert run("render", "output/packet-1.json", "--format", "html").exit_code == 0


@pytest.mark.parametrize(
    ("right", "slip", "cause"),
    [
        ("The sacks in room {room.store}", "The sacks in room {room.stores}", 'Did you mean "store"?'),
        (
            "name: The Mill That Grinds at Night",
            "name: The Mill of {room.store}",
            "nothing fills {room.store}",
        ),
        ("role: figure", "role: fiture", 'Did you mean "figure"?'),
        ("plan: palace", "plan: place", 'Did you mean "palace"?'),
        ("    voice: He whispers.", "    voice: He whispers.\n    vice: None.", "is not a known key"),
    ],
)
def test_a_slip_in_a_story_is_reported_at_its_line(run, tmp_path, right, slip, cause):
    text = MILL.replace(right, slip)
    write_project(tmp_path, {"stories": text})
    line = text[: text.index(slip) + len(slip)].count("\n") + 1
    result = run("packet", "--format", "json")
    assert result.exit_code == 1
    assert f"content/rules/stories.yaml, line {line}: " in result.stderr
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (MILL.partition("  clock:")[0], 'also needs "clock"'),
        (MILL.replace("role: second-camp, ", ""), 'must have the role "second-camp"'),
    ],
    ids=["clock", "role"],
)
def test_a_story_with_rooms_needs_all_its_parts(run, tmp_path, text, cause):
    write_project(tmp_path, {"stories": text})
    result = run("packet", "--format", "json")
    assert (result.exit_code, cause in result.stderr) == (1, True), result.stderr


def test_the_manuals_goblin_mine_is_a_mine_with_only_its_own_rooms(run, tmp_path):
    write_goblin_mine(tmp_path)
    text = printed(run)
    dungeon = read("output/packet-1.json")["dungeon"]
    assert dungeon["plan"] == "mine"
    assert {room["purpose"] for room in dungeon["rooms"]} <= {
        "adit",
        "working",
        "sump",
        "mess",
        "counting-house",
    }
    assert "King Gnash" in text and "The two camps" not in text
