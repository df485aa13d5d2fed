"""Each mechanic of the forecast, alone in a small temple, against figures worked out from the rules."""

from statistics import fmean, stdev

import pytest

from circumrules.dice import Stream
from circumrules.dungeon.model import Monsters, Patrol, Pit
from circumrules.packet.forecast.expedition import Expedition, route
from circumrules.packet.forecast.heroes import Profile
from circumrules.packet.generate import roll_packet
from circumrules.packet.model import PacketOptions
from circumrules.rules.equipment import Item
from circumrules.rules.monsters import Band, Monster
from tests.packet.helpers import plain

SWORD, POTION = Item(id="long-sword"), Item(id="healing-potion")
TIRELESS = 999
# Only a 1 misses the dummy, which hits an unarmoured hero on 10 or more.
HITS, IS_HIT = 19 / 20, 11 / 20
DUMMY = {"hit_dice": 1, "ac": 30, "attacks": ["0"], "morale": 12}
# A sixth-level fighter's Ref and Will saves need 18.
FAILS_SAVE = 17 / 20
NOT_NOTICED = 1 / 2


@pytest.fixture(scope="module")
def fighter(book):
    return lambda *gear, health=TIRELESS: plain(book, "fighter", 6, SWORD, *gear, health=health)


@pytest.fixture(scope="module")
def wizard(book):
    return lambda *spells: plain(book, "magic-user", 6, Item(id="dagger"), health=TIRELESS).but(
        prepared=spells
    )


@pytest.fixture(scope="module")
def play(book):
    """Outcomes of expeditions through `rooms` and then, if its health is given, to a dummy as the boss."""
    empty = roll_packet(book, "empty", PacketOptions(rooms=5, party=1, key="live")).dungeon

    def play(party, *rooms, boss=None, rounds=20, times=2000, **powers):
        rules = book.but(
            monsters=book.monsters | {"dummy": Monster(**DUMMY | powers)},
            forecast=book.forecast.but(longest_fight_rounds=rounds),
        )
        stocked = tuple(room.but(**held) for room, held in zip(empty.rooms, rooms, strict=False))
        dungeon = empty.but(rooms=stocked + empty.rooms[len(rooms) :])
        if boss:
            dungeon = dungeon.but(finale=5, boss=empty.boss.but(monster="dummy", health=boss))
        stops, profiles, stream = (
            route(rules, dungeon),
            [Profile(rules, who) for who in party],
            Stream("play"),
        )
        return [Expedition(rules, profiles, stream).play(stops) for _ in range(times)]

    return play


def dummies(*health, surprises=False):
    patrol = Patrol(sign="any", after_rounds=1, source=None, surprises=surprises)
    return {"monsters": Monsters(monster="dummy", health=health, patrol=patrol)}


def pit(kind, sprung_by="object", below=None):
    return {"pit": Pit(kind=kind, sprung_by=sprung_by, tell="any", below=below)}


def assert_mean(values, exact):
    values = [float(value) for value in values]
    assert fmean(values) == pytest.approx(exact, abs=3.5 * stdev(values) / len(values) ** 0.5)


def harm(outcomes):
    return [outcome.tolls[0].harm for outcome in outcomes]


def health_after(outcomes, first_harm):
    """What the first hero ends with, on the expeditions that lost just this much, all in the first room."""
    return {
        outcome.heroes[0].body.health
        for outcome in outcomes
        if outcome.tolls[0].harm == first_harm and not any(toll.harm for toll in outcome.tolls[1:])
    }


@pytest.mark.parametrize(("kind", "damage"), [("plain", 3.5), ("spiked", 3.5 + 2.5 * 3.5)])
def test_a_pit_hurts_whoever_neither_notices_it_nor_saves(kind, damage, play, fighter):
    assert_mean(harm(play([fighter()], pit(kind))), NOT_NOTICED * FAILS_SAVE * damage)


def test_a_lid_opens_two_times_in_six_under_each_who_crosses(play, fighter):
    outcomes = play([fighter(), fighter()], pit("plain", "lid"))
    assert_mean((lost > 0 for lost in harm(outcomes)), NOT_NOTICED * (1 - (4 / 6) ** 2) * FAILS_SAVE)


def test_a_bottomless_pit_kills(play, fighter):
    outcomes = play([fighter(), fighter()], pit("bottomless"))
    assert_mean((outcome.tolls[0].deaths for outcome in outcomes), NOT_NOTICED * FAILS_SAVE)


