"""Whole packets, over many seeds and every pace and key."""

import re
from typing import get_args

import pytest

from circumrules.characters.supplies import can_harm
from circumrules.dice import Stream
from circumrules.dungeon.describe.key import RoomEntry
from circumrules.dungeon.totals import monsters_in
from circumrules.errors import RequestError
from circumrules.packet.describe import kicker
from circumrules.packet.generate import reroll_member, reroll_packet_room, roll_packet
from circumrules.packet.model import Packet, PacketOptions
from circumrules.rules.setting.rooms import FixtureKind
from tests.packet.helpers import shared_sentences, with_expeditions

# By roll: the monster, and the fewest and most of it.
MONSTERS = {
    3: ("skeleton", 3, 12),
    4: ("zombie", 2, 8),
    6: ("ghoul", 1, 6),
    8: ("wight", 1, 6),
    10: ("wraith", 1, 4),
    12: ("mummy", 1, 4),
}
PITS = {5: "plain", 7: "spiked", 9: "chamber", 11: "bottomless"}
AS_ROLLED = PacketOptions(difficulty="as-rolled")
REQUESTS = [
    *({"level": level} for level in (1, 2, 3, 4, 5, 9, 13)),
    *({"rooms": rooms} for rooms in (5, 5, 6, 8, 20, 25, 25, 60)),
    *({"key": key, "level": level} for key in ("entry", "live") for level in (1, 3, 6)),
    *({"pace": "as-written", "rooms": rooms} for rooms in (None, None, None, 10, 25)),
    *({"pace": "as-written", "key": key} for key in ("entry", "live")),
]


@pytest.fixture(scope="module")
def quick(book):
    return with_expeditions(book, 2)


@pytest.fixture(scope="module")
def defaults(quick):
    return [roll_packet(quick, str(seed), AS_ROLLED) for seed in range(20)]


@pytest.fixture(scope="module")
def packets(quick, defaults):
    others = (roll_packet(quick, f"p{seed}", AS_ROLLED.but(**asked)) for seed, asked in enumerate(REQUESTS))
    return [*defaults, *others]


def rooms_of(packets):
    return [(packet, room) for packet in packets for room in packet.dungeon.rooms]


def test_every_id_in_a_packet_is_known(book, packets):
    for packet in packets:
        assert Packet.model_validate_json(packet.model_dump_json(), context=book) == packet


def test_threats_match_the_rolls(packets):
    for packet, room in rooms_of(packets):
        entry = packet.dungeon.entry(room.number)
        roll = entry and entry.threat
        assert (room.pit and room.pit.kind) == PITS.get(roll)
        assert (room.monsters and room.monsters.monster) == MONSTERS.get(roll, [None])[0]
        assert bool(room.pit and room.pit.below) == (roll == 9)
    numbers = {monster: range(fewest, most + 1) for monster, fewest, most in MONSTERS.values()}
    assert all(len(band.health) in numbers[band.monster] for each in packets for band in each.dungeon.bands)


def test_rewards_match_the_rolls(book, packets):
    for packet, room in rooms_of(packets):
        entry = packet.dungeon.entry(room.number)
        roll, reward = entry.reward if entry else 0, room.reward
        assert bool(reward) == (roll >= 5)
        if reward:
            kinds = [book.items[item.id].kind for item in reward.items]
            potions, scrolls = kinds.count("potion"), kinds.count("scroll")
            assert reward.gold in (range(1, 101) if roll in (5, 8) else [0])
            assert [1 <= worth <= 1000 for worth in reward.jewellery] == [True] * (roll in (9, 10))
            assert potions in (range(1, 5) if roll in (6, 8, 10) else [0])
            assert scrolls in (range(1, 5) if roll in (7, 8, 10) else [0])
            assert len(kinds) - potions - scrolls in {11: [1], 12: range(1, 5)}.get(roll, [0])


def test_how_temples_end(packets):
    for packet in packets:
        dungeon, live = packet.dungeon, packet.options.key == "live"
        assert (packet.forecast is None, not dungeon.stocking) == (live, live)
        assert all(len(rooms) <= 25 for rooms in dungeon.levels.values())
        if live:
            assert (dungeon.ending, dungeon.finale) == ("open", None)
        elif dungeon.pace == "one-shot":
            assert dungeon.finale == len(dungeon.rooms) == len(dungeon.stocking) + 1
            assert dungeon.boss.monster in ("spectre", "vampire") and dungeon.story.ruler
            assert dungeon.boss.hoard.worth or dungeon.boss.hoard.items
        else:
            assert (dungeon.tide, dungeon.finale, bool(dungeon.story.secret)) == (0, None, True)


