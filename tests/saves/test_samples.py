import pytest
from jsonschema import Draft202012Validator

from circumrules.kinds import KINDS
from circumrules.saves.schema import save_schema
from tests.manual import DOCS
from tests.released.kept import SAVES
from tests.saved import COMMANDS, edit, read, sample

SCHEMA = DOCS / "save.schema.json"


@pytest.fixture(scope="module")
def validator():
    return Draft202012Validator(read(SCHEMA))


def test_there_is_a_sample_of_every_kind():
    assert {read(sample(name))["kind"] for name in COMMANDS} == set(KINDS)


def test_the_schema_has_not_drifted():
    assert save_schema() == SCHEMA.read_text("utf-8"), "If this is meant: circumrules schema --out docs"


@pytest.mark.parametrize("name", SAVES)
def test_a_kept_save_follows_the_schema(name, validator):
    assert [error.message for error in validator.iter_errors(read(sample(name)))] == []


@pytest.mark.parametrize(
    "change", [{"party.1.level": "four"}, {"party.1.helth": 9}, {"party.1.health": 0}, {"kind": "party"}]
)
def test_the_schema_catches_a_slip(change, validator, tmp_path):
    assert not validator.is_valid(read(edit(sample("characters-casters"), change, tmp_path / "x.json")))
