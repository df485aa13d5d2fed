from statistics import fmean, median, pstdev

import pytest
from hypothesis import given
from hypothesis import strategies as st

from circumrules.dice import Stream
from circumrules.rules.stocking import roll_one_shot, roll_run
from circumrules.rules.stocking_odds import stocking_odds

ENDED_WITHIN = {4: 0, 10: 0.03944, 20: 0.09657, 50: 0.41806, 100: 0.88471}


def die_for(counter):
    return next(die for top, die in ((12, 4), (31, 6), (56, 8), (87, 10), (124, 12)) if counter <= top)


def replay(run, tide):
    """The ending that the stored rolls lead to. Every die and counter on the way must be as stored."""
    threat = reward = 0
    for number, entry in enumerate(run.entries, 1):
        assert 0 <= threat <= 124 and 0 <= reward <= 124
        assert (entry.room, entry.threat_die, entry.reward_die) == (number, die_for(threat), die_for(reward))
        threat_die, reward_die = range(1, entry.threat_die + 1), range(1, entry.reward_die + 1)
        assert entry.threat in threat_die and entry.reward in reward_die
        assert entry.threat_gain in (reward_die if entry.threat <= 2 else [0])
        assert entry.reward_gain in (threat_die if entry.threat >= 3 else [0])
        assert entry.threat_loss in (reward_die if entry.reward >= 5 else [0])
        assert entry.reward_loss in (threat_die if entry.reward >= 5 else [0])
        threat += entry.threat_gain - entry.threat_loss + tide
        reward += entry.reward_gain - entry.reward_loss + tide
        assert (entry.threat_counter, entry.reward_counter) == (threat, reward)
    return "boss" if max(threat, reward) > 124 else "wind" if min(threat, reward) < 0 else "open"


@given(st.text(max_size=8), st.integers(1, 200))
def test_a_run_as_written_follows_from_its_rolls(book, seed, most):
    run = roll_run(book.stocking, most, 0, Stream(seed))
    assert replay(run, 0) == run.ending
    assert run.ending != "open" or len(run.entries) == most


@pytest.mark.parametrize("rooms", [*range(5, 21), 25, 31, 42, 60])
def test_a_one_shot_has_its_finale_in_the_last_room(book, rooms):
    run = roll_one_shot(book.stocking, rooms, Stream("one-shot", rooms))
    assert (replay(run, 120 // (rooms - 1)), len(run.entries)) == ("boss", rooms - 1)


def test_the_finale_wins_a_tie(book):
    endings = [book.stocking.ending(*counters) for counters in ((125, -1), (124, -1), (124, 0))]
    assert endings == ["boss", "wind", "open"]


def test_the_threat_table(book):
    rows = [book.stocking.threat(roll) for roll in range(1, 13)]
    assert [row.pit or (row.monster and f"{row.number} {row.monster}") for row in rows] == [
        *(None, None, "3d4 skeleton", "2d4 zombie", "plain", "1d6 ghoul", "spiked", "1d6 wight"),
        *("chamber", "1d4 wraith", "bottomless", "1d4 mummy"),
    ]


def test_the_exact_figures_as_written(book):
    odds = stocking_odds(book.stocking)
    assert (odds.mean, odds.deviation, odds.median) == pytest.approx((60.785, 33.170, 57), abs=6e-4)
    assert {rooms: odds.within(rooms) for rooms in ENDED_WITHIN} == pytest.approx(ENDED_WITHIN, abs=6e-6)
    assert odds.finale == pytest.approx(0.00046, abs=6e-6)


@pytest.mark.parametrize("tide", [0, 1, 10])
def test_the_sites_quicker_figures_match_the_chain_followed_room_by_room(book, tide):
    quick = stocking_odds(book.stocking, tide=tide, negligible=1e-6)
    full = stocking_odds(book.stocking, tide=tide, rooms=400, negligible=0)
    assert (quick.finale, sum(quick.endings)) == pytest.approx((full.finale, 1), abs=1e-5)
    assert (quick.mean, quick.median) == pytest.approx((full.mean, full.median), abs=2e-3)


def test_rolled_temples_agree_with_the_exact_figures(book):
    """The margins are about 3.5 standard errors."""
    stream = Stream("as-written")
    runs = [roll_run(book.stocking, 1000, 0, stream) for _ in range(600)]
    lengths = [len(run.entries) for run in runs]
    assert (fmean(lengths), pstdev(lengths), median(lengths)) == pytest.approx((60.785, 33.170, 57), abs=5)
    for rooms, chance in ENDED_WITHIN.items():
        margin = 3.5 * (chance * (1 - chance) / len(runs)) ** 0.5
        assert fmean(length <= rooms for length in lengths) == pytest.approx(chance, abs=margin)
    assert sum(run.ending == "boss" for run in runs) <= 3
    poor_starts = (all(entry.reward < 5 for entry in run.entries[:11]) for run in runs)
    assert fmean(poor_starts) == pytest.approx(0.65, abs=0.07)


def test_the_figures_of_a_one_shot_of_12_rooms(book):
    stream = Stream("twelve")
    runs = [roll_one_shot(book.stocking, 12, stream).entries for _ in range(500)]
    # A pit over a chamber counts both as a fight and as a pit.
    fights = fmean(sum(entry.threat in (3, 4, 6, 8, 9, 10, 12) for entry in run) for run in runs)
    pits = fmean(sum(entry.threat in (5, 7, 9, 11) for entry in run) for run in runs)
    rewards = fmean(sum(entry.reward >= 5 for entry in run) for run in runs)
    assert (fights, pits, rewards) == pytest.approx((6.2, 2.6, 4.6), abs=0.25)
    assert fmean(any(entry.threat >= 8 for entry in run) for run in runs) == pytest.approx(0.9, abs=0.05)
