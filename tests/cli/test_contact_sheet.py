from pathlib import Path

import pytest
from PIL import Image

import circumrules


@pytest.mark.parametrize(("kind", "more"), [("dungeon", ["--rooms", 6]), ("town", [])])
def test_consecutive_seeds_stand_side_by_side(run, kind, more):
    result = run("contact-sheet", "--kind", kind, "--seed", 7, "--count", 2, *more)
    assert Path(result.stdout.strip()) == Path(f"output/{kind}s-7-8.png")
    with Image.open(result.stdout.strip()) as sheet:
        width, height = sheet.size
        halves = [sheet.convert("L").crop((x, height // 5, x + width // 2, height)) for x in (0, width // 2)]
    assert all(half.getextrema()[0] < 60 for half in halves)
    assert halves[0].tobytes() != halves[1].tobytes()


@pytest.mark.parametrize(
    "bad", [("--count", 0), ("--rooms", 0), ("--kind", "town", "--rooms", 9), ("--out", "-")]
)
def test_an_impossible_sheet_is_refused(run, bad):
    assert run("contact-sheet", *bad).exit_code == 2
    assert not Path("output").exists()


@pytest.fixture
def drawn(run, monkeypatch):
    """The file's name, and each map's caption and top level, for six seeds."""
    maps = []
    monkeypatch.setattr("circumrules.maps.draw_level", lambda rooms, **_: rooms)
    monkeypatch.setattr("circumrules.maps.contact_sheet", lambda given: maps.extend(given) or b"")

    def draw(*options):
        return Path(run("contact-sheet", "--count", 6, "--rooms", 5, *options).stdout.strip()).name, maps

    return draw


def test_a_sheet_of_temples_has_only_temples_and_names_the_story_that_repeats_each(drawn):
    name, maps = drawn("--kind", "temple")
    assert (name, len(maps)) == ("temples-1-6.png", 6)
    for seed, (caption, rooms) in enumerate(maps, 1):
        dungeon = circumrules.roll_packet(seed, rooms=5, story=caption.split(" · ")[1]).dungeon
        assert (dungeon.plan, dungeon.levels[1]) == ("temple", rooms)


def test_by_default_a_seed_is_drawn_as_packet_rolls_it_under_the_released_name(drawn):
    name, maps = drawn()
    assert name == "temples-1-6.png"
    assert maps[2][1] == circumrules.roll_packet(3, rooms=5).dungeon.levels[1]
