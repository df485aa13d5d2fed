import json
from pathlib import Path

from circumrules.tables.foundry import foundry_files
from circumrules.tables.table import Table


def exported(dice, *rows, **more):
    rows = [{"from": low, "to": high, "cells": cells} for low, high, *cells in rows]
    (file,) = foundry_files([Table(title="Wares", dice=dice, rows=rows, **more)], "en")
    return json.loads(file.data)


def test_a_roll_table_has_foundrys_fields():
    version = {"_stats": {"coreVersion": "13.341"}}
    assert exported("2d6", (2, 6, "Salt"), (7, 12, "2d4 furs", "Wet"), note="At dawn.") == {
        "name": "Wares",
        "description": "At dawn.",
        "formula": "2d6",
        "replacement": True,
        "displayRoll": True,
        "results": [
            {
                "type": "text",
                "name": "Salt",
                "description": "",
                "weight": 5,
                "range": [2, 6],
                "drawn": False,
                **version,
            },
            {
                "type": "text",
                "name": "2d4 furs",
                "description": "<p>Wet</p><p>[[/r 2d4]]</p>",
                "weight": 6,
                "range": [7, 12],
                "drawn": False,
                **version,
            },
        ],
        **version,
    }


def test_a_d66_is_rolled_as_tens_and_units():
    assert exported("d66", (11, 66, "Salt"))["formula"] == "1d6*10+1d6"


def test_a_description_holds_nothing_that_foundry_would_run():
    description = exported("1d2", (1, 2, "A", "<img onerror=x> @Macro[boom]"))["results"][0]["description"]
    assert "<img" not in description
    assert "@Macro[" not in description


def test_the_command_writes_a_file_for_each_table(run):
    paths = run("export", "foundry", "threat", "reaction", "--lang", "ru").stdout.split()
    assert [json.loads(Path(path).read_text("utf-8"))["name"] for path in paths] == ["Угроза", "Реакция"]
