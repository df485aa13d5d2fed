"""Towers along a wall, and what the years have left of both."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from circumrules.dice import Stream
from circumrules.rules.setting.town import WallState
from circumrules.town.plans import shapes
from circumrules.town.plans.coordinates import Line
from circumrules.town.plans.ground import Ground
from circumrules.town.plans.model import Gate, Wall

# In map units.
_LONGEST_CURTAIN, _TOWER_ROOM = 78, 26
_TOWERS_LEFT = {"whole": 1, "ruined": 0.6, "dismantled": 0.15}


class Opening(NamedTuple):
    """Where a gate will stand, and the direction out through it."""

    at: complex
    out: complex


def build_wall(
    ground: Ground, corners: Sequence[complex], gates: Sequence[Gate], state: WallState, stream: Stream
) -> Wall:
    posts = _posts(corners, ground.unit)
    towers: list[complex] = []
    for post in posts:
        neighbours = [complex(*gate.at) for gate in gates] + towers
        if all(abs(post - other) > _TOWER_ROOM * ground.unit for other in neighbours):
            towers.append(post)
    line = tuple(map(shapes.point, corners))
    standing = {"whole": (line,), "ruined": _remnants(posts, stream), "dismantled": ()}[state]
    left = tuple(shapes.point(tower) for tower in towers if stream.chance(_TOWERS_LEFT[state]))
    return Wall(state=state, line=line, standing=standing, towers=left, gates=tuple(gates))


def name_gate(ground: Ground, opening: Opening, name: str) -> Gate:
    mark = ground.claim_mark(opening.at + opening.out * 8 * ground.unit)
    angle = round(shapes.bearing(opening.out))
    return Gate(name=name, at=shapes.point(opening.at), angle=angle, mark=shapes.point(mark))


def _posts(corners: Sequence[complex], unit: float) -> list[complex]:
    """Every corner, and enough points between them that no stretch of wall is out of bowshot."""
    posts = [corners[0]]
    for start, end in pairwise(corners):
        curtains = int(abs(end - start) / (_LONGEST_CURTAIN * unit)) + 1
        posts += [start + (end - start) * step / curtains for step in range(1, curtains + 1)]
    return posts


def _remnants(posts: Sequence[complex], stream: Stream) -> tuple[Line, ...]:
    """Every other curtain at least is breached."""
    remnants: list[Line] = []
    for index, (start, end) in enumerate(pairwise(posts)):
        breached = index % 2 == 0 or stream.chance(0.3)
        stubs = [(0, stream.uniform(0.15, 0.35)), (stream.uniform(0.7, 0.9), 1)] if breached else [(0, 1)]
        remnants += [tuple(shapes.point(start + (end - start) * share) for share in stub) for stub in stubs]
    return tuple(remnants)
