"""The title page's woodcuts."""

import io
import re
from itertools import combinations
from typing import get_args
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat

from circumrules.dungeon.drawing.covers import draw_cover
from circumrules.printing.raster import png
from circumrules.rules.setting.covers import Cover

COVERS = get_args(Cover)
SEEDS = ("1", "301", "метель")
# How many numbers each path command takes, from the SVG standard.
ARGUMENTS = {"m": 2, "l": 2, "t": 2, "h": 1, "v": 1, "q": 4, "s": 4, "c": 6, "a": 7}


def ink(cover, seed, pixels):
    return ImageOps.invert(Image.open(io.BytesIO(png(draw_cover(cover, seed, 178), pixels))).convert("L"))


def share(image):
    return ImageStat.Stat(image).mean[0] / 255


def difference(one, other):
    """The share of two pictures in which one is much darker than the other."""
    return share(ImageChops.difference(one, other).point(lambda level: 255 * (level > 64)))


@pytest.mark.parametrize("cover", COVERS)
def test_a_cover_is_a_small_picture_of_the_width_asked_for(cover):
    for seed in SEEDS:
        picture = draw_cover(cover, seed, 150)
        root = ElementTree.fromstring(picture)
        assert (root.get("width"), root.get("height")) == ("150mm", "60mm")
        assert (root.get("class"), root.get("aria-hidden")) == ("frontispiece", "true")
        assert len(picture) < 26_000


@pytest.mark.parametrize("cover", COVERS)
def test_every_path_is_well_formed(cover):
    """Renderers stop at a fault in a path, and say nothing."""
    for seed in SEEDS:
        picture = draw_cover(cover, seed, 178)
        assert set(re.findall(r"url\(#(\w+)\)", picture)) == set(re.findall(r' id="(\w+)"', picture))
        for data in re.findall(r' d="([^"]*)"', picture):
            assert data.startswith("M")
            for command, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
                numbers = [float(number) for number in arguments.replace("-", " -").split()]
                if command == "Z":
                    assert not numbers, data
                else:
                    assert numbers and len(numbers) % ARGUMENTS[command.lower()] == 0, data


@pytest.mark.parametrize("cover", COVERS)
def test_a_cover_repeats_for_a_seed_and_looks_different_for_another(cover):
    assert draw_cover(cover, "1", 178) == draw_cover(cover, "1", 178)
    for one, other in combinations([ink(cover, seed, 250) for seed in SEEDS], 2):
        assert difference(one, other) > 0.03


def test_no_two_covers_look_alike():
    pictures = {cover: ink(cover, "1", 250) for cover in COVERS}
    for one, other in combinations(COVERS, 2):
        assert difference(pictures[one], pictures[other]) > 0.1, (one, other)


@pytest.mark.parametrize("cover", COVERS)
def test_a_cover_spares_ink_and_is_not_cut_off_by_its_frame(cover):
    for seed in SEEDS:
        picture = ink(cover, seed, 1000)
        assert share(picture) < 0.155
        _, top, _, bottom = picture.point(lambda level: 255 * (level > 128)).getbbox()
        assert top > 0 and bottom < picture.height
