"""Shapely is the judge of geometry here; the layout itself does not use it."""

from collections import Counter
from itertools import combinations
from math import ceil
from typing import get_args

import pytest
from shapely import LineString, Point, Polygon, STRtree

from circumrules.dice import Stream
from circumrules.dungeon.plans.families import lay_out
from circumrules.rules.setting.rooms import OPEN_SHAPES, Shape
from tests.plans import FAMILIES, level, plan

SIZES = [*range(1, 26), *[12] * 20, 26, 38, 60]
STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


@pytest.fixture(scope="module", params=FAMILIES)
def family(request):
    return request.param


@pytest.fixture(scope="module")
def places(family):
    return plans_of(family)


def plans_of(family):
    return [plan(size, seed, family) for seed, size in enumerate(SIZES)]


def distances(rooms, start, barred):
    found = {start: 0}
    queue = [start]
    for number in queue:
        for way in rooms[number - 1].exits:
            if way.to and way.door not in barred and way.to not in found:
                found[way.to] = found[number] + 1
                queue.append(way.to)
    return found


def exits(rooms, door=None):
    return [(room, way) for room in rooms for way in room.exits if door in (None, way.door)]


def test_rooms_are_numbered_in_order_in_even_levels(places):
    for size, rooms in zip(SIZES, places, strict=True):
        assert [room.number for room in rooms] == list(range(1, size + 1))
        assert [room.level for room in rooms] == sorted(room.level for room in rooms)
        counts = Counter(room.level for room in rooms).values()
        assert len(counts) == ceil(size / 25)
        assert max(counts) - min(counts) <= 1


def test_each_room_opens_off_an_earlier_one(places):
    for first, *others in places:
        assert any(way.to == 0 for way in first.exits)
        for room in others:
            assert any(0 < way.to < room.number and way.door != "secret" for way in room.exits)


def test_an_exit_is_the_same_from_both_ends(places):
    for rooms in places:
        for room, way in exits(rooms):
            if way.to:
                (back,) = [back for back in rooms[way.to - 1].exits if back.to == room.number]
                assert (back.door, back.key_in) == (way.door, way.key_in)
                # So stairs, too, cover the same squares on both levels.
                assert (back.at, *back.corridor) == (way.at, *way.corridor)[::-1]
                assert (way.door == "stairs") == (rooms[way.to - 1].level != room.level)


def test_nothing_overlaps_and_no_corridor_is_long(places, family):
    for rooms in places:
        for number in range(1, rooms[-1].level + 1):
            here = level(rooms, number)
            parts = [({room.number}, Polygon(room.outline)) for room in here]
            for room, way in exits(here):
                line = LineString([way.at, *way.corridor])
                assert line.length <= (8 if family == "barrows" else 5)
                if way.to > room.number or way.to < here[0].number:
                    parts.append(
                        ({room.number, way.to}, line.buffer(0.5, cap_style="flat", join_style="mitre"))
                    )
            shapes = [shape for _, shape in parts]
            assert all(shape.is_valid for shape in shapes)
            is_wall_to_wall = number == 1 and family in ("fort", "palace", "town")
            for a, b in STRtree(shapes).query(shapes, "dwithin", 0.25 if is_wall_to_wall else 0.7).T:
                assert a == b or parts[a][0] < parts[b][0] or parts[b][0] < parts[a][0]


def test_every_door_is_in_the_wall_that_it_names(places):
    for rooms in places:
        for room in rooms:
            floor = Polygon(room.outline)
            left, top, right, bottom = floor.bounds
            # A size is measured to the middle of a shared wall, and over the whole of a ragged one.
            slack = 1.5 if room.shape in ("cave", "stope", "grotto", "catacomb", "barrow") else 0.28
            assert 0 <= room.size[0] - (right - left) + 0.01 < slack
            assert 0 <= room.size[1] - (bottom - top) + 0.01 < slack
            for way in room.exits:
                (x, y), (dx, dy) = way.at, STEPS[way.side]
                assert floor.contains(Point(x - 0.1 * dx, y - 0.1 * dy))
                assert {"north": top - y, "south": bottom - y, "west": left - x, "east": right - x}[
                    way.side
                ] == 0