def test_the_monsters_under_a_pit_have_a_free_round(play, fighter):
    chamber = pit("chamber", below=Band(monster="dummy", health=(1,)))
    outcomes = play([fighter()], chamber, attacks=["10"], acts_last=True)
    assert_mean(harm(outcomes), NOT_NOTICED * FAILS_SAVE * (3.5 + 10 * IS_HIT / HITS))


@pytest.mark.parametrize(
    ("acts_last", "surprises", "head_start"),
    [(False, False, 1 / 2), (True, False, 0), (True, True, 1)],
    ids=["initiative", "acts-last", "surprise"],
)
def test_who_strikes_first(acts_last, surprises, head_start, play, fighter):
    outcomes = play([fighter()], dummies(1, surprises=surprises), attacks=["1"], acts_last=acts_last)
    misses = (1 - HITS) / HITS
    assert_mean(harm(outcomes), (head_start + misses) * IS_HIT)


@pytest.mark.parametrize(("weak", "checks"), [(0, 0), (1, 1), (2, 1), (3, 2), (4, 2)])
def test_morale_is_checked_at_the_first_death_and_at_half_strength(weak, checks, play, fighter):
    band = dummies(*[1] * weak, *[TIRELESS] * (6 - weak))
    outcomes = play([fighter()], band, morale=7, rounds=7, times=600)
    assert_mean((outcome.won for outcome in outcomes), 1 - (21 / 36) ** checks)


def test_a_monster_regenerates_each_round_but_not_past_its_health(play, fighter):
    outcomes = play([fighter()], dummies(5), regenerates=8, rounds=2)
    killed_at_a_blow = HITS * 4 / 8
    assert_mean((outcome.won for outcome in outcomes), 1 - (1 - killed_at_a_blow) ** 2)


def test_dread_freezes_whoever_fails_to_save(play, fighter):
    outcomes = play([fighter()], dummies(1), dread_rounds="1d4")
    assert_mean((outcome.tolls[0].rounds for outcome in outcomes), FAILS_SAVE * 2.5 + 1 / HITS)


def test_a_monster_that_halves_damage_takes_half(play, fighter):
    outcomes = play([fighter()], dummies(4), halves="all", rounds=1)
    assert_mean((outcome.won for outcome in outcomes), HITS * 2 / 8)


@pytest.mark.parametrize(("lost", "left"), [(60, set(range(42, 48))), (50, {50})])
def test_between_fights_a_potion_goes_to_whoever_is_under_half_health(lost, left, play, fighter):
    outcomes = play([fighter(POTION, health=100)], dummies(1), dummies(1), attacks=[str(lost)], times=500)
    assert health_after(outcomes, lost) == left


def test_before_the_finale_a_potion_goes_to_anyone_who_is_hurt(play, fighter):
    outcomes = play([fighter(POTION, health=100)], dummies(1), boss=1, attacks=["10"], times=1000)
    assert health_after(outcomes, 10) == set(range(92, 98))


def test_no_potion_heals_the_rotting(play, fighter):
    hero = fighter(POTION, health=100)
    outcomes = play([hero], dummies(1), dummies(1), attacks=["60"], rots=True, times=200)
    assert health_after(outcomes, 60) == {40}


def test_a_lone_hero_who_is_paralysed_is_lost(play, fighter):
    outcomes = play([fighter()], dummies(TIRELESS), paralysis_turns="2d4", rounds=1)
    assert_mean((outcome.tolls[0].deaths for outcome in outcomes), IS_HIT * 14 / 20)


@pytest.mark.parametrize("potions", [0, 1])
def test_a_potion_frees_the_paralysed_once_they_are_half_the_party(potions, play, fighter):
    party = [fighter(*[POTION] * potions), fighter()]
    band = dummies(TIRELESS, surprises=True)
    outcomes = play(party, band, paralysis_turns="2d4", acts_last=True, rounds=1)
    # The dummy strikes twice, and both fall only if the first is not freed in between.
    both = (IS_HIT * 14 / 20) ** 2
    assert_mean((outcome.tolls[0].deaths == 2 for outcome in outcomes), 0 if potions else both)


def test_a_hit_drains_levels(play, fighter):
    outcomes = play([fighter()], dummies(TIRELESS), drains=2, rounds=1)
    assert_mean((6 - outcome.heroes[0].figures.level for outcome in outcomes), 2 * IS_HIT)


