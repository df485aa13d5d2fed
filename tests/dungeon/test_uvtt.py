import io
import json
from base64 import b64decode
from collections import Counter
from functools import cache
from itertools import pairwise
from math import dist

import pytest
from PIL import Image
from shapely import LineString, Point, Polygon, get_parts, polygonize, union_all

import circumrules
from circumrules.dungeon.uvtt import universal_vtt
from tests.plans import FAMILIES, furnished, level


@cache
def export(rooms, seed, number, family="temple"):
    here = level(furnished(rooms, seed, family), number)
    data, secret_doors = universal_vtt(here, family)
    return here, json.loads(data), secret_doors


@pytest.fixture(params=[*((12, 1, 1, family) for family in FAMILIES), (26, 2, 2)])
def exported(request):
    return export(*request.param)


def points(listed):
    return [(point["x"], point["y"]) for point in listed]


def is_column(wall):
    return len(wall) == 5 and wall[0] == wall[-1] and Polygon(wall).area < 0.5


def test_the_picture_is_a_whole_number_of_squares_and_the_walls_are_on_its_ink(exported):
    _, scene, _ = exported
    grid = scene["resolution"]["pixels_per_grid"]
    picture = Image.open(io.BytesIO(b64decode(scene["image"]))).convert("L")
    assert scene["format"] == 0.3
    assert grid == 100
    assert picture.size == tuple(grid * squares for squares in points([scene["resolution"]["map_size"]])[0])
    # A column is drawn round, so only its middle need be inked.
    corners = [
        corner
        for wall in map(points, scene["line_of_sight"])
        for corner in (Polygon(wall).centroid.coords if is_column(wall) else wall)
    ]
    inked = [
        picture.crop((x * grid - 6, y * grid - 6, x * grid + 6, y * grid + 6)).getextrema()[0] < 60
        for x, y in corners
    ]
    # Only a secret passage's walls are not drawn.
    assert sum(inked) > 0.95 * len(inked)


def test_every_door_and_grate_in_plain_sight_is_a_closed_portal_and_every_brazier_a_light(exported):
    rooms, scene, _ = exported
    ends = [way for room in rooms for way in room.exits if way.door in ("door", "locked", "grate")]
    assert len(scene["portals"]) == sum(1 if way.to == 0 else 0.5 for way in ends)
    assert all(portal["closed"] for portal in scene["portals"])
    assert len(scene["lights"]) == sum(item.kind == "brazier" for room in rooms for item in room.fixtures)
    walls = union_all([LineString(points(wall)) for wall in scene["line_of_sight"]])
    for portal in scene["portals"]:
        assert all(walls.distance(Point(end)) < 0.15 for end in points(portal["bounds"]))
        assert walls.distance(Point(points([portal["position"]])[0])) > 0.3


def test_the_walls_of_a_crypt_enclose_all_its_rooms():
    rooms, scene, _ = export(26, 2, 2)
    walls = union_all([LineString(points(wall)) for wall in scene["line_of_sight"]])
    faces = get_parts(polygonize(get_parts(walls)))
    assert max(face.area for face in faces) > sum(Polygon(room.outline).area for room in rooms)


def test_each_column_is_a_closed_wall_whose_sides_an_importer_will_not_smooth_away(exported):
    rooms, scene, _ = exported
    columns = list(filter(is_column, map(points, scene["line_of_sight"])))
    assert len(columns) == sum(len(item.posts) for room in rooms for item in room.fixtures)
    assert all(dist(*side) >= 0.3 for column in columns for side in pairwise(column))
    assert scene["objects_line_of_sight"] == []


def test_a_secret_door_is_a_wall_of_its_own_beside_the_square_that_the_referee_is_told(exported):
    rooms, scene, told = exported
    ends = sorted((room.number, way.side) for room in rooms for way in room.exits if way.door == "secret")
    assert [(door.room, door.side) for door in told] == ends
    walls = [points(wall) for wall in scene["line_of_sight"]]
    corners = Counter(corner for wall in walls for corner in wall)
    short = [LineString(wall) for wall in walls if len(wall) == 2 and all(corners[end] > 1 for end in wall)]
    for door in told:
        square = Point(door.column - 0.5, door.row - 0.5)
        assert any(0.8 < wall.length < 1.3 and wall.centroid.distance(square) < 1 for wall in short)


def test_the_command_tells_the_referee_of_each_secret_door_and_keeps_its_output_for_paths(run):
    packet = circumrules.roll_packet(7, rooms=10, difficulty="as-rolled")
    rooms = packet.dungeon.rooms
    ends = [(room.number, way.side) for room in rooms for way in room.exits if way.door == "secret"]
    done = run("export", "uvtt", circumrules.save(packet))
    assert ends
    assert all(f"room {number}, {side} side (column " in done.stderr for number, side in ends)
    assert all(line.endswith(".dd2vtt") for line in done.stdout.splitlines())
