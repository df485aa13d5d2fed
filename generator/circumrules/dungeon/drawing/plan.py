"""The picture of a level, in squares and without lettering."""

from collections.abc import Sequence
from math import ceil, dist, floor
from zlib import crc32

from circumrules.dungeon.drawing.doors import (
    DOOR_AT,
    arrow_place,
    door_at,
    draw_door,
    draw_entrance,
    symbol_of,
)
from circumrules.dungeon.drawing.floors import Corridor, Polygon, corridors, mouth, room_floor, shown_fixtures
from circumrules.dungeon.drawing.furniture import draw_fixture
from circumrules.dungeon.drawing.looks.look import WALL, LevelShapes, Look, walls
from circumrules.dungeon.drawing.pen import Ink
from circumrules.dungeon.plans.geometry import Box, heading
from circumrules.dungeon.plans.model import OUTSIDE, RoomPlan
from circumrules.printing import svg

_SHADOW = 0.17


def draw_plan(
    rooms: Sequence[RoomPlan], look: Look, *, players: bool, square: float, bare: Sequence[Box] = ()
) -> str:
    """`square` is a square's printed size in millimetres. Nothing outside the walls enters `bare`."""
    ways = corridors(rooms, look.tunnels)
    open_ways = [way for way in ways if way.way.door != "secret"]
    secret_ways = [] if players else [way for way in ways if way.way.door == "secret"]
    entrances = [way.way for way in ways if way.way.to == OUTSIDE]
    floors = [*(room_floor(room, look.tunnels) for room in rooms), *(way.floor() for way in open_ways)]
    secrets = [way.floor(overlap=0) for way in secret_ways if door_at(way.way) == DOOR_AT]
    data = "".join(map(svg.polygon, floors))
    # Ids must differ between the maps on one page, and tell the players nothing.
    name = f"map-{crc32(f'{data}{players}{square:.3f}'.encode()):08x}"
    approaches = [Box.centred(arrow_place(way), (1, 1)) for way in entrances]
    weight = min(max(0.17 / square, 0.026), 0.04)
    scene = LevelShapes(rooms, open_ways, floors, secrets, [*approaches, *bare], square, weight, name)
    layers = [
        look.ground(scene),
        walls(secrets, WALL * 0.55),
        svg.path("".join(map(svg.polygon, secrets)), fill="#fff"),
        look.walls(scene),
        svg.path("".join(svg.polygon(mouth(way, look.thickness)) for way in entrances), fill="#fff"),
        _paving(floors, data, weight, f"{name}-floor", look.flooring(scene)),
        look.fittings(scene),
        _symbols(rooms, open_ways + secret_ways, players).markup(weight),
    ]
    return svg.element("g", "".join(layers), stroke_linejoin="round")


def _paving(floors: Sequence[Polygon], data: str, weight: float, name: str, flooring: str) -> str:
    """White floor with a shadow under its north and west walls, and the grid."""
    box = Box.around(point for polygon in floors for point in polygon)
    left, top, right, bottom = floor(box.left), floor(box.top), ceil(box.right), ceil(box.bottom)
    grid = [f"M{x} {top}V{bottom}" for x in range(left, right)] + [
        f"M{left} {y}H{right}" for y in range(top, bottom)
    ]
    layers = [
        svg.path(svg.rectangle(left, top, right - left, bottom - top), fill="#dcdcdc"),
        svg.path(data, fill="#fff", transform=f"translate({_SHADOW} {_SHADOW})"),
        svg.path("".join(grid), fill="none", stroke="#aaa", stroke_width=weight * 0.7),
        flooring,
    ]
    clip = svg.element("defs", svg.element("clipPath", svg.path(data), id=name))
    return clip + svg.element("g", "".join(layers), clip_path=f"url(#{name})")


def _symbols(rooms: Sequence[RoomPlan], ways: Sequence[Corridor], players: bool) -> Ink:
    ink = Ink()
    for room in rooms:
        for fixture in shown_fixtures(room, players=players):
            draw_fixture(ink, fixture)
    for room, way, cut, _ in ways:
        is_narrow = cut == "worn" or door_at(way) < DOOR_AT
        if symbol := symbol_of(way, room.number, players=players):
            draw_door(ink, way, symbol, ringed=is_narrow)
        if way.to == OUTSIDE:
            draw_entrance(ink, way)
        if way.door == "secret" and dist(way.at, way.corridor[-1]) > 1:
            *_, before, end = way.at, *way.corridor
            draw_door(
                ink,
                way.but(at=end, side=heading(end, before), corridor=(before,)),
                "secret",
                ringed=is_narrow,
            )
    return ink
