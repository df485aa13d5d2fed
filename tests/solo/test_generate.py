import re
from statistics import fmean

import pytest
from pydantic import ValidationError

from circumrules.characters.supplies import can_harm
from circumrules.dice import Stream
from circumrules.errors import RequestError
from circumrules.packet.forecast.expedition import Expedition, finale_stop
from circumrules.packet.forecast.heroes import Profile
from circumrules.rules.setting.solo import Oracle
from circumrules.solo.fitting import roll_way
from circumrules.solo.generate import roll_solo
from circumrules.solo.model import SoloOptions
from tests.saved import saved_by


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
        scrolls = sum(item.count for member in party for item in member.gear if "fire-ball" in item.spells)
        assert scrolls == {1: 0, 3: 1, 6: 2}[level]


def test_a_first_level_party_usually_beats_each_boss_of_its_kit(book):
    kit = roll_solo(book, "42", SoloOptions(level=1))
    party, stream = [Profile(book, member) for member in kit.party], Stream("fresh")
    for boss in kit.foes.bosses:
        ways = ([*roll_way(book, kit.foes.bands, 1, stream), finale_stop(book, boss, 12)] for _ in range(300))
        assert 0.65 <= fmean(Expedition(book, party, stream).play(way).won for way in ways) <= 0.9


def test_a_first_level_kit_prints_nothing_that_kills_at_a_touch_or_a_fall(run, tmp_path):
    assert run("solo", "--seed", "7", "--level", "1", "--format", "json").exit_code == 0
    assert run("render", "output/solo-7.json", "--format", "html").exit_code == 0
    kit = (tmp_path / "output/solo-7.html").read_text(encoding="utf-8")
    assert "For a party of your level" in kit
    assert not re.search(r"drains\s\d\slevel", kit) and "The fall kills" not in kit


def test_a_kit_of_a_higher_level_keeps_the_tables_of_the_rules(book):
    assert roll_solo(book, "42", SoloOptions(level=5)).foes is None


def test_too_large_a_party_is_refused(book):
    with pytest.raises(RequestError, match="1 to 12"):
        roll_solo(book, "42", SoloOptions(party=13))


def test_an_oracle_must_fill_its_die():
    with pytest.raises(ValidationError, match='"even" has 19 faces'):
        Oracle(sides=20, omen=13, odds={"even": {"no": 10, "yes": 9}})


def test_the_command_rolls_the_party_that_is_asked_for(run):
    save = saved_by(run, "solo", "--party", 2)
    assert (save["kind"], len(save["party"])) == ("solo", 2)