@pytest.mark.parametrize(("spell", "band"), [("magic-missile", (2, 2, 2)), ("fire-ball", (3,) * 9)])
def test_a_spell_is_kept_for_dreaded_monsters(spell, band, play, wizard):
    """Three missiles of at least 2 damage, or 6d6 halved, kill all of these in one round."""
    dreaded = play([wizard(spell)], dummies(*band), drains=1, acts_last=True, rounds=1, times=50)
    assert all(outcome.won and not outcome.heroes[0].spells for outcome in dreaded)
    ordinary = play([wizard(spell)], dummies(*band), rounds=1, times=50)
    assert all(not outcome.won and outcome.heroes[0].spells for outcome in ordinary)


def test_a_scroll_is_kept_for_the_boss(play, fighter):
    """A fire ball of 5d6 may beat a boss in a round; a sword's 1d8 cannot reach the rows that do."""
    reader = fighter(Item(id="spell-scroll", spells=("fire-ball",)))
    assert all(each.heroes[0].scrolls for each in play([reader], dummies(30), dread_rounds="1", times=50))
    outcomes = play([reader], boss=1, rounds=1, times=50)
    assert any(outcome.won for outcome in outcomes)
    assert not any(outcome.heroes[0].scrolls for outcome in outcomes)


def test_a_boss_takes_wounds_where_another_monster_would_die(play, fighter):
    assert not any(outcome.won for outcome in play([fighter()], boss=1, rounds=1, times=200))
    assert all(outcome.won for outcome in play([fighter()], boss=1, times=200))


# A sixth-level fighter hits AC 10 on 5, and on 4 with a bow at short range.
BOW_HITS = 17 / 20


@pytest.fixture(scope="module")
def archer(book):
    return plain(book, "fighter", 6, Item(id="dagger"), Item(id="longbow"), health=TIRELESS)


@pytest.mark.parametrize("surprises", [False, True])
def test_a_shot_opens_the_fight_unless_it_is_an_ambush(surprises, play, archer):
    """The bow's 1d8 kills half the time, and the dagger's 1d4 never."""
    outcomes = play([archer], dummies(5, surprises=surprises), ac=10, rounds=1)
    assert_mean((outcome.won for outcome in outcomes), 0 if surprises else BOW_HITS * 4 / 8)


@pytest.mark.parametrize(("in_front", "shots"), [(2, 1), (3, 2)])
def test_only_those_behind_the_front_rank_go_on_shooting(in_front, shots, play, archer, book):
    """The dummy is whole again each round, and those in front are unarmed."""
    wall = [plain(book, "fighter", 6, Item(id="chain-mail"), health=TIRELESS)] * in_front
    outcomes = play([*wall, archer], dummies(5), ac=10, regenerates=8, rounds=2)
    assert_mean((outcome.won for outcome in outcomes), 1 - (1 - BOW_HITS * 4 / 8) ** shots)


def test_a_gaze_takes_the_monsters_action_and_charms_whoever_fails_to_save(play, fighter):
    """At +4 the save needs 14. A lone hero who is charmed is lost."""
    outcomes = play([fighter()], dummies(TIRELESS), attacks=["1"], gaze_modifier=4, rounds=1)
    assert_mean((outcome.tolls[0].deaths for outcome in outcomes), 13 / 20)
    assert not any(outcome.tolls[0].harm for outcome in outcomes if not outcome.tolls[0].deaths)


def test_a_short_charm_costs_its_rounds(play, fighter):
    """The hero strikes first, misses half the time, and is then gazed at once."""
    outcomes = play(
        [fighter()], dummies(1), ac=4, acts_last=True, gaze_modifier=4, charm_rounds="3", rounds=40
    )
    assert_mean((outcome.tolls[0].rounds for outcome in outcomes), 2 + 1 / 2 * 13 / 20 * 3)


def test_whoever_is_sapped_to_nothing_faints_unwounded_and_wakes_after_the_fight(play, fighter):
    outcomes = play([fighter(health=3), fighter()], dummies(20), attacks=["1"], saps="20", times=200)
    frail = [outcome.heroes[0] for outcome in outcomes if outcome.won]
    assert any(hero.body.health == 0 for hero in frail)
    assert not any(hero.body.wounds or hero.body.dead or hero.figures.level < 6 for hero in frail)


@pytest.mark.parametrize("kind", ["spiked", "bottomless"])
def test_a_scaled_pit_does_its_own_harm_and_no_other(kind, play, fighter):
    scaled = {"pit": Pit(kind=kind, sprung_by="object", tell="any", harm="1d4")}
    assert_mean(harm(play([fighter()], scaled)), NOT_NOTICED * FAILS_SAVE * 2.5)