def test_a_party_covers_the_classes_that_can_reach_its_level(packets):
    tops = {"fighter": 20, "magic-user": 20, "thief": 20, "gladiator": 12, "ranger": 8}
    for packet in packets:
        able = {class_ for class_, top in tops.items() if top >= packet.options.level}
        assert {one.class_ for one in packet.party} == able and len(packet.party) == 5


def test_the_patrons_supplies(book, packets):
    for packet in packets:
        gear, boss = [item for one in packet.party for item in one.gear], packet.dungeon.boss
        assert [item.count for item in gear if item.id == "healing-potion"] == [2] * 5
        scrolls = [spell for item in gear for spell in item.spells * item.count]
        assert scrolls == (["fire-ball"] * 2 if boss and boss.monster == "vampire" else [])
        for monster in monsters_in(book, packet.dungeon):
            assert any(can_harm(book, one, book.monsters[monster]) for one in packet.party)


def test_three_clues_lie_in_three_rooms_before_the_finale(packets):
    for packet in packets:
        rooms = [each.room for each in packet.dungeon.story.inscriptions if each.clue]
        assert len(rooms) == len(set(rooms) - {packet.dungeon.finale}) == 3


def test_every_room_is_reached_with_the_keys_found_on_the_way(packets):
    for packet in packets:
        rooms, reached = packet.dungeon.rooms, {0}
        for _ in rooms:
            reached |= {
                room.number
                for room in rooms
                for way in room.exits
                if way.to in reached and way.door != "secret" and way.key_in in (None, *reached)
            }
        assert len(reached) == len(rooms) + 1


def test_links_answer_each_other(packets):
    for packet, room in rooms_of(packets):
        for link in room.links:
            (back,) = packet.dungeon.room(link.room).links
            assert (back.id, back.room, {back.end, link.end}) == (link.id, room.number, {"here", "there"})
            assert packet.dungeon.room(link.room).level == room.level


def test_the_map_shows_pits_and_chests_only_when_contents_are_tied_to_rooms(packets):
    for packet, room in rooms_of(packets):
        drawn = {fixture.kind: fixture for fixture in room.fixtures}
        if packet.options.key != "rooms":
            assert not {"pit", "chest"} & set(drawn)
            continue
        assert ("pit" in drawn) == bool(room.pit)
        assert not room.pit or room.pit.in_corridor == bool(drawn["pit"].corridor_to)
        assert not room.reward or room.reward.container in ("open", *drawn)


def test_a_pits_tell_suits_its_place(book, packets):
    choices = book.stocking.choices
    for _, room in rooms_of(packets):
        if room.pit and room.pit.sprung_by == "lid":
            assert room.shape != "cave" or room.pit.tell not in choices.paved_tells
            assert room.pit.in_corridor or room.pit.tell not in choices.corridor_tells


def test_the_key_agrees_with_the_map(book, words, packets):
    nowhere = words.say("packet.key.spots.anywhere")
    for packet, room in rooms_of(each for each in packets if each.options.key == "rooms"):
        entry = RoomEntry(room, packet.dungeon, book, words)
        general = f"rooms.purposes.{room.purpose}.scenes.{room.scene}"
        scene = words.entry(room.purpose if room.signature else general)
        placed = {name.lower() for name in re.findall(r"\{(\w+)\}", str(scene))} & set(get_args(FixtureKind))
        assert placed <= {fixture.kind for fixture in room.fixtures}
        assert nowhere not in entry.hide + entry.pit + entry.tell
        for way, printed in zip(room.exits, entry.ways, strict=True):
            assert printed.side == words.say(f"packet.key.sides.{way.side}")
            assert re.findall(r"\d+", printed.text) == ([str(way.to)] if way.to else [])
            assert bool(printed.detail) == (way.door in ("locked", "secret"))
            if way.key_in:
                holder = RoomEntry(packet.dungeon.room(way.key_in), packet.dungeon, book, words)
                assert words.say("packet.key.labels.key") in [line.label for line in holder.lines]


def descriptions(room):
    monsters, reward = room.monsters, room.reward
    found = {
        "scene": (room.purpose, room.scene),
        "sense": room.sense,
        "doing": monsters and (monsters.doing or monsters.patrol.sign),
        "tell": room.pit and room.pit.tell,
        "hide": reward and (reward.container, reward.hide),
    }
    # A story has only a few pits and wrappings of its own.
    return {
        (part, id_)
        for part, id_ in found.items()
        if id_ and not re.search("[.](pits|wrappings)[.]", str(id_))
    }


