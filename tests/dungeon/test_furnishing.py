from itertools import combinations

import pytest
from shapely import LineString, Point, Polygon, box

from circumrules.dice import Stream
from circumrules.dungeon.plans.floor import covered, number_place
from circumrules.dungeon.plans.furnishing import furnish
from circumrules.errors import RequestError
from tests.plans import FAMILIES, KINDS, plan


@pytest.fixture(scope="module")
def rooms():
    return [room for family in FAMILIES for room in plan(50, 0, family)]


@pytest.fixture(scope="module")
def crowded(rooms):
    """Each room with as much as it is ever asked to hold."""
    found = []
    for index, room in enumerate(rooms):
        stream = Stream("crowded", index)
        kinds = stream.shuffled(KINDS)[:5]
        fixtures = furnish(room, kinds, stream, pit="room")
        assert [fixture.kind for fixture in fixtures] == [*kinds, "pit"]
        found.append(room.but(fixtures=fixtures))
    return found


def test_fixtures_stand_on_the_floor_clear_of_doors_each_other_and_the_number(crowded):
    for room in crowded:
        x, y = number_place(room, covered(room.fixtures))
        shapes = [box(*each) for each in covered(room.fixtures)]
        assert all(Point(way.at).distance(shape) >= 0.29 for way in room.exits for shape in shapes)
        shapes.append(box(x - 0.49, y - 0.37, x + 0.49, y + 0.37))
        assert all(Polygon(room.outline).buffer(0.01).contains(shape) for shape in shapes)
        assert not any(a.intersection(b).area > 1e-6 for a, b in combinations(shapes, 2))


def test_a_fixture_is_where_the_key_says(crowded):
    for room in crowded:
        floor = Polygon(room.outline)
        left, top, right, bottom = floor.bounds
        for fixture in room.fixtures:
            x, y = (fixture.at[0] - left) / (right - left), (fixture.at[1] - top) / (bottom - top)
            if fixture.spot == "centre":
                assert max(abs(x - 0.5), abs(y - 0.5)) < 0.1
                continue
            from_wall = {"north": y, "south": 1 - y, "west": x, "east": 1 - x}
            assert all(from_wall[wall] < 0.34 for wall in fixture.spot.split("-"))
            assert min(floor.exterior.distance(box(*each)) for each in covered([fixture])) < 0.5


def test_an_altar_stands_in_the_round_end_of_an_apse(rooms):
    apses = [room for room in rooms if room.shape == "apse"]
    assert apses
    for room in apses:
        (altar,) = furnish(room, ["altar"], Stream("altar"))
        floor = Polygon(room.outline)
        # The round end is the lighter one.
        assert floor.centroid.distance(Point(altar.at)) > floor.envelope.centroid.distance(Point(altar.at))


def test_columns_mirror_each_other(rooms):
    for room in rooms:
        (columns,) = furnish(room, ["columns"], Stream("columns"))
        xs, ys = zip(*columns.posts, strict=True)
        assert len(xs) % 2 == 0
        assert min(abs(sum(xs) / len(xs) - columns.at[0]), abs(sum(ys) / len(ys) - columns.at[1])) < 0.02


def test_a_corridor_pit_lies_on_the_way_to_a_later_room(rooms):
    for room in rooms:
        (pit,) = furnish(room, [], Stream("pit"), pit="corridor")
        open_ways = [way for way in room.exits if way.door in ("open", "grate")]
        onward = {way.to: way for way in open_ways if way.to > room.number}
        # A door in a shared wall has no corridor.
        onward = {to: way for to, way in onward.items() if LineString([way.at, *way.corridor]).length >= 1}
        if onward:
            way = onward[pit.corridor_to]
            assert LineString([way.at, *way.corridor]).distance(Point(pit.at)) < 0.01
        else:
            assert pit.corridor_to is None
            assert Polygon(room.outline).contains(Point(pit.at))


def test_too_much_for_a_cell_is_refused(rooms):
    cell = next(room for room in rooms if room.shape == "cell")
    with pytest.raises(RequestError, match="too small"):
        furnish(cell, ["sarcophagus"] * 60, Stream("heap"))
