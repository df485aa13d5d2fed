import json
from pathlib import Path

import pytest

from tests.saved import saved_by


def render_edited(run, **changes):
    save = saved_by(run, "roster", "--count", "3")
    save["people"][0] |= changes
    Path("edited.json").write_text(json.dumps(save, indent=2), encoding="utf-8")
    return run("render", "edited.json", "--format", "md", "--out", "-")


def test_the_default_is_twenty_mixed_people(run):
    save = saved_by(run, "roster")
    assert (save["kind"], save["options"]["type"], len(save["people"])) == ("roster", "mixed", 20)


def test_each_reader_has_a_document(run):
    paths = run("roster", "--seed", "1", "--count", "2", "--format", "csv").stdout.split()
    assert [Path(path).name for path in paths] == ["roster-1-referee.csv", "roster-1-players.csv"]


@pytest.mark.parametrize(("typed", "levels"), [("3", {3}), ("2-3", {2, 3}), ("2–3", {2, 3})])
def test_a_level_is_a_number_or_a_range(run, typed, levels):
    assert {person["level"] for person in saved_by(run, "roster", "--level", typed)["people"]} == levels


@pytest.mark.parametrize("option", ["--level=0", "--level=4-2", "--level=x", "--count=0", "--count=1001"])
def test_a_bad_number_is_a_usage_error(run, option):
    assert run("roster", option).exit_code == 2


def test_edits_are_printed(run):
    text = render_edited(run, name="Prokop", want="A quiet life", note="Met at the ford").stdout
    assert all(part in text for part in ("### 1. Prokop", "A quiet life", "Met at the ford"))
    assert "Prokop (1)" in " ".join(text.split())


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"want": "elefant"}, 'Did you mean "elephant"'),
        ({"ties": [{"to": 9, "bond": "sibling"}]}, "tie to 9"),
        ({"morale": "high"}, "morale"),
    ],
)
def test_a_mistyped_field_is_named(run, changes, cause):
    result = render_edited(run, **changes)
    assert result.exit_code == 1 and cause in result.stderr
