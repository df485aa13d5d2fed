import json
import re
from pathlib import Path

import pytest
from PIL import ImageFont

from circumrules.printing import fonts
from circumrules.printing.edition import Document, Edition
from circumrules.printing.formats import to_html
from circumrules.rules.setting.town import SIZES
from circumrules.town.describe.market import describe_market
from circumrules.town.describe.places import Hearsay, describe_town
from circumrules.town.documents import town_pages
from circumrules.town.drawing.lettering import TYPE_SIZE
from circumrules.town.generate import roll_town_result
from circumrules.town.model import TownOptions, TownRumour, Trouble
from circumrules.town.plans.model import LABEL_ROOM
from tests.pdf_checks import EDITIONS, checked_pdfs


@pytest.fixture(scope="module")
def results(book):
    return {size: roll_town_result(book, "7", TownOptions(size=size)) for size in SIZES}


@pytest.mark.parametrize(("language", "paper"), EDITIONS)
def test_a_town_prints_as_a_map_and_two_or_three_pages(content, results, language, paper):
    # The largest town on the smaller papers is the tightest fit.
    result = results[{"en": "middling", "ru": "small"}[language] if paper == "a4" else "large"]
    (pages,) = checked_pdfs(result, content, language, paper).values()
    text = describe_town(result.town, content.book, content.wording(language))
    assert 2 <= len(pages) - 1 <= (6 if paper == "a5" else 3)
    assert all(name in pages[0] for name in (*(place.name for place in text.places), *text.gates.values()))
    assert content.wording(language).say("common.origins.addition") in pages[1]


def test_every_name_fits_the_room_kept_for_it_on_the_map(words):
    for kind, (room, _) in LABEL_ROOM.items():
        face = "AlegreyaSC-Bold.ttf" if kind == "quarters" else "Alegreya-Italic.ttf"
        font = ImageFont.truetype(fonts.FOLDER / face, 10 * TYPE_SIZE)
        for id_ in words.ids(f"town.{kind}"):
            label = words.say(f"town.map.labels.{kind}", name=words.entry(f"town.{kind}.{id_}"))
            assert max(map(font.getlength, label.split("\n"))) / 10 <= room, label


def test_every_trouble_and_rumour_can_be_told(book, words, results):
    rumours = [
        TownRumour(kind=kind, id=id_, teller=1)
        for kind in ("sound", "idle")
        for id_ in words.ids(f"town.rumours.{kind}")
    ]
    for trouble in words.ids("town.troubles"):
        town = results["small"].town.but(trouble=Trouble(id=trouble, reward=175), rumours=rumours)
        text = describe_town(town, book, words)
        assert "175" in text.trouble.text
        assert not re.search(r"[{}]", str((*text.trouble, *map(tuple, text.rumours))))


def test_every_place_can_be_described(book, words, results):
    town = results["small"].town
    for kind, place in book.town.places.items():
        for detail in words.ids(f"town.places.{kind}.details"):
            only = town.places[0].but(kind=kind, detail=detail)
            (text,) = describe_town(
                town.but(places=(only,), rumours=(), trouble=town.trouble.but(plot=None)), book, words
            ).places
            assert "{" not in text.text
            assert bool(re.search(r"\d", text.text)) == bool(place.fee)


def test_repairs_and_rest_follow_the_wound_table_in_use(content, results):
    revised, original = (
        describe_market(results["small"].town, content.with_wounds(table).book, content.wording("en"))
        for table in ("revised", "original")
    )
    assert list(revised.repairs) == ["Armour or a shield", "A weapon", "A firearm"]
    assert list(original.repairs) == ["Armour or a shield"]
    assert "Ability points" in revised.rest and "Ability points" not in original.rest
    assert "up to 4" in original.rest and "up to" not in revised.rest


def test_a_packet_can_add_rumours_and_a_treasure(content, results):
    town, edition = results["small"].town, Edition(content)
    hearsay = [Hearsay("The bell <rings> by itself.", True), Hearsay("Is it empty?", False)]
    pages = town_pages(town, edition, hearsay, treasure_gp=12_000)
    html = to_html(Document("", "Base", "town/town.html", {"town": pages}), edition)
    keepers = [place.keeper.name["en"] for place in town.places]
    first, second = pages.text.rumours[:2]
    assert (first.verdict, second.verdict) == ("True", "False")
    assert first.teller.startswith(tuple(keepers)) and first.teller != second.teller
    assert "“The bell &lt;rings&gt; by itself.”" in html and "“Is it empty?”" in html
    assert "12,000 gp" in html and any(name in pages.market.treasure for name in keepers)


def edit_save(run, change):
    run("town", "--seed", "1", "--size", "small", "--format", "json")
    save = Path("output/town-1.json")
    data = json.loads(save.read_text("utf-8"))
    change(data["town"])
    save.write_text(json.dumps(data, indent=1), "utf-8")
    return run("render", save, "--format", "html")


def test_a_towns_save_is_small(run):
    run("town", "--seed", "1", "--size", "small", "--format", "json")
    assert Path("output/town-1.json").stat().st_size < 60_000


def test_a_town_can_be_renamed_in_its_save(run):
    assert edit_save(run, lambda town: town.update(name="Old <Kitezh>")).exit_code == 0
    assert "<h1>Old &lt;Kitezh&gt;</h1>" in Path("output/town-1.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda town: town["places"].pop(), "8 places but 9 sites"),
        (lambda town: town["rumours"][0].update(teller=40), "the places are 1 to 9"),
        (lambda town: town["trouble"].update(id="arsen"), 'Did you mean "arson"?'),
        (lambda town: town["plan"].update(water="1,2 3,x 5,6"), '"3,x" must be whole feet'),
    ],
)
def test_a_bad_edit_is_explained(run, change, cause):
    outcome = edit_save(run, change)
    assert outcome.exit_code == 1
    assert cause in outcome.stderr and "line " in outcome.stderr


@pytest.mark.parametrize("outline", ["5,5 5,5 5,5", "0,0 900,900 900,0 0,900"])
def test_a_map_with_nonsense_shapes_still_prints(run, outline):
    def spoil(town):
        plan = town["plan"]
        plan.update(water=outline, torg=outline, hill={"brow": outline, "foot": outline}, streets=[])
        plan["kremlin"].update(line=outline)
        plan.update(ostrog=plan["kremlin"] | {"towers": "5,5"})
        plan["yards"].update(fences=[outline])
        plan["country"].update(fields=[{"outline": outline, "furrows": 0}])

    assert edit_save(run, spoil).exit_code == 0
