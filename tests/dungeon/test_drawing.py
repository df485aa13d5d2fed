import io
import re
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageStat

from circumrules.dungeon.drawing.legend import legend
from circumrules.dungeon.drawing.level import draw_level
from circumrules.printing.raster import png
from tests.plans import KINDS, furnished, level

A4, A5 = {"width": 186, "height": 215}, {"width": 128, "height": 150}


@pytest.fixture
def draw(content):
    return lambda rooms, players=False, box=A4: draw_level(
        rooms, players=players, words=content.wording("en"), **box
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


@pytest.mark.parametrize("seed", range(12))
def test_the_players_map_is_that_of_a_temple_with_nothing_to_hide(draw, seed):
    rooms = level(furnished(8 + 2 * seed, seed), 1)
    innocent = [without_secrets(room) for room in rooms]
    assert innocent != rooms
    picture = draw(rooms, players=True)
    assert picture == draw(innocent, players=True)
    assert legend(rooms, players=True) == legend(innocent, players=True)
    assert {text for text, _ in lettering(picture)} <= {"N", "0", "50 ft", "up", "down"}
    assert draw(rooms) != draw(innocent)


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


@pytest.mark.parametrize("seed", range(4))
def test_a_map_is_small_light_and_fills_its_box(draw, seed):
    picture = draw(furnished(12, seed))
    assert len(picture.encode()) < 100_000
    grey = Image.open(io.BytesIO(png(picture, 744))).convert("L")
    ink = 1 - ImageStat.Stat(grey).mean[0] / 255
    assert ink * 186 * 215 / (210 * 297) < 0.1
    left, top, right, bottom = grey.point(lambda shade: shade < 200).getbbox()
    assert min((right - left) / grey.width, (bottom - top) / grey.height) > 0.75


def test_the_legend_names_only_what_is_drawn(words):
    rooms = furnished(50, 0)
    symbols = dict(legend(rooms, players=False))
    assert set(symbols) == set(words.ids("map.legend")) >= set(KINDS)
    assert len(set(symbols.values())) == len(symbols)
    bare = [room.but(fixtures=()) for room in level(rooms, 1)]
    assert not {*KINDS, "pit", "stairs-up"} & set(dict(legend(bare, players=False)))
