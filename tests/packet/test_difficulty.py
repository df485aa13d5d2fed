"""Fitting a one-shot to its party and its hours."""

import json
import re
from functools import cache

import pytest

import circumrules
from circumrules.dice import Stream
from circumrules.dungeon.ruler import ruler_of
from circumrules.errors import RequestError
from circumrules.packet.difficulty.hours import rooms_to_cut
from circumrules.packet.forecast.summary import forecast
from circumrules.packet.generate import reroll_member, reroll_packet_room, roll_packet
from circumrules.packet.model import PacketOptions
from circumrules.rules.monsters import Monster
from tests.packet.helpers import with_expeditions
from tests.saved import read, sample

BANDS = {"easy": (0.9, 1), "fair": (0.65, 0.9), "deadly": (0.35, 0.6)}


@pytest.fixture(scope="module")
def rolled(book):
    return cache(lambda seed="fit", **options: roll_packet(book, seed, PacketOptions(**options)))


def printed(run, tmp_path, *options):
    """The terminal's output and the referee's book, with its spaces made plain."""
    done = run(*options, "--format", "html")
    assert done.exit_code == 0, done.output
    html = next((tmp_path / "output").glob("*-referee*.html")).read_text(encoding="utf-8")
    return " ".join(done.output.split()), " ".join(html.split())


@pytest.mark.parametrize(
    ("difficulty", "level", "party"),
    [("fair", 1, 5), ("easy", 1, 3), ("deadly", 3, 4), ("fair", 6, 5), ("deadly", 12, 7)],
)
def test_a_party_wins_as_often_as_was_asked_and_pays_most_in_the_finale(
    difficulty, level, party, rolled, book
):
    packet = rolled(difficulty=difficulty, level=level, party=party)
    often = with_expeditions(book, 600)
    fresh = forecast(often, packet.party, packet.dungeon, Stream("fresh"))
    assert BANDS[difficulty][0] <= fresh.win_chance <= BANDS[difficulty][1]
    assert fresh.deadliest[0].room == packet.dungeon.finale


@pytest.mark.parametrize("level", [1, 12])
def test_the_dice_the_story_and_the_occupied_rooms_stay_and_each_change_is_recorded(level, rolled):
    fitted, plain = rolled(level=level), rolled(level=level, difficulty="as-rolled")
    assert (fitted.options.difficulty, plain.fitting, plain.dungeon.boss.form) == ("fair", None, None)
    assert (fitted.dungeon.stocking, fitted.dungeon.story) == (plain.dungeon.stocking, plain.dungeon.story)
    assert fitted.dungeon.boss.monster == plain.dungeon.boss.monster
    pairs = [
        [(band.monster, len(band.health)) for band in pair]
        for pair in zip(plain.dungeon.bands, fitted.dungeon.bands, strict=True)
    ]
    recorded = [
        [(count.monster, count.number) for count in (change.rolled, change.fitted)]
        for change in fitted.fitting.changes
    ]
    assert recorded and recorded == [pair for pair in pairs if pair[0] != pair[1]]


@pytest.mark.parametrize("seed", "abcd")
def test_at_level_1_nothing_drains_a_level_or_needs_silver_and_coin_is_scarcer(seed, rolled, book):
    dungeon = rolled(seed, level=1).dungeon
    own, ruler = book.monsters[dungeon.boss.monster], ruler_of(book, dungeon.boss)
    for monster in (ruler, *(book.monsters[band.monster] for band in dungeon.bands)):
        assert (monster.drains, monster.harmed_by) == (0, "any")
    assert ruler.saps and ruler.hit_dice < own.hit_dice
    assert bool(ruler.regenerates) == bool(own.regenerates)
    assert (ruler.gaze_modifier is None) == (own.gaze_modifier is None)
    assert all(room.pit.harm.highest <= 8 for room in dungeon.rooms if room.pit)
    hoard = rolled(seed, level=1, difficulty="as-rolled").dungeon.boss.hoard
    assert dungeon.boss.hoard.worth == pytest.approx(hoard.worth * 0.15, abs=20)


@pytest.mark.parametrize(("level", "is_greater"), [(1, False), (10, True)])
def test_a_projects_own_boss_takes_a_form_and_gains_no_power(level, is_greater, book):
    troll = Monster(hit_dice=7, ac=4, attacks=["1d8", "1d10"], xp=600)
    story = book.stories["salt-mother"]
    own = book.but(
        monsters=book.monsters | {"troll": troll},
        stocking=book.stocking.but(bosses=("troll",)),
        stories=book.stories | {"salt-mother": story.but(rulers=dict.fromkeys(story.rulers, "troll"))},
    )
    packet = roll_packet(own, "troll", PacketOptions(level=level, story="salt-mother"))
    ruler = ruler_of(own, packet.dungeon.boss)
    assert 0.65 <= packet.forecast.win_chance <= 0.9
    assert (ruler.hit_dice > 7, ruler.saps, ruler.regenerates) == (is_greater, None, 0)


@pytest.mark.parametrize("unfitted", [{"pace": "as-written", "rooms": 8}, {"key": "live"}])
def test_other_paces_and_keys_stay_as_rolled_and_refuse_to_be_fitted(unfitted, rolled):
    packet = rolled(**unfitted)
    assert (packet.options.difficulty, packet.fitting) == ("as-rolled", None)
    for name, value in (("difficulty", "fair"), ("hours", 2)):
        with pytest.raises(RequestError, match=f"--{name} is for a one-shot"):
            circumrules.roll_packet(1, **unfitted, **{name: value})


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"hours": 2, "rooms": 8}, "cannot go with --rooms"),
        *(({"hours": h}, "from 1 to 12") for h in (0, 99)),
    ],
)
def test_impossible_hours_are_refused(options, cause):
    with pytest.raises(RequestError, match=cause):
        circumrules.roll_packet(1, **options)


