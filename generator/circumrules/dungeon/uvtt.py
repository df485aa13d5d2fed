"""A level as a Universal VTT file: the players' picture, with walls, doors and lights on its grid."""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from math import atan2, ceil, dist, floor, tau
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from circumrules.dungeon.drawing.doors import door_at
from circumrules.dungeon.drawing.floors import corridors, mouth, room_floor
from circumrules.dungeon.drawing.level import extent
from circumrules.dungeon.drawing.looks import look_of
from circumrules.dungeon.drawing.looks.look import Look
from circumrules.dungeon.drawing.plan import draw_plan
from circumrules.dungeon.plans.geometry import Box, heading, moved
from circumrules.dungeon.plans.model import OUTSIDE, Exit, Point, RoomPlan, Side
from circumrules.printing import svg
from circumrules.printing.raster import png
from circumrules.rules.setting.rooms import Plan

# Foundry's importer leaves a scene's grid at this size, whatever the file says.
PIXELS_PER_SQUARE = 100
_IN_PLAIN_SIGHT = ("door", "locked", "grate")
_FIRELIGHT = {"range": 3, "intensity": 1, "color": "ffffad58", "shadows": True}
# The picture is inked as if a square were printed this many millimetres wide.
_AS_PRINTED = 7
# In squares. Foundry's importer smooths away the corners of walls that are under 0.3 long.
_NARROWEST_COLUMN = 0.32
# In squares: lines that are closer than this touch.
_HAIR = 1e-5
# In squares: past the curve of a wall, but not through the thinnest one.
_BEFORE_A_DOOR = (-0.15, 0.15)
# In squares. Anything less is where a winding secret passage grazes a room.
_NARROWEST_DOOR = 0.5

Wall = Sequence[Point]


class DisguisedDoor(NamedTuple):
    """It is on this `side` of a square in or near the `room`. The top left square is column 1, row 1."""

    room: int
    side: Side
    column: int
    row: int


class TabletopScene(NamedTuple):
    """The text of a `.dd2vtt` file, and the secret doors that it passes off as walls."""

    data: bytes
    secret_doors: list[DisguisedDoor]


def universal_vtt(rooms: Sequence[RoomPlan], family: Plan = "temple") -> TabletopScene:
    """For the rooms of one level. The format has no secret doors, and importers show every portal."""
    look = look_of(rooms, family)
    left, top, right, bottom = extent(rooms, look)
    sheet = Box(floor(left), floor(top), ceil(right), ceil(bottom))

    def place(point: Point) -> dict[str, float]:
        return {"x": round(point[0] - sheet.left, 3), "y": round(point[1] - sheet.top, 3)}

    def portal(way: Exit) -> dict[str, object]:
        out = door_at(way)
        # It reaches a little into the walls, so that no light slips past.
        start, end = (moved(way.at, way.side, out, aside) for aside in (-0.52, 0.52))
        return {
            "position": place(moved(way.at, way.side, out)),
            "bounds": [place(start), place(end)],
            "rotation": round(atan2(end[1] - start[1], end[0] - start[0]) % tau, 6),
            # Even a grate: an open portal is imported as a window, which nobody can open.
            "closed": True,
            "freestanding": False,
        }

    walls, secret_doors = _walls(rooms, look)
    braziers = [item.at for room in rooms for item in room.fixtures if item.kind == "brazier"]
    scene = {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": sheet.width, "y": sheet.height},
            "pixels_per_grid": PIXELS_PER_SQUARE,
        },
        # Foundry's importer ignores objects, so columns are walls.
        "line_of_sight": [list(map(place, wall)) for wall in (*walls, *secret_doors, *_columns(rooms))],
        "objects_line_of_sight": [],
        "portals": [portal(way) for _, way, *_ in corridors(rooms) if way.door in _IN_PLAIN_SIGHT],
        "lights": [{"position": place(at), **_FIRELIGHT} for at in braziers],
        "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
        "image": b64encode(_picture(rooms, look, sheet)).decode(),
    }
    places = (_located(door, front, rooms, sheet) for door, front in secret_doors.items())
    return TabletopScene(json.dumps(scene).encode(), sorted(places))


def _picture(rooms: Sequence[RoomPlan], look: Look, sheet: Box) -> bytes:
    picture = svg.element(
        "svg",
        draw_plan(rooms, look, players=True, square=_AS_PRINTED),
        xmlns="http://www.w3.org/2000/svg",
        width=sheet.width * PIXELS_PER_SQUARE,
        height=sheet.height * PIXELS_PER_SQUARE,
        viewBox=f"{sheet.left} {sheet.top} {sheet.width} {sheet.height}",
    )
    return png(picture, round(sheet.width * PIXELS_PER_SQUARE))


def _walls(rooms: Sequence[RoomPlan], look: Look) -> tuple[list[Wall], dict[Wall, Point]]:
    """The edge of all the floor, left open at the entrances; and each secret door, with a point before it.

    A secret door is one straight wall in the line of its room's, so that the players see no recess.
    """
    ways = corridors(rooms, look.tunnels)
    floors = [room_floor(room, look.tunnels) for room in rooms]
    seen = _joined([*floors, *(way.floor() for way in ways if way.way.door != "secret")]).simplify(0.01)
    hidden = _joined(way.floor() for way in ways if way.way.door == "secret")
    mouths = _joined(mouth(way, 0) for _, way, *_ in ways if way.to == OUTSIDE).buffer(_HAIR)
    edge = seen.union(hidden).boundary
    walls = _lines(edge.difference(mouths))
    doors: dict[Wall, Point] = {}
    for line in _lines(seen.boundary.difference(edge.buffer(_HAIR))):
        door = line[0], line[-1]
        if dist(*door) < _NARROWEST_DOOR:
            walls.append(line)
        else:
            fronts = (moved(Box.around(door).centre, heading(*door), 0, aside) for aside in _BEFORE_A_DOOR)
            doors[door] = min(fronts, key=lambda front: seen.distance(shapely.Point(front)))
    return walls, doors


def _joined(floors: Iterable[Sequence[Point]]) -> BaseGeometry:
    return shapely.union_all([shapely.make_valid(shapely.Polygon(points)) for points in floors])


def _lines(edge: BaseGeometry) -> list[Wall]:
    lines = shapely.get_parts(shapely.line_merge(edge))
    return [[(x, y) for x, y in shapely.get_coordinates(line).tolist()] for line in lines]


def _located(door: Wall, front: Point, rooms: Sequence[RoomPlan], sheet: Box) -> DisguisedDoor:
    room = min(rooms, key=lambda room: shapely.Polygon(room.outline).distance(shapely.Point(front)))
    column, row = floor(front[0] - sheet.left) + 1, floor(front[1] - sheet.top) + 1
    return DisguisedDoor(room.number, heading(front, Box.around(door).centre), column, row)


def _columns(rooms: Sequence[RoomPlan]) -> Iterator[Wall]:
    for fixture in (fixture for room in rooms for fixture in room.fixtures):
        width = max(0.8 * fixture.size[0], _NARROWEST_COLUMN)
        for post in fixture.posts:
            corners = Box.centred(post, (width, width)).corners
            yield [*corners, corners[0]]
