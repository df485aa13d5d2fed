import io
import json
from base64 import b64decode
from functools import cache

import pytest
from PIL import Image
from shapely import LineString, Point, Polygon, get_parts, polygonize, union_all

from circumrules.dungeon.uvtt import universal_vtt
from tests.plans import FAMILIES, furnished, level


@cache
def export(rooms, seed, number, family="temple"):
    here = level(furnished(rooms, seed, family), number)
    return here, json.loads(universal_vtt(here, family))


@pytest.fixture(params=[*((12, 1, 1, family) for family in FAMILIES), (26, 2, 2)])
def exported(request):
    return export(*request.param)


def points(listed):
    return [(point["x"], point["y"]) for point in listed]


def test_the_picture_is_a_whole_number_of_squares_and_the_walls_are_on_its_ink(exported):
    _, scene = exported
    grid = scene["resolution"]["pixels_per_grid"]
    picture = Image.open(io.BytesIO(b64decode(scene["image"]))).convert("L")
    assert scene["format"] == 0.3
    assert picture.size == tuple(grid * squares for squares in points([scene["resolution"]["map_size"]])[0])
    corners = [corner for wall in scene["line_of_sight"] for corner in points(wall)]
    inked = [
        picture.crop((x * grid - 4, y * grid - 4, x * grid + 4, y * grid + 4)).getextrema()[0] < 60
        for x, y in corners
    ]
    # Only a secret passage's walls are not drawn.
    assert sum(inked) > 0.95 * len(inked)


def test_every_door_is_a_portal_and_every_brazier_a_light(exported):
    rooms, scene = exported
    ends = [way for room in rooms for way in room.exits if way.door not in ("open", "stairs")]
    # A secret passage is shut at both ends; a secret door in a shared wall is one door.
    own = [
        way.to == 0 or (way.door == "secret" and LineString([way.at, *way.corridor]).length >= 1)
        for way in ends
    ]
    assert len(scene["portals"]) == sum(1 if is_own else 0.5 for is_own in own)
    assert len(scene["lights"]) == sum(item.kind == "brazier" for room in rooms for item in room.fixtures)
    walls = union_all([LineString(points(wall)) for wall in scene["line_of_sight"]])
    for portal in scene["portals"]:
        assert all(walls.distance(Point(end)) < 0.15 for end in points(portal["bounds"]))
        assert walls.distance(Point(points([portal["position"]])[0])) > 0.3


def test_the_walls_of_a_crypt_enclose_all_its_rooms():
    rooms, scene = export(26, 2, 2)
    faces = get_parts(polygonize([LineString(points(wall)) for wall in scene["line_of_sight"]]))
    assert max(face.area for face in faces) > sum(Polygon(room.outline).area for room in rooms)
