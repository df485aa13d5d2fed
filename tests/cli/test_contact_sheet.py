from pathlib import Path

import pytest
from PIL import Image


@pytest.mark.parametrize(("kind", "more"), [("temple", ["--rooms", 6]), ("town", [])])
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
