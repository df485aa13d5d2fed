"""The next adventure of a saved party."""

from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

import circumrules
from circumrules.dice import Stream
from circumrules.packet.sequel_text import describe_sequel
from circumrules.rules.advancement import advance
from circumrules.rules.character_creation import roll_character
from tests.projects import write_project
from tests.saved import FOLDER, copy, edit, sample


def after(save, seed="next", **options):
    return circumrules.roll_packet(seed, after=save, key="live", **options)


def carried(party, id_):
    return [sum(item.count for item in one.gear if item.id == id_) for one in party]


@pytest.fixture(scope="module")
def chain(tmp_path_factory):
    folder = tmp_path_factory.mktemp("chain")
    packets = [circumrules.roll_packet(0, key="live", level=2, party=3)]
    for week in range(1, 10):
        packets.append(after(circumrules.save(packets[-1], folder), week))
    return packets


def test_a_chain_repeats_no_story_room_or_link(chain):
    assert len({packet.dungeon.story.id for packet in chain}) == 10
    assert len({packet.sequel.link for packet in chain[1:]}) == 9
    rooms = Counter(room.purpose for packet in chain for room in packet.dungeon.rooms)
    assert max(rooms.values()) == 1


def test_a_chain_keeps_its_town_and_party_and_gives_no_supplies_twice(chain):
    assert chain[0].town is None and chain[1].town == chain[-1].town
    assert [(one.name, one.level, one.health) for one in chain[0].party] == [
        (one.name, one.level, one.health) for one in chain[-1].party
    ]
    assert carried(chain[-1].party, "healing-potion") == [2, 2, 2]
    assert sum(carried(chain[-1].party, "spell-scroll")) <= 2


def test_each_hook_names_the_last_place_and_the_patrons_home(chain, words):
    for last, packet in pairwise(chain):
        story, told = last.dungeon.story, describe_sequel(packet, words)
        for text in told:
            assert words.say(f"stories.{story.id}.names.{story.name}") in text
            assert words.say(f"town.names.{packet.town.name}") in text


def test_the_pages_have_the_link_and_the_way_to_win_back_levels(chain, tmp_path):
    referee, _, handouts = (
        path.read_text("utf-8") for path in circumrules.render(chain[1], tmp_path, formats="html")
    )
    assert "The patron lives in" in referee and "P.S." in handouts
    assert "Drained levels (our addition)" in referee and "500 gp times the level" in referee


def test_edits_are_kept_and_supplies_are_topped_up(tmp_path):
    gear = [{"id": "mace"}, {"id": "healing-potion", "count": 1}]
    changes = {
        "party.1.name": "Frol",
        "party.1.health": 77,
        "party.1.gear": gear,
        "dungeon.story.title": "The Pit",
    }
    changes["party.2.gear"] = [{"id": "dagger"}, {"id": "healing-potion", "count": 5}]
    packet = after(edit(sample("packet-one-shot"), changes, tmp_path / "last.json"))
    assert (packet.party[0].name, packet.party[0].health, packet.party[0].gear[0].id) == ("Frol", 77, "mace")
    assert carried(packet.party, "healing-potion") == [2, 5]
    assert packet.sequel.last.place == {"en": "The Pit", "ru": "The Pit"}


@pytest.mark.parametrize(
    "name", [*(path.stem for path in FOLDER.glob("packet-*")), "characters-casters", "solo-alone"]
)
def test_it_follows_any_released_save_with_a_party(name, tmp_path):
    last, packet = circumrules.open_save(sample(name)), after(sample(name), rooms=5, level=7)
    assert packet.content == last.content and packet.options.wounds == last.options.wounds
    for old, new in zip(last.party, packet.party, strict=True):
        assert (new.name, new.abilities) == (old.name, old.abilities) and new.level >= old.level
        assert new.health_rolls[: len(old.health_rolls)] == old.health_rolls
    assert circumrules.open_save(circumrules.save(packet, tmp_path)) == packet


def test_advancing_rolls_only_what_is_new(book):
    old = roll_character(book, Stream("m"), 2, "human", "magic-user")
    old = old.but(abilities=old.abilities | {"con": 10}, health=30, thac0=17)
    new = advance(book, old, 5, Stream("up"))
    assert new.health_rolls[:1] == old.health_rolls and all(1 <= roll <= 4 for roll in new.health_rolls)
    # By the rules, THAC0 falls from 19 to 18.
    assert (new.health, new.thac0, new.xp) == (30 + sum(new.health_rolls[1:]), 16, 20001)
    assert new.spell_book[: len(old.spell_book)] == old.spell_book and new.gear == old.gear
    assert Counter(book.spells.spells[id_].level for id_ in new.prepared) == {1: 2, 2: 2, 3: 1}
    assert set(new.prepared) <= set(new.spell_book)


def test_a_class_stops_at_its_top_level_and_nobody_is_lowered(book):
    ranger = roll_character(book, Stream("r"), 6, "human", "ranger")
    assert advance(book, ranger, 12, Stream("up")).level == 8
    assert advance(book, ranger, 3, Stream("up")) == ranger


def test_a_drained_level_comes_back_with_its_recorded_health(book):
    whole = roll_character(book, Stream("f"), 5, "human", "fighter")
    assert advance(book, whole.but(level=3), 5, Stream("up")) == whole


def test_a_played_story_is_warned_of_and_the_last_save_is_not_replaced(run):
    save = copy("packet-one-shot")
    story = circumrules.open_save(save).dungeon.story.id
    options = ["--after", save, "--key", "live", "--format", "json"]
    assert f'already played "{story}"' in run("packet", *options, "--story", story).stderr
    before, result = save.read_bytes(), run("packet", *options, "--seed", "one-shot", "--out", ".")
    assert result.exit_code == 1 and "is the last adventure" in result.stderr and save.read_bytes() == before


def test_a_save_with_no_party_is_refused(run):
    result = run("packet", "--after", sample("town-small"))
    assert result.exit_code == 1 and "this town save has no party" in result.stderr


def test_a_project_that_differs_is_used_only_if_the_party_fits_it(run):
    def project(name, classes):
        return write_project(Path(name), {"classes": classes})

    monk = (
        "monk: {name: monk, prime: [wis], good_save: will, health: 6, health_die: 1d6, progression: thief}\n"
    )
    monks = ["--class", "monk", "--count", 1, "--seed", 1, "--format", "json"]
    run("characters", "--project", project("old", monk), *monks)
    options = ["packet", "--after", "output/characters-1.json", "--key", "live", "--format", "json"]
    grown = run(*options, "--project", project("grown", monk + "thief: {health: 7}"), "--seed", 2)
    assert "The project’s are used" in grown.stderr
    assert "thief" in circumrules.open_save("output/packet-2.json").content["rules"]["classes"]
    other = run(*options, "--project", project("other", "thief: {health: 7}"), "--seed", 3)
    assert 'the save’s own rules are used, not the project’s, in which there is no "monk"' in other.stderr
    assert circumrules.open_save("output/packet-3.json").party[0].class_ == "monk"
