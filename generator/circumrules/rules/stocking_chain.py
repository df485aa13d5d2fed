"""The two counters of stocking as a finite Markov chain."""

from functools import cache
from itertools import compress, groupby, product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from circumrules.rules.stocking import Stocking

Matrix = NDArray[np.floating[Any]]

_ROOMS_BETWEEN_CHECKS = 5


class _Block(NamedTuple):
    """The states that share both dice, and where one room can take them. The cases lie side by side."""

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
    # Single precision is twice as quick, and good to about one part in a million.
    precision = np.float32 if negligible >= 1e-6 else np.float64
    blocks = [_block(rules, threat, reward, tide, precision) for threat, reward in product(bands, bands)]
    chances = np.zeros((top + margin, top + margin), precision)
    chances[margin, margin] = 1
    starts, open_states = [run[0] - margin for _, run in bands], (slice(margin, top),) * 2
    wind: list[float] = []
    boss: list[float] = []
    going_on, lasting, is_settled = 1.0, 1.0, False
    while going_on > negligible and len(wind) < rooms and not is_settled:
        in_blocks = np.add.reduceat(np.add.reduceat(chances[open_states], starts, axis=1), starts)
        moved = np.zeros_like(chances)
        for block in compress(blocks, (in_blocks >= negligible / 100).flat):
            by_case = chances[block.before] @ block.reward_moves
            moved[block.after] += block.threat_moves @ by_case.reshape(block.threat_moves.shape[1], -1)
        boss.append(float(moved[top:].sum() + moved[:top, top:].sum()))
        wind.append(float(moved[:margin, :top].sum() + moved[margin:top, :margin].sum()))
        going_on = float(moved[open_states].sum())
        lasting = going_on and going_on / (going_on + wind[-1] + boss[-1])
        if not len(wind) % _ROOMS_BETWEEN_CHECKS:
            is_settled = np.abs(moved[open_states] - lasting * chances[open_states]).sum() < negligible
        chances = moved
    # The states now keep their proportions, so each room's chances are a fixed share of the last one's.
    while going_on > negligible and len(wind) < rooms:
        wind.append(wind[-1] * lasting)
        boss.append(boss[-1] * lasting)
        going_on *= lasting
    return tuple(wind), tuple(boss)


def _block(
    rules: Stocking,
    threat: tuple[int, list[int]],
    reward: tuple[int, list[int]],
    tide: int,
    precision: DTypeLike,
) -> _Block:
    """Given whether a room has a threat and whether it has a reward, the counters move independently."""
    (threat_die, rows), (reward_die, columns) = threat, reward
    quiet = sum(rules.threat(roll + 1).is_nothing for roll in range(threat_die)) / threat_die
    poor = sum(rules.reward(roll + 1).is_nothing for roll in range(reward_die)) / reward_die
    threat_moves, reward_moves = [], []
    for is_quiet, is_poor in product((True, False), repeat=2):
        chance = (quiet if is_quiet else 1 - quiet) * (poor if is_poor else 1 - poor)
        if not chance:
            continue
        threat_moves.append(chance * _moves(len(rows), reward_die, gains=is_quiet, loses=not is_poor).T)
        reward_moves.append(_moves(len(columns), threat_die, gains=not is_quiet, loses=not is_poor))
    return _Block(
        (slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)),
        (
            slice(rows[0] - reward_die + tide, rows[-1] + 1 + reward_die + tide),
            slice(columns[0] - threat_die + tide, columns[-1] + 1 + threat_die + tide),
        ),
        np.stack(threat_moves, axis=2, dtype=precision).reshape(len(threat_moves[0]), -1),
        np.hstack(reward_moves, dtype=precision),
    )


@cache
def _moves(states: int, die: int, *, gains: bool, loses: bool) -> Matrix:
    """From each of `states` figures to each figure up to a die's roll either side of them."""
    still, roll = np.eye(1, die + 1)[0], np.array([0] + [1 / die] * die)
    change = np.convolve(roll if gains else still, (roll if loses else still)[::-1])
    moves = np.zeros((states, states + 2 * die))
    for state in range(states):
        moves[state, state : state + len(change)] = change
    return moves
