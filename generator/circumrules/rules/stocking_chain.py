"""The two counters of stocking as a finite Markov chain."""

from itertools import groupby, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from circumrules.rules.stocking import Stocking

Matrix = NDArray[np.float64]


class _Block(NamedTuple):
    """The states that share both dice, and where one room can take them. The four cases lie side by side."""

    before: tuple[slice, slice]
    after: tuple[slice, slice]
    threat_moves: Matrix
    reward_moves: Matrix


def endings(
    rules: Stocking, tide: int, rooms: int, negligible: float
) -> tuple[tuple[float, ...], tuple[float, ...]]:
    """The chances of the wind and of the boss at each room, until a `negligible` chance is left."""
    margin = max(rules.dice.values()) + tide
    top = margin + rules.finale_above + 1
    bands = [(die, list(run)) for die, run in groupby(range(margin, top), lambda at: rules.die(at - margin))]
    blocks = [_block(rules, threat, reward, tide) for threat, reward in product(bands, bands)]
    chances = np.zeros((top + margin, top + margin))
    chances[margin, margin] = 1
    wind: list[float] = []
    boss: list[float] = []
    going_on = 1.0
    while going_on > negligible and len(wind) < rooms:
        moved = np.zeros_like(chances)
        for block in blocks:
            if (before := chances[block.before]).sum() < negligible / 100:
                continue
            by_case = before @ block.reward_moves
            moved[block.after] += block.threat_moves @ by_case.reshape(block.threat_moves.shape[1], -1)
        boss.append(float(moved[top:].sum() + moved[:top, top:].sum()))
        wind.append(float(moved[:margin, :top].sum() + moved[margin:top, :margin].sum()))
        going_on = float(moved[margin:top, margin:top].sum())
        chances = moved
    return tuple(wind), tuple(boss)


def _block(
    rules: Stocking, threat: tuple[int, list[int]], reward: tuple[int, list[int]], tide: int
) -> _Block:
    """Given whether a room has a threat and whether it has a reward, the counters move independently."""
    (threat_die, rows), (reward_die, columns) = threat, reward
    quiet = sum(rules.threat(roll + 1).is_nothing for roll in range(threat_die)) / threat_die
    poor = sum(rules.reward(roll + 1).is_nothing for roll in range(reward_die)) / reward_die
    threat_moves, reward_moves = [], []
    for is_quiet, is_poor in product((True, False), repeat=2):
        chance = (quiet if is_quiet else 1 - quiet) * (poor if is_poor else 1 - poor)
        threat_moves.append(chance * _moves(len(rows), reward_die, gains=is_quiet, loses=not is_poor).T)
        reward_moves.append(_moves(len(columns), threat_die, gains=not is_quiet, loses=not is_poor))
    return _Block(
        (slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)),
        (
            slice(rows[0] - reward_die + tide, rows[-1] + 1 + reward_die + tide),
            slice(columns[0] - threat_die + tide, columns[-1] + 1 + threat_die + tide),
        ),
        np.stack(threat_moves, axis=2).reshape(len(threat_moves[0]), -1),
        np.hstack(reward_moves),
    )


def _moves(states: int, die: int, *, gains: bool, loses: bool) -> Matrix:
    """From each of `states` figures to each figure up to a die's roll either side of them."""
    still, roll = np.eye(1, die + 1)[0], np.array([0] + [1 / die] * die)
    change = np.convolve(roll if gains else still, (roll if loses else still)[::-1])
    moves = np.zeros((states, states + 2 * die))
    for state in range(states):
        moves[state, state : state + len(change)] = change
    return moves