@pytest.mark.parametrize(("hours", "level"), [(2, 1), (2, 6), (4.5, 9)])
def test_the_estimate_is_within_half_an_hour(hours, level, rolled):
    assert abs(rolled(hours=hours, level=level).forecast.hours - hours) <= 0.5


@pytest.mark.parametrize("seed", "abcd")
def test_no_room_that_the_story_needs_is_cut(seed, rolled, book):
    dungeon = rolled(seed, level=1).dungeon
    story, cut = book.stories[dungeon.story.id], rooms_to_cut(book, dungeon)
    assert cut and dungeon.prize_room not in cut
    for room in map(dungeon.room, cut):
        assert not (room.signature and story.rooms[room.story_room].role)
    assert not any(each.clue and each.room in cut for each in dungeon.story.inscriptions)
    assert not any(way.key_in in cut for room in dungeon.rooms for way in room.exits)


def test_a_part_that_is_rolled_again_stays_fitted_and_changes_no_other_room(rolled, book):
    packet = rolled(level=1)
    assert reroll_member(packet, 1, book, Stream("again")).dungeon == packet.dungeon
    for number in (10, 11, 12):
        again = reroll_packet_room(packet, number, book, Stream("again"))
        changed = {
            new.number
            for new, old in zip(again.dungeon.rooms, packet.dungeon.rooms, strict=True)
            if new != old
        }
        assert changed <= {number} and (number == 12 or again.dungeon.boss == packet.dungeon.boss)
        assert 0.65 <= again.forecast.win_chance <= 0.9


@pytest.mark.parametrize(("level", "kick"), [("1", "1d6"), ("2", "1d6"), ("3", "2d6")])
def test_hazards_are_printed_as_they_stand_at_the_partys_level(run, tmp_path, level, kick):
    _, book = printed(run, tmp_path, "packet", "--seed", "fit", "--story", "horse-barrows", "--level", level)
    assert f"his kick ({kick} damage)" in book


def test_the_book_says_what_was_fitted(run, tmp_path, rolled):
    said, book = printed(run, tmp_path, "packet", "--seed", "fit", "--level", "1")
    assert "fitted to this party for a fair game" in book and "No curse takes" in book
    assert "If time runs short" in book and "faints until the fight is over" in book
    assert "simulated" not in said
    packet = rolled(level=1)
    for change in packet.fitting.changes:
        assert f"Room {change.room}, roll {packet.dungeon.entry(change.room).threat}:" in book


@pytest.mark.parametrize("unusual", [("--party", "1"), ("--level", "13")])
def test_the_terminal_says_when_a_party_is_outside_the_promise(unusual, run, tmp_path):
    said, _ = printed(run, tmp_path, "packet", "--seed", "1", "--rooms", "5", *unusual)
    assert "3 to 7 characters of up to level 12" in said


def test_a_projects_default_applies_and_gives_way_to_what_is_typed(run, tmp_path):
    (tmp_path / "circumrules.toml").write_text('[packet]\ndifficulty = "easy"\nhours = 2\n', encoding="utf-8")
    for typed, expected in (
        ((), ["easy", 2]),
        (("--rooms", "5"), ["easy", None]),
        (("--key", "live"), ["as-rolled", None]),
    ):
        assert run("packet", "--seed", "1", "--format", "json", *typed).exit_code == 0
        options = read("output/packet-1.json")["options"]
        assert [options["difficulty"], options["hours"]] == expected


EDITS = {
    "a member more": lambda save: save["party"].append(save["party"][0]),
    "gear": lambda save: save["party"][0]["gear"].pop(),
    "a band": lambda save: save["dungeon"]["rooms"][0].update(monsters={"monster": "ghoul", "health": [9]}),
    "the ruler": lambda save: save["dungeon"]["boss"].update(health=300),
    "a name": lambda save: save["party"][0].update(name="Dunya"),
}


@pytest.mark.parametrize("edit", EDITS)
def test_a_forecast_is_left_out_once_an_edit_has_overtaken_it(edit, rolled, run, tmp_path):
    path = circumrules.save(rolled(level=1), tmp_path)
    save = read(path)
    EDITS[edit](save)
    path.write_text(json.dumps(save), encoding="utf-8")
    said, book = printed(run, tmp_path, "render", path.name)
    is_current = edit == "a name"
    for sign in ("Beats the finale", "hours of play", 'class="deadly"'):
        assert (sign in book) == is_current
    assert ("has been edited since" in book) == ("worked out before" in said) == (not is_current)
    assert "Beats the finale" in printed(run, tmp_path, "reroll", path.name, "room/2")[1]


@pytest.mark.parametrize(
    ("edit", "has_figures", "notice"),
    [
        (None, True, None),
        ("a name", True, "before the packet was edited"),
        ("a member more", False, "has been edited since"),
        ("a band", False, "has been edited since"),
    ],
)
def test_a_forecast_of_the_first_release_is_current_only_if_nothing_was_edited(
    edit, has_figures, notice, run, tmp_path
):
    save = read(sample("packet-one-shot"))
    if edit:
        EDITS[edit](save)
    (tmp_path / "old.json").write_text(json.dumps(save), encoding="utf-8")
    assert circumrules.open_save(tmp_path / "old.json").options.difficulty == "as-rolled"
    _, book = printed(run, tmp_path, "render", "old.json")
    assert ("Beats the finale" in book, bool(re.search("hours? of play", book))) == (has_figures, not edit)
    assert notice in book if notice else "was edited" not in book