def test_ten_rooms_or_more_give_real_choices(places):
    for rooms in (rooms for rooms in places if len(rooms) >= 10):
        assert sum(way.to == 0 for _, way in exits(rooms)) >= 2
        doors = sum(way.to > room.number and way.door != "secret" for room, way in exits(rooms))
        assert doors - len(rooms) + 1 >= ceil(len(rooms) / 6)


def test_the_finale_is_great_and_far_from_every_entrance(places):
    for rooms in (rooms for rooms in places if len(rooms) >= 3):
        finale = rooms[-1]
        assert finale.shape not in OPEN_SHAPES
        assert min(finale.size) >= 6
        assert sum(way.door != "secret" for way in finale.exits) <= 2
        entrances = {room.number for room, way in exits(rooms) if way.to == 0}
        assert not entrances & {finale.number, *(way.to for way in finale.exits)}
        doors_away = distances(rooms, 1, {"secret"})
        assert doors_away[finale.number] >= max(doors_away.values()) / 2


def test_from_twelve_rooms_the_finale_is_four_doors_from_every_entrance(places):
    for rooms in (rooms for rooms in places if len(rooms) >= 12):
        doors_away = distances(rooms, len(rooms), ())
        assert all(doors_away[room.number] >= 4 for room, way in exits(rooms) if way.to == 0)


def test_the_finales_depth_varies(places):
    depths = Counter(distances(rooms, 1, {"secret"})[12] for rooms in places if len(rooms) == 12)
    assert set(depths) <= {4, 5, 6, 7}
    assert len(depths) >= 3
    assert max(depths.values()) <= 0.6 * depths.total()


def test_only_forts_and_towns_have_open_ground_and_it_is_behind_a_roofed_gate(places, family):
    for rooms in (rooms for rooms in places if 12 <= len(rooms) <= 25):
        outdoors = sum(room.shape in OPEN_SHAPES for room in rooms)
        assert rooms[0].shape not in OPEN_SHAPES
        if family == "town":
            assert 0.2 <= outdoors / len(rooms) <= 0.36
        else:
            assert outdoors in ((1, 2) if family == "fort" else (0,))


def test_four_hundred_rooms_fill_sixteen_levels(family):
    rooms = plan(400, 0, family)
    assert Counter(room.level for room in rooms) == dict.fromkeys(range(1, 17), 25)
    assert len(distances(rooms, 1, {"secret"})) == 400


def test_secret_doors_are_short_cuts_and_usual(places):
    for rooms in places:
        for room, way in exits(rooms, "secret"):
            assert distances(rooms, room.number, {"secret"})[way.to] >= 3
    large = [rooms for rooms in places if len(rooms) >= 10]
    assert sum(bool(exits(rooms, "secret")) for rooms in large) >= 0.9 * len(large)


def test_a_key_lies_before_its_lock(places):
    for rooms in places:
        free = distances(rooms, 1, {"secret", "locked"})
        for room, way in exits(rooms):
            assert (way.key_in is not None) == (way.door == "locked")
            if way.key_in:
                assert way.key_in in free
                assert way.key_in < max(room.number, way.to)
    locks = sum(len(exits(rooms, "locked")) for rooms in places) / 2
    assert 7 < sum(SIZES) / locks < 10


def test_every_shape_is_used_and_crypts_have_more_caves():
    def caves(rooms):
        return sum(room.shape == "cave" for room in rooms) / len(rooms)

    shapes = {room.shape for family in FAMILIES for rooms in plans_of(family) for room in rooms}
    assert shapes == set(get_args(Shape))
    rooms = [room for temple in (*plans_of("temple"), plan(400, 0, "temple")) for room in temple]
    assert caves([room for room in rooms if room.level > 1]) > 1.5 * caves(level(rooms, 1))


@pytest.mark.parametrize("finale", [True, False])
def test_a_seed_repeats_and_seeds_differ(family, finale):
    plans = [lay_out(family, 12, Stream(seed), finale=finale) for seed in "abc"]
    assert plans[0] == lay_out(family, 12, Stream("a"), finale=finale)
    assert all(first != second for first, second in combinations(plans, 2))
