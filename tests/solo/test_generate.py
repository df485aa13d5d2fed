import json

import pytest
from pydantic import ValidationError

from circumrules.characters.supplies import can_harm
from circumrules.errors import RequestError
from circumrules.rules.setting.solo import Oracle
from circumrules.solo.generate import roll_solo
from circumrules.solo.model import SoloOptions


def test_a_seed_repeats_and_the_party_does_not_change_the_errand(book):
    kit = roll_solo(book, "42", SoloOptions())
    assert kit == roll_solo(book, "42", SoloOptions())
    assert kit.errand == roll_solo(book, "42", SoloOptions(party=2)).errand


@pytest.mark.parametrize("level", [1, 3, 6])
@pytest.mark.parametrize("size", [1, 5])
def test_the_party_can_harm_whatever_the_dice_bring(book, level, size):
    for seed in "abc":
        party = roll_solo(book, seed, SoloOptions(level=level, party=size)).party
        assert [member.level for member in party] == [level] * size
        assert all(any(can_harm(book, member, foe) for member in party) for foe in book.monsters.values())
        assert sum(item.count for member in party for item in member.gear if "fire-ball" in item.spells) == 2


def test_too_large_a_party_is_refused(book):
    with pytest.raises(RequestError, match="1 to 12"):
        roll_solo(book, "42", SoloOptions(party=13))


def test_an_oracle_must_fill_its_die():
    with pytest.raises(ValidationError, match='"even" has 19 faces'):
        Oracle(sides=20, omen=13, odds={"even": {"no": 10, "yes": 9}})


def test_the_command_writes_a_kit_whose_save_prints_again(run, tmp_path):
    assert run("solo", "--seed", "7", "--party", "2", "--format", "html,json").exit_code == 0
    save = json.loads((tmp_path / "output/solo-7.json").read_text(encoding="utf-8"))
    assert (save["kind"], len(save["party"])) == ("solo", 2)
    assert run("render", "output/solo-7.json", "--format", "html", "--out", "again").exit_code == 0
    for name in ("solo-7.html", "solo-7-party.html"):
        assert (tmp_path / "again" / name).read_bytes() == (tmp_path / "output" / name).read_bytes()
