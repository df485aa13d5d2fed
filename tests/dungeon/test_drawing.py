import io
import re
from itertools import combinations
from math import dist
from typing import get_args
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageStat

from circumrules.dungeon.drawing.legend import legend
from circumrules.dungeon.drawing.level import draw_level
from circumrules.dungeon.drawing.marks import Mark, arrange_marks
from circumrules.dungeon.drawing.sketch import draw_sketch
from circumrules.printing.raster import png
from tests.plans import FAMILIES, KINDS, furnished, level

MARKS = get_args(Mark)
A4, A5 = {"width": 186, "height": 215}, {"width": 128, "height": 150}


@pytest.fixture
def draw(content):
    return lambda rooms, players=False, box=A4, **options: draw_level(
        rooms, players=players, words=content.wording("en"), **box, **options
    )


def lettering(picture):
    return [
        (text.text, float(text.get("font-size")))
        for text in ElementTree.fromstring(picture).findall(".//{*}text")
    ]


def without_secrets(room):
    exits = [way.but(door="door", key_in=None) if way.door == "locked" else way for way in room.exits]
    return room.but(
        exits=tuple(way for way in exits if way.door != "secret"),
        fixtures=tuple(fixture for fixture in room.fixtures if fixture.kind not in ("pit", "chest")),
    )


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("size", [12, 19, 26])
def test_the_players_map_is_that_of_a_place_with_nothing_to_hide(draw, family, size):
    rooms = level(furnished(size, 1, family), 1)
    innocent = [without_secrets(room) for room in rooms]
    assert innocent != rooms
    picture = draw(rooms, players=True, family=family, marks={1: MARKS})
    assert picture == draw(innocent, players=True, family=family)
    symbols = legend(rooms, players=True, family=family, marks={1: MARKS})
    assert symbols == legend(innocent, players=True, family=family)
    assert {text for text, _ in lettering(picture)} <= {"N", "0", "50 ft", "up", "down"}
    assert draw(rooms, family=family) != draw(innocent, family=family)


@pytest.mark.parametrize("number", [1, 2])
def test_a_full_level_is_legible_on_a5_and_says_where_its_stairs_lead(words, number):
    rooms = level(furnished(50, 0), number)
    sizes = dict(lettering(draw_level(rooms, players=False, words=words, **A5)))
    assert all(sizes[str(room.number)] >= 8 for room in rooms)
    assert min(sizes.values()) >= 6.5
    (stairs,) = [way for room in rooms for way in room.exits if way.door == "stairs"]
    assert any(text.endswith(f" {stairs.to}") for text in sizes)


def test_maps_on_one_page_share_no_id(draw):
    page = "".join(draw(level(furnished(50, 0), n), players) for n in (1, 2) for players in (True, False))
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r"#(map-[\w-]+)", page)) == set(ids)


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("seed", range(2))
def test_a_map_is_small_light_and_fills_its_box(draw, family, seed):
    picture = draw(furnished(12, seed, family), family=family)
    assert len(picture.encode()) < 100_000
    grey = Image.open(io.BytesIO(png(picture, 744))).convert("L")
    ink = 1 - ImageStat.Stat(grey).mean[0] / 255
    assert ink * 186 * 215 / (210 * 297) < 0.1
    left, top, right, bottom = grey.point(lambda shade: shade < 200).getbbox()
    assert min((right - left) / grey.width, (bottom - top) / grey.height) > 0.75


def test_the_legend_names_only_what_is_drawn(words):
    rooms = furnished(50, 0)
    marks = {number: [mark] for number, mark in enumerate(MARKS, 1)}
    symbols = {}
    for family in FAMILIES:
        symbols |= legend(furnished(50, 0, family), players=False, family=family, marks=marks)
    only_on_a_referees_map = {"stairs", "flood"}
    assert set(symbols) == set(words.ids("map.legend")) - only_on_a_referees_map >= set(KINDS)
    assert len(set(symbols.values())) == len(symbols)
    bare = [room.but(fixtures=()) for room in level(rooms, 1)]
    assert not {*KINDS, "pit", "stairs-up"} & set(dict(legend(bare, players=False)))


@pytest.mark.parametrize("family", FAMILIES)
def test_four_marks_hide_no_door_no_number_and_not_each_other(family):
    # The sizes are those of an A4 map, in squares.
    for room in furnished(12, 0, family):
        places = arrange_marks(room, (0.8, 0.6), 4, 0.72)
        assert len(places) == 5
        assert all(dist(*pair) >= 0.66 for pair in combinations(places, 2))
        assert all(dist(at, way.at) >= 0.36 for at in places for way in room.exits)


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("seed", range(2))
def test_a_sketch_has_its_labels_apart_and_tells_no_secret(content, family, seed):
    def sketch(rooms):
        return draw_sketch(rooms, labels, width=186, height=130, words=content.wording("en"), family=family)

    rooms = furnished(12, seed, family)[: 5 - 2 * seed]
    labels = {room.number: "The hall of the drowned bell" for room in rooms}
    picture = sketch(rooms)
    assert picture == sketch([without_secrets(room) for room in rooms])
    texts = ElementTree.fromstring(picture).findall(".//{*}text")
    written = " ".join(text.text for text in texts)
    assert written.count(labels[1]) == len(rooms)
    assert written.count("?") == sum(
        way.to > len(rooms) and way.door != "secret" for room in rooms for way in room.exits
    )
    lines = [(*(float(text.get(name)) for name in ("x", "y", "font-size")), len(text.text)) for text in texts]
    assert all(size >= 8 and 0 < x < 527 and 0 < y < 368 for x, y, size, _ in lines)
    for (x1, y1, size1, letters1), (x2, y2, size2, letters2) in combinations(lines, 2):
        assert abs(y1 - y2) >= min(size1, size2) or abs(x1 - x2) >= 0.21 * (
            size1 * letters1 + size2 * letters2
        )
