"""A level as a Universal VTT file: the players' picture, with walls, doors and lights on its grid."""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from math import atan2, ceil, floor, tau

from circumrules.dungeon.drawing.doors import DOOR_AT, door_at
from circumrules.dungeon.drawing.floors import corridors, mouth, room_floor
from circumrules.dungeon.drawing.level import extent
from circumrules.dungeon.drawing.looks import look_of
from circumrules.dungeon.drawing.looks.look import Look
from circumrules.dungeon.drawing.plan import draw_plan
from circumrules.dungeon.plans.geometry import Box, moved, turn
from circumrules.dungeon.plans.model import OUTSIDE, Exit, Point, RoomPlan
from circumrules.printing import svg
from circumrules.printing.raster import png
from circumrules.rules.setting.rooms import Plan

PIXELS_PER_SQUARE = 70
_FIRELIGHT = {"range": 3, "intensity": 1, "color": "ffffad58", "shadows": True}
# The picture is inked as if a square were printed this many millimetres wide.
_AS_PRINTED = 7


def universal_vtt(rooms: Sequence[RoomPlan], family: Plan = "temple") -> bytes:
    """The text of a `.dd2vtt` file for the rooms of one level."""
    look = look_of(rooms, family)
    left, top, right, bottom = extent(rooms, look)
    sheet = Box(floor(left), floor(top), ceil(right), ceil(bottom))

    def place(point: Point) -> dict[str, float]:
        return {"x": round(point[0] - sheet.left, 3), "y": round(point[1] - sheet.top, 3)}

    def portal(way: Exit, out: float) -> dict[str, object]:
        # It reaches a little into the walls, so that no light slips past.
        start, end = (moved(way.at, way.side, out, aside) for aside in (-0.52, 0.52))
        return {
            "position": place(moved(way.at, way.side, out)),
            "bounds": [place(start), place(end)],
            "rotation": round(atan2(end[1] - start[1], end[0] - start[0]) % tau, 6),
            "closed": way.door != "grate",
            "freestanding": False,
        }

    braziers = [item.at for room in rooms for item in room.fixtures if item.kind == "brazier"]
    scene = {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": sheet.width, "y": sheet.height},
            "pixels_per_grid": PIXELS_PER_SQUARE,
        },
        "line_of_sight": [list(map(place, wall)) for wall in _walls(rooms, look)],
        "objects_line_of_sight": [list(map(place, column)) for column in _columns(rooms)],
        "portals": [portal(way, out) for way, out in _doors(rooms)],
        "lights": [{"position": place(at), **_FIRELIGHT} for at in braziers],
        "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
        "image": b64encode(_picture(rooms, look, sheet)).decode(),
    }
    return json.dumps(scene).encode()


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


def _walls(rooms: Sequence[RoomPlan], look: Look) -> list[Iterable[Point]]:
    """The edge of all the floor, secret passages included, left open at the entrances."""
    from shapely import Polygon, get_coordinates, get_parts, line_merge, make_valid, union_all

    ways = corridors(rooms, look.tunnels)
    floors = [*(room_floor(room, look.tunnels) for room in rooms), *(way.floor() for way in ways)]
    mouths = union_all([Polygon(mouth(way, 0)) for _, way, *_ in ways if way.to == OUTSIDE])
    edge = union_all([make_valid(Polygon(points)) for points in floors]).simplify(0.01).boundary
    lines = get_parts(line_merge(edge.difference(mouths.buffer(0.001))))
    return [[(x, y) for x, y in get_coordinates(line).tolist()] for line in lines]


def _columns(rooms: Sequence[RoomPlan]) -> Iterator[list[Point]]:
    for fixture in (fixture for room in rooms for fixture in room.fixtures):
        reach = 0.45 * fixture.size[0]
        rim = [
            turn(point, quarter) for quarter in range(4) for point in ((reach, 0), (0.7 * reach, 0.7 * reach))
        ]
        for x, y in fixture.posts:
            yield [(x + dx, y + dy) for dx, dy in (*rim, rim[0])]


def _doors(rooms: Sequence[RoomPlan]) -> Iterator[tuple[Exit, float]]:
    """Each door, and how far into its corridor it hangs. A secret passage is shut at both ends."""
    yield from (
        (way, door_at(way)) for _, way, *_ in corridors(rooms) if way.door in ("door", "locked", "grate")
    )
    if rooms[0].tracing:
        yield from (
            (way, out) for _, way, *_ in corridors(rooms) if way.door == "secret" for out in (0.05, 0.95)
        )
        return
    for room in rooms:
        for way in (way for way in room.exits if way.door == "secret"):
            if door_at(way) == DOOR_AT:
                yield way, 0.05
            elif way.to > room.number:
                yield way, door_at(way)