def test_no_description_repeats_within_25_rooms(packets, quick):
    fitted = (roll_packet(quick, "fitted", PacketOptions(level=level)) for level in (1, 12))
    for packet in (*packets, *fitted):
        last_seen = {}
        for room in packet.dungeon.rooms:
            for each in descriptions(room):
                assert room.number - last_seen.get(each, -25) >= 25, (packet.seed, each)
                last_seen[each] = room.number


def test_two_packets_share_under_a_tenth_of_their_sentences(book, words, defaults):
    assert shared_sentences(defaults, book, words) < 0.1


def test_each_part_has_its_own_stream(quick):
    usual, longer, larger = (
        roll_packet(quick, "streams", AS_ROLLED.but(**asked)) for asked in ({}, {"rooms": 20}, {"party": 6})
    )
    assert usual == roll_packet(quick, "streams", AS_ROLLED)
    assert usual.party == longer.party and usual.dungeon == larger.dungeon
    assert [one.name for one in usual.party] == [one.name for one in larger.party[:5]]


def test_auto_finds_the_lowest_level_that_wins_two_times_in_three(book):
    book = with_expeditions(book, 20)
    found = roll_packet(book, "auto", AS_ROLLED.but(level="auto", rooms=6))
    *lower, same = (
        roll_packet(book, "auto", AS_ROLLED.but(level=level, rooms=6))
        for level in range(1, found.options.level + 1)
    )
    assert found == same and found.forecast.win_chance >= 2 / 3
    assert all(packet.forecast.win_chance < 2 / 3 for packet in lower)
    fitted = roll_packet(book, "auto", PacketOptions(level="auto", rooms=6))
    assert fitted.fitting and fitted.options.level == found.options.level


def test_a_new_member_changes_nobody_else(quick, defaults):
    for old in defaults[:4]:
        new = reroll_member(old, 2, quick, Stream("again"))
        assert new.dungeon == old.dungeon and new.party[1].class_ == old.party[1].class_
        assert [one == other for one, other in zip(old.party, new.party, strict=True)] == [1, 0, 1, 1, 1]


@pytest.mark.parametrize("number", [1, 7, 12])
def test_a_new_room_keeps_its_walls_and_changes_no_other(quick, defaults, number):
    for old in defaults[:4]:
        new = reroll_packet_room(old, number, quick, Stream("again"))
        was, now = old.dungeon.room(number), new.dungeon.room(number)
        assert (now.outline, now.exits, now.links) == (was.outline, was.exits, was.links)
        assert descriptions(now) & descriptions(was) == (
            {("scene", (was.purpose, None))} if was.signature else set()
        )
        assert all(room in old.dungeon.rooms for room in new.dungeon.rooms if room is not now)
        # The story's last room may stay as it is: its boss is what is rolled again.
        assert now != was or number == 12
        assert new.dungeon.but(rooms=old.dungeon.rooms, boss=old.dungeon.boss) == old.dungeon
        assert (new.party, new.dungeon.boss == old.dungeon.boss) == (old.party, number != 12)


@pytest.mark.parametrize(
    "asked",
    [
        {"rooms": 4},
        {"rooms": 61},
        {"party": 0},
        {"level": 21},
        {"pace": "as-written", "rooms": 0},
        {"key": "live", "level": "auto"},
    ],
)
def test_an_impossible_packet_gets_one_sentence(quick, asked):
    with pytest.raises(RequestError, match=r"^[^.\n]+\.$"):
        roll_packet(quick, "impossible", PacketOptions(**asked))


def test_a_long_temple_is_not_called_a_one_shot(content, packets):
    lines = {each.options.rooms: kicker(each, content.wording("en")) for each in packets if each.dungeon.tide}
    assert "one-shot" in lines[12] and "several evenings" in lines[60]


def test_no_two_of_a_party_share_a_first_name(packets):
    for packet in packets:
        assert len({one.name["en"].split()[0] for one in packet.party}) == len(packet.party)


def test_no_character_has_the_name_of_someone_in_the_story(book):
    human = book.names.of("human")
    men = tuple(form for name in human.men[5:] for form in name["en"].split("|")[:2])
    crowded = book.but(stories={"salt-mother": book.stories["salt-mother"].but(cast=men[::2])})
    options = PacketOptions(story="salt-mother", party=12, rooms=5, key="live")
    for seed in "123":
        first_names = {one.name["en"].split()[0] for one in roll_packet(crowded, seed, options).party}
        assert not first_names & set(men[::2])
