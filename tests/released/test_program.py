"""A program written against the released API still runs, and is told the truth."""

import inspect
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import circumrules
from tests.released.kept import HERE, read
from tests.released.pages import pdf_text, plain

RULES = {"seed": None, "wounds": None, "project": None}
DEFAULTS = {
    "roll_packet": {
        "rooms": None,
        "pace": "one-shot",
        "level": 6,
        "party": 5,
        "key": "rooms",
        "origins": False,
        "town": False,
    }
    | RULES,
    "roll_characters": {"count": 6, "level": 1, "race": None, "class_": None, "origins": False} | RULES,
    "roll_roster": {"count": 20, "type": "mixed", "race": None, "class_": None, "levels": None} | RULES,
    "roll_town": {"size": "middling"} | RULES,
    "save": {"folder": "output", "force": False},
    "render": {"folder": "output", "language": "en", "paper": "a4", "formats": ("pdf", "html")},
    "reroll": {"seed": None},
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("program")


@pytest.fixture(scope="module")
def told(folder):
    environment = os.environ | {"PYTHONPATH": str(Path(circumrules.__file__).parents[1])}
    program = [sys.executable, HERE / "program.py", HERE / "project"]
    done = subprocess.run(program, cwd=folder, env=environment, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


@pytest.mark.parametrize("name", DEFAULTS)
def test_a_function_keeps_its_arguments_and_defaults(name):
    parameters = inspect.signature(getattr(circumrules, name)).parameters
    assert {key: parameters[key].default for key in DEFAULTS[name]} == DEFAULTS[name]


def test_characters_are_saved_as_the_command_saves_them(told, folder, run):
    options = "--seed 42 --count 2 --level 3 --race kenku --class thief --origins --format json"
    run("characters", *options.split())
    assert told["path"] == "saves/characters-42.json"
    assert (folder / told["path"]).read_bytes() == Path("output/characters-42.json").read_bytes()
    assert told["party"] == [
        [who["name"]["en"], "kenku", "thief", 3, who["abilities"]["dex"], who["health"], who["origin"]]
        for who in read(folder / told["path"])["party"]
    ]


def test_characters_are_printed(told, folder):
    assert sorted(told["printed"]) == [f"print/characters-42.ru.a5.{kind}" for kind in ("html", "pdf")]
    text = pdf_text(folder / "print/characters-42.ru.a5.pdf")
    assert all(plain(who["name"]["ru"]) in text for who in read(folder / told["path"])["party"])


def test_a_reroll_changes_one_part_and_its_save_is_guarded(told):
    assert told["kept"] == [True, False]
    assert "characters-42.json" in told["not replaced"]
    assert told["rerolled"] == ["room/2"]


def test_a_packet_has_the_fields_of_its_save(told, folder):
    save = read(folder / "output/packet-7.json")
    dungeon = save["dungeon"]
    assert told["packet"] == {
        "seed": "7",
        "kind": "packet",
        "options": ["entry", "original"],
        "boss": ["old-pike", dungeon["boss"]["health"], 6, "boss", "sunken-toll"],
        "exits": [[way["to"] for way in room["exits"]] for room in dungeon["rooms"]],
        "health": [room["monsters"] and room["monsters"]["health"] for room in dungeon["rooms"]],
        "counters": [entry["threat_counter"] for entry in dungeon["stocking"]],
        "win": save["forecast"]["win_chance"],
    }


def test_a_roster_and_a_town_are_as_asked(told):
    assert len(told["roster"]) == 3
    assert all(who[:2] == ["human", "fighter"] and 2 <= who[2] <= 4 for who in told["roster"])
    assert {"roster-crew-referee.md", "roster-crew-referee.csv"} <= set(told["lists"])
    assert told["town"] == ["small", 9]


def test_a_seed_is_chosen_and_mistakes_are_explained(told):
    assert told["chosen seed"]
    assert told["version"] == circumrules.__version__
    assert "from 5 to 60" in told["too few rooms"]
    assert "missing.json" in told["no such save"]
