"""What a map shows of a level's rooms and corridors, as polygons that all run clockwise."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist
from typing import NamedTuple

from circumrules.dice import Stream
from circumrules.dungeon.plans.geometry import Box, edges, heading, moved, opposite
from circumrules.dungeon.plans.model import OUTSIDE, Exit, Fixture, Point, RoomPlan

Polygon = list[Point]

_HIDDEN = ("pit", "chest")
# A corridor runs this far into its rooms, to open a curved wall as well as a straight one.
_OVERLAP = 0.25


class Corridor(NamedTuple):
    room: RoomPlan
    way: Exit
    is_rough: bool

    def floor(self, overlap: float = _OVERLAP) -> Polygon:
        way = self.way
        middle = [moved(way.at, way.side, -overlap), way.at, *way.corridor]
        if way.to != OUTSIDE and way.door != "stairs":
            middle.append(moved(middle[-1], heading(*middle[-2:]), overlap))
        walls = [_left_wall(line) for line in (middle, middle[::-1])]
        if self.is_rough:
            walls = [[*_roughened(list(pairwise(wall)), 0.12), wall[-1]] for wall in walls]
        return walls[0] + walls[1]


def corridors(rooms: Sequence[RoomPlan]) -> list[Corridor]:
    """Each corridor once, seen from the room that is reached first."""
    shapes = {room.number: room.shape for room in rooms}
    return [
        Corridor(room, way, way.door == "open" and "cave" in (room.shape, shapes.get(way.to)))
        for room in rooms
        for way in room.exits
        if way.to > room.number or way.to not in shapes
    ]


def shown_fixtures(room: RoomPlan, *, players: bool) -> list[Fixture]:
    return [fixture for fixture in room.fixtures if not (players and fixture.kind in _HIDDEN)]


def room_floor(room: RoomPlan) -> Polygon:
    return list(_roughened(list(edges(room.outline)), 0.11)) if room.shape == "cave" else list(room.outline)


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
