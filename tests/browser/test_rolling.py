"""A tap on a table, against `circumrules roll`. Both are given the same random numbers."""

import re

import pytest

from circumrules.dice import Stream
from circumrules.loading.content import load_content
from circumrules.rules.treasure_rolls import roll_hoard
from circumrules.site.build import build_site
from circumrules.site.render import Site
from circumrules.tables.describe import roll_text
from circumrules.tables.finding import TableFinder
from tests.projects import write_project

TAP = """([selector, runs]) => runs.map((fractions) => {
  const table = document.querySelector(selector);
  Math.random = () => fractions.shift();
  table.click();
  const output = table.closest(".scrolls").nextElementSibling;
  return [...output.querySelectorAll(".face, .lines > span")].map((each) => each.textContent);
})"""
D666 = [(f"{a}{b}1-{a}{b}6", f"Door {a}{b}") for a in range(1, 7) for b in range(1, 7)]
OWN_TABLES = {
    "road.csv": "d6,Who,Carrying\n1,2d6 brigands want 10 gp a head,1d4 × [[loot]]\n"
    '2,Волки: 2к4+1,"1d6 x 1,000 cp"\n3,[[threat]],[[magic-items|a wonder]]\n4,Room d7 of 3 × [[1d4]],\n'
    "5,<b>d666</b> and d66,[[potions]]\n6,[[doors]],d% nails\n",
    "loot.csv": "d2,Loot\n1,3d6*10 gp\n2,[[gems]]\n",
    "doors.csv": "d666,Door\n" + "".join(f"{rolls},{door}\n" for rolls, door in D666),
    "long.txt": "".join(f"Entry number {n}\n" for n in range(66)),
    "echo.csv": "d2,Echo\n1-2,again [[echo]]\n",
    "secret.csv": "d2,Secret\n1,The abbot did it\n2,The clerk did it\n",
}
PAGE = """# Road

::table road

::table doors

::table long

::table echo

| d666 | Met |
|---|---|
| 111-366 | 2d6 brigands want 10 gp a head |
| 411-666 | d4 wolves |
"""


def fractions(seed, count=150):
    stream = Stream(str(seed), "roll")
    return [stream.fraction() for _ in range(count)]


def assert_rolls_as_the_command(page, finder, key, seeds):
    # As one string, which Playwright passes far faster than thousands of numbers.
    runs = str([f"[data-table='{key}'] td", [fractions(seed) for seed in seeds]])
    for seed, tapped in zip(seeds, page.evaluate(f"({TAP})({runs})"), strict=True):
        heading, *lines = roll_text(finder, key.removeprefix("own:"), str(seed)).split("\n")
        assert tapped == [heading.rpartition(" = ")[2], *lines], (key, seed)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_built_in_table_gives_what_the_command_gives(visit, on_disk, content, language):
    finder, page, seen = TableFinder(content, language), visit(on_disk + "en/index.html"), set()
    for name in ("treasure", "stocking", "solo", "combat", "origins"):
        page.goto(f"{on_disk}{language}/{name}.html")
        keys = page.eval_on_selector_all("[data-table]", "(all) => all.map((each) => each.dataset.table)")
        for key in set(keys) - {"hoards"}:
            assert_rolls_as_the_command(page, finder, key, range(3 if name == "solo" else 10))
        seen.update(keys)
    assert seen >= {"magic-items", "scrolls", "scroll-spell", "wands", "reward", "threat", "solo-sparks"}


def test_sparks_have_a_roll_for_each_column(visit, on_disk):
    page = visit(on_disk + "en/solo.html")
    (tapped,) = page.evaluate(TAP, ["[data-table=solo-sparks] td", [[0, 0.07]]])
    assert tapped[0] == "1, 2"
    assert [line.partition(": ")[2] for line in tapped[1:]] == ["hide", "a child"]
    assert page.locator("td.hit").all_inner_texts() == ["hide", "a child"]


def test_tapping_a_class_of_hoard_rolls_the_whole_hoard(visit, on_disk, book):
    page, with_items = visit(on_disk + "en/treasure.html"), 0
    for place, name in enumerate(book.treasure.hoards, 1):
        runs = str([f"[data-table=hoards] tr:nth-child({place}) td", [fractions(n, 400) for n in range(8)]])
        for seed, (face, *lines) in enumerate(page.evaluate(f"({TAP})({runs})")):
            loot = roll_hoard(book, name, Stream(str(seed), "roll"))
            money = [line for line in lines if re.match("Coins:|Gems:|Jewellery:", line)]
            sums = re.findall(r"(?:(\d+)\s×\s)?(\d+)\s(\wp)", " ".join(money).replace(",", ""))
            copper = sum(int(n or 1) * int(each) * book.equipment.coins[coin] for n, each, coin in sums)
            assert (face, copper // book.equipment.coins["gp"]) == (name, loot.worth)
            assert len(lines) - len(money) == len(loot.items)
            with_items += bool(loot.items)
    assert with_items


@pytest.fixture(scope="module")
def own(browser, tmp_path_factory):
    root = tmp_path_factory.mktemp("project")
    files = {f"content/tables/{name}": text for name, text in OWN_TABLES.items()}
    files["content/en/pages/road.md"] = PAGE
    content = load_content(write_project(root, files, 'publish_languages = ["en"]'))
    build_site(Site(content), root / "site", ["html"])
    return TableFinder(content, "en"), root / "site"


def test_a_projects_tables_give_what_the_command_gives(visit, own):
    finder, site = own
    page = visit((site / "en/road.html").as_uri())
    for name, seeds in (("road", 40), ("doors", 10), ("long", 10)):
        assert_rolls_as_the_command(page, finder, f"own:{name}", range(seeds))


def test_a_table_that_no_page_leads_to_is_not_published(own):
    assert "abbot did it" not in (own[1] / "assets/rolls-en.js").read_text("utf-8")


def test_dice_in_a_markdown_table_are_rolled_where_they_stand(visit, own):
    page = visit((own[1] / "en/road.html").as_uri())
    tapped = page.evaluate(TAP, ["table:not(.listing) td", [[0, 0.2, 0.4, 0, 0.4], [0.99] * 4]])
    assert tapped == [["123", "4 brigands want 10\xa0gp a head"], ["666", "4 wolves"]]


def test_a_markdown_tables_button_does_not_float_over_the_text_above(visit, own):
    page = visit((own[1] / "en/road.html").as_uri())
    page.set_viewport_size({"width": 360, "height": 400})
    page.add_style_tag(content="article > :first-child { margin-bottom: 2000px !important; }")
    table = page.locator("table:not(.listing)").first
    button = table.locator("xpath=../following-sibling::div[1]")
    assert button.bounding_box()["y"] >= table.bounding_box()["y"] - 30 > 400


def test_tables_that_refer_to_one_another_for_ever_say_so(visit, own):
    page = visit((own[1] / "en/road.html").as_uri())
    page.click("[data-table='own:echo'] td")
    assert "too often" in page.inner_text("[data-table='own:echo'] output")
