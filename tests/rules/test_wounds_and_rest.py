import pytest

from circumrules.dice import Stream
from circumrules.rules.abilities import ABILITIES
from circumrules.rules.health import full_rest, heal
from circumrules.rules.wounds import Body, Victim, boss_is_beaten, suffer, take_damage

VICTIM = Victim(level=3, scores=dict.fromkeys(ABILITIES, 12), fort=15)
ARMED = Body(health=0, maximum=30, shield="plain", armour="plain", weapon="plain")


class Loaded(Stream):
    """Every d20 shows `d20`, and every other roll is its highest."""

    def __init__(self, d20):
        self.die = lambda sides: d20
        self.roll = lambda dice: dice.highest


def wounded(table, row, body=ARMED, d20=20, victim=VICTIM):
    body, wound = take_damage(body, row, table)
    return suffer(body, wound, victim, table, Loaded(d20), round_seconds=10)


@pytest.fixture
def revised(book):
    return book.wounds["revised"]


def test_a_second_wound_counts_the_first(revised):
    body, first = take_damage(Body(health=4), 6, revised)
    body, second = take_damage(body, 4, revised)
    assert (first.row, second.row, body.health, body.wounds) == (2, 5, 0, 2)


def test_damage_that_leaves_exactly_0_is_no_wound(revised):
    assert take_damage(Body(health=4, wounds=3), 4, revised) == (Body(health=0, wounds=3), None)


@pytest.mark.parametrize(("table", "last"), [("revised", 14), ("original", 15)])
def test_the_last_row_kills_and_serves_for_any_higher(book, table, last):
    assert take_damage(ARMED, 99, book.wounds[table])[1].row == last
    assert wounded(book.wounds[table], last).dead


REVISED = {
    1: {"disarmed": True},
    2: {"shield": None},
    3: {"weapon": None},
    4: {"injuries": {"broken-arm"}, "disarmed": True},
    5: {"hurt": {"dex": 6}},
    6: {"hurt": {"str": 6}},
    7: {"hurt": {"con": 6}, "maximum": 12},
    8: {"injuries": {"broken-leg"}},
    9: {"injuries": {"dazzled"}, "lost": {"dex": 5}},
    10: {"injuries": {"lost-arm"}, "lost": {"dex": 1, "con": 1}, "maximum": 27},
    11: {"injuries": {"lost-leg"}, "lost": {"dex": 1, "con": 1}, "maximum": 27},
    12: {"injuries": {"coma"}, "lost": {"int": 5}},
    13: {"injuries": {"coma"}, "lost": {"con": 6}, "maximum": 12},
}


@pytest.mark.parametrize("row", REVISED)
def test_each_revised_row_also_costs_the_next_action(revised, row):
    assert wounded(revised, row) == ARMED._replace(wounds=1, idle_rounds=1, fallen=row >= 7, **REVISED[row])


@pytest.mark.parametrize(("row", "needs"), [(10, 15), (11, 15), (12, 15), (13, 17)])
def test_a_failed_fort_save_kills(revised, row, needs):
    assert [wounded(revised, row, d20=roll).dead for roll in (needs - 1, needs)] == [True, False]


def test_a_failed_save_on_row_9_blinds_for_good(revised):
    body = wounded(revised, 9, d20=14)
    assert (body.injuries, body.lost, body.dead) == ({"blind"}, {}, False)


@pytest.mark.parametrize(
    ("row", "gear", "broken"),
    [
        (2, {"shield": None}, {"armour": None}),
        (2, {"shield": None, "armour": "magic"}, {"disarmed": True}),
        (3, {"weapon": "magic"}, {"shield": None}),
        (3, {"weapon": None, "shield": None}, {"armour": None}),
        (3, {"weapon": "magic", "shield": None, "armour": None}, {"disarmed": True}),
    ],
)
def test_magic_or_missing_gear_steps_the_row_down(revised, row, gear, broken):
    body = ARMED._replace(**gear)
    assert wounded(revised, row, body) == body._replace(wounds=1, idle_rounds=1, **broken)


def test_an_ability_reduced_to_0_is_death(revised):
    dead = [wounded(revised, 5, victim=VICTIM._replace(scores={"dex": dex})).dead for dex in (6, 7)]
    assert dead == [True, False]


# Six minutes are 36 rounds.
OUT_COLD = {"idle_rounds": 36, "penalty_until": "full-rest"}
ORIGINAL = {
    1: {"wounds": 2},
    2: {"penalty_until": "end-of-combat"},
    3: {"idle_rounds": 1},
    4: {},
    5: {"shield": None},
    6: {"penalty_until": "end-of-combat"},
    7: {"idle_rounds": 1},
    8: {"idle_rounds": 6, "lost_rests": 1},
    9: {"idle_rounds": 6, "penalty_until": "full-rest", "lost_rests": 1},
    10: {**OUT_COLD, "lost_rests": 1},
    11: {**OUT_COLD, "lost_rests": 1, "death_percent": 10},
    12: {**OUT_COLD, "lost_rests": 2, "death_percent": 20},
    13: {**OUT_COLD, "lost_rests": 3, "death_percent": 30},
    14: {**OUT_COLD, "lost_rests": 4, "death_percent": 40, "injuries": {"lost-limb"}},
}


@pytest.mark.parametrize("row", ORIGINAL)
def test_each_original_row(book, row):
    expected = {"wounds": 1, "fallen": row == 4 or row >= 6, **ORIGINAL[row]}
    assert wounded(book.wounds["original"], row) == ARMED._replace(**expected)


def test_the_unarmoured_take_original_row_6_for_row_5(book):
    assert wounded(book.wounds["original"], 5, Body(0, 30)).penalty_until == "end-of-combat"


@pytest.mark.parametrize(
    ("row", "d20", "beaten"), [(9, 1, False), (10, 14, True), (11, 14, True), (11, 15, False), (12, 20, True)]
)
def test_a_bosss_wounds(revised, row, d20, beaten):
    assert boss_is_beaten(revised.row(row), 15, revised, Loaded(d20)) is beaten


@pytest.mark.parametrize(
    ("before", "roll", "con", "after"),
    [
        (Body(4, 30, wounds=2), 5, 1, Body(8, 30, wounds=1)),
        (Body(4, 30, wounds=2), 1, -3, Body(5, 30, wounds=1)),
        (Body(3, 30, wounds=2), 10, 3, Body(4, 30, wounds=2)),
        (Body(29, 30), 10, 0, Body(30, 30)),
        (Body(3, 3, wounds=1), 1, 0, Body(3, 3)),
        (Body(3, 3, wounds=1, hurt={"con": 1}), 1, 0, Body(4, 6)),
        (Body(9, 30, wounds=1, lost_rests=2), 6, 0, Body(9, 30, wounds=1, lost_rests=1)),
        (Body(0, 24, hurt={"con": 2, "dex": 1}), 6, 0, Body(1, 27, hurt={"con": 1})),
    ],
)
def test_a_full_rest_at_level_3(book, before, roll, con, after):
    assert full_rest(before, roll, con, 3, book.health) == after


def test_a_broken_limb_heals_with_the_last_wound_and_a_lost_one_never(book):
    body = Body(9, 30, wounds=2, injuries=frozenset({"broken-arm", "lost-leg"}))
    once = full_rest(body, 1, 0, 3, book.health)
    assert (once.injuries, full_rest(once, 1, 0, 3, book.health).injuries) == (body.injuries, {"lost-leg"})


def test_healing_stops_the_death_checks():
    assert heal(Body(0, 5, death_percent=20), 7) == Body(5, 5)
