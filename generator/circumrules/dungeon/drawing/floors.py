"""What a map shows of a level's rooms and corridors, as polygons that all run clockwise."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist, pi, sin
from typing import Literal, NamedTuple

from circumrules.dice import Stream
from circumrules.dungeon.drawing.doors import DOOR_AT
from circumrules.dungeon.plans.geometry import Box, edges, heading, is_upright, moved, opposite, smoothed
from circumrules.dungeon.plans.model import OUTSIDE, Exit, Fixture, Point, RoomPlan, Stretch
from circumrules.rules.setting.rooms import OPEN_SHAPES

Polygon = list[Point]
# How walls were made: by masons, with picks, or by hands that scraped them round.
Cut = Literal["square", "hewn", "worn"]

_HIDDEN = ("pit", "chest")
# A corridor runs this far into its rooms, to open a curved wall as well as a straight one.
_OVERLAP = 0.25


class Corridor(NamedTuple):
    room: RoomPlan
    way: Exit
    cut: Cut
    # Its floor, if that is a box: a traced square, or all the ground between a street and a yard.
    opening: Box | None = None

    def floor(self, overlap: float = _OVERLAP) -> Polygon:
        way = self.way
        if self.opening:
            return self.opening.corners
        middle = [moved(way.at, way.side, -overlap), way.at, *way.corridor]
        if way.to != OUTSIDE and way.door != "stairs":
            middle.append(moved(middle[-1], heading(*middle[-2:]), overlap))
        if self.cut == "worn":
            return _burrow(middle)
        walls = [_left_wall(line) for line in (middle, middle[::-1])]
        if self.cut == "hewn":
            walls = [[*_roughened(list(pairwise(wall)), 0.12), wall[-1]] for wall in walls]
        return walls[0] + walls[1]


def corridors(rooms: Sequence[RoomPlan], tunnels: Cut = "square") -> list[Corridor]:
    """Each corridor once, seen from the room that is reached first."""
    if rooms[0].tracing:
        return [_traced(room, each) for room in rooms if room.tracing for each in room.tracing.stretches]
    numbered = {room.number: room for room in rooms}

    def corridor(room: RoomPlan, way: Exit) -> Corridor:
        other = numbered.get(way.to)
        shapes = {room.shape, (other or room).shape}
        if way.door == "stairs" or (way.door == "secret" and tunnels != "worn"):
            return Corridor(room, way, "square")
        if other and way.door == "open" and "street" in shapes and shapes <= set(OPEN_SHAPES):
            return Corridor(room, way, "square", _opening(room, way, other))
        has_fallen = way.door == "open" and "cave" in shapes
        return Corridor(room, way, "hewn" if has_fallen and tunnels == "square" else tunnels)

    return [
        corridor(room, way)
        for room in rooms
        for way in room.exits
        if way.to > room.number or way.to not in numbered
    ]


def _traced(room: RoomPlan, stretch: Stretch) -> Corridor:
    """A map that was drawn elsewhere gives its corridors square by square, with each door in its place."""
    is_leaf = stretch.door in ("door", "locked", "grate")
    # Only whether it leads to a higher number is used: that makes its stairs go down.
    to = OUTSIDE if stretch.leads == "out" else room.number + 1
    at, end = (moved(stretch.at, stretch.facing, out) for out in (-DOOR_AT if is_leaf else -0.5, 0.5))
    way = Exit(to=to, door=stretch.door, side=stretch.facing, at=at, corridor=(end,))
    return Corridor(room, way, "square", Box.around(stretch.floor))


def _opening(room: RoomPlan, way: Exit, other: RoomPlan) -> Box:
    first, second = Box.around(room.outline), Box.around(other.outline)
    gap = Box.around([way.at, *way.corridor]).grown(_OVERLAP)
    if is_upright(way.side):
        return gap._replace(left=max(first.left, second.left), right=min(first.right, second.right))
    return gap._replace(top=max(first.top, second.top), bottom=min(first.bottom, second.bottom))


def _burrow(middle: Sequence[Point]) -> Polygon:
    """A tunnel that wanders from its line, but is true at both ends, where doors hang."""
    line = [middle[0]]
    for (x1, y1), (x2, y2) in pairwise(middle[1:-1] if dist(*middle[-2:]) < 0.9 else middle[1:]):
        steps = max(1, round(dist((x1, y1), (x2, y2)) / 1.4))
        line += [
            (x1 + (x2 - x1) * (step + 0.5) / steps, y1 + (y2 - y1) * (step + 0.5) / steps)
            for step in range(steps)
        ]
    line = smoothed(smoothed([*line, middle[-1]], closed=False), closed=False)
    length = sum(dist(*leg) for leg in pairwise(line))
    stream = Stream("burrow", str(middle[0]))
    sway, waves = stream.choice((-1, 1)) * min(0.36, 0.1 * length), 1 + int(length / 3.2)
    left, right, gone = [], [], 0.0
    for before, (x, y), after in zip([line[0], *line], line, [*line[1:], line[-1]], strict=False):
        gone += dist(before, (x, y))
        span = dist(before, after)
        dx, dy = (after[0] - before[0]) / span, (after[1] - before[1]) / span
        freedom = sin(pi / 2 * max(0, min(1, min(gone, length - gone) - 0.4))) ** 2
        aside = sway * freedom * sin(pi * waves * gone / length)
        half = 0.5 - freedom * (0.07 + 0.03 * sin(1.7 * gone))
        left.append((x + dy * (aside + half), y - dx * (aside + half)))
        right.append((x + dy * (aside - half), y - dx * (aside - half)))
    return left + right[::-1]


def shown_fixtures(room: RoomPlan, *, players: bool) -> list[Fixture]:
    return [fixture for fixture in room.fixtures if not (players and fixture.kind in _HIDDEN)]


def room_floor(room: RoomPlan, tunnels: Cut = "square") -> Polygon:
    if room.shape in ("cave", "grotto", "catacomb") and tunnels == "worn":
        return smoothed(smoothed(room.outline)) if room.shape == "cave" else list(room.outline)
    if room.shape in ("cave", "stope", "drift"):
        return list(_roughened(list(edges(room.outline)), 0.11 if room.shape == "cave" else 0.14))
    return list(room.outline)


def mouth(way: Exit, wall: float) -> Polygon:
    """The patch that leaves the far end of an entrance open."""
    end = way.corridor[-1]
    return Box.around([moved(end, way.side, -0.02, 0.5), moved(end, way.side, wall + 0.05, -0.5)]).corners


def _left_wall(middle: Sequence[Point]) -> Polygon:
    sides = [heading(*leg) for leg in pairwise(middle) if leg[0] != leg[1]]
    points = list(dict.fromkeys(middle))
    wall = [moved(points[0], sides[0], 0, -0.5)]
    for point, (before, after) in zip(points[1:-1], pairwise(sides), strict=True):
        if before != after:
            wall.append(moved(moved(point, before, 0, -0.5), opposite(after), 0, 0.5))
    return [*wall, moved(points[-1], sides[-1], 0, -0.5)]


def _roughened(legs: Sequence[tuple[Point, Point]], depth: float) -> Iterator[Point]:
    """Rock breaks the same way every time: the dice are seeded by where the wall is."""
    stream = Stream("rock", f"{legs[0][0][0]:.2f} {legs[0][0][1]:.2f}")
    for (x1, y1), (x2, y2) in legs:
        yield x1, y1
        length = dist((x1, y1), (x2, y2))
        pieces = round(length / 0.45)
        for piece in range(1, pieces):
            along, out = piece / pieces, stream.uniform(-0.6 * depth, depth) / length
            yield x1 + (x2 - x1) * along + (y2 - y1) * out, y1 + (y2 - y1) * along - (x2 - x1) * out
