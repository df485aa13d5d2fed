from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import circumrules
from circumrules.kinds import KINDS
from circumrules.saves.schema import save_schema
from tests.saved import COMMANDS, edit, read, sample

SCHEMA = Path(__file__).parents[2] / "docs" / "save.schema.json"


@pytest.fixture(scope="module")
def validator():
    return Draft202012Validator(read(SCHEMA))


def holds(whole, part):
    """A later release may add fields to what it writes, but must lose none."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], part[key]) for key in part if key != "checksum")
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def test_there_is_a_sample_of_every_kind():
    assert {read(sample(name))["kind"] for name in COMMANDS} == set(KINDS)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_kept_save_opens_whole(name, tmp_path):
    again = circumrules.save(circumrules.open_save(sample(name)), tmp_path)
    assert again.name == sample(name).name
    assert holds(read(again), read(sample(name)))


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("name", COMMANDS)
def test_a_kept_save_prints(name, language, tmp_path):
    paths = circumrules.render(
        circumrules.open_save(sample(name)), tmp_path, language=language, formats=["html"]
    )
    assert paths
    assert all(f'<html lang="{language}"' in path.read_text("utf-8") for path in paths)


def test_a_save_made_in_a_project_carries_its_content():
    assert "goblin" in read(sample("packet-mine"))["content"]["rules"]["monsters"]


def test_the_schema_has_not_drifted():
    assert save_schema() == SCHEMA.read_text("utf-8"), "If this is meant: circumrules schema --out docs"


@pytest.mark.parametrize("name", COMMANDS)
def test_a_kept_save_follows_the_schema(name, validator):
    assert [error.message for error in validator.iter_errors(read(sample(name)))] == []


@pytest.mark.parametrize(
    "change", [{"party.1.level": "four"}, {"party.1.helth": 9}, {"party.1.health": 0}, {"kind": "party"}]
)
def test_the_schema_catches_a_slip(change, validator, tmp_path):
    assert not validator.is_valid(read(edit(sample("characters-casters"), change, tmp_path / "x.json")))
