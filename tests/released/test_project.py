"""Projects written against the released manual still work."""

import re
import shutil
from pathlib import Path

import pytest

from tests.released.facts import Facts, check_dungeon
from tests.released.kept import HERE, ROOT, SAVES, read
from tests.released.pages import Page, figures, pdf_text, plain, said

TEMPLATES = {
    name: blocks
    for name, *blocks in map(str.split, (HERE / "templates.txt").read_text("utf-8").splitlines()[1:])
}


@pytest.fixture
def do(run, tmp_path):
    """Run a command inside a copy of the project. It must succeed; gives what it printed."""
    shutil.copytree(HERE / "project", tmp_path, dirs_exist_ok=True)

    def do(command, *more):
        result = run(*command.split(), *more)
        assert result.exit_code == 0, result.output
        return result.stdout

    return do


def lacking(path, *phrases):
    return Page(Path(path)).lacks(map(said, phrases))


def text_of(path):
    return Path(path).read_text("utf-8")


def test_the_project_passes_its_check(run):
    result = run("check", "--project", HERE / "project")
    assert result.exit_code == 0, result.output


def test_settings_and_defaults_shape_a_packet(do):
    written = do("packet --seed 1").split()
    assert {Path(path).suffix for path in written} == {".html", ".json", ".md"}
    assert Path("tonight/packet-1-referee.ru.letter.html").is_file()
    save = read("tonight/packet-1.json")
    assert (len(save["dungeon"]["rooms"]), save["options"]["wounds"]) == (7, "original")
    assert [(who["level"], bool(who["origin"])) for who in save["party"]] == [(3, True)] * 2
    [level] = do("export uvtt tonight/packet-1.json").split()
    assert read(level)["line_of_sight"]


@pytest.mark.parametrize(("language", "heading"), [("en", "Cabins and holds"), ("ru", "Каюты и трюмы")])
def test_a_packet_has_the_projects_content_in_its_edited_templates(language, heading, do):
    do(f"packet --seed 1 --rooms 9 --lang {language} --paper a4 --out here")
    save, [path] = read("here/packet-1.json"), Path("here").glob("*-referee*.html")
    dungeon, page = save["dungeon"], Page(path)
    bands = [room["monsters"] for room in dungeon["rooms"] if room["monsters"]]
    assert (dungeon["story"]["id"], dungeon["boss"]["monster"]) == ("sunken-toll", "old-pike")
    assert {room["purpose"] for room in dungeon["rooms"]} == {"landing", "bilge", "galley", "toll-room"}
    assert {"leech"} <= {band["monster"] for band in bands} <= {"leech", "skeleton"}
    check_dungeon(page, save, language)
    assert not lacking(
        path,
        heading,
        "Voyage 1, for 2 passengers",
        *(f"Cabin {number} of 9" for number in range(1, 10)),
        *(f"Health in all: {sum(band['health'])}" for band in bands),
        f"Dives at {dungeon['boss']['health'] // 2} health",
    )
    assert not page.lacks([f"the guild pays {figures(dungeon['story']['fee'])}"])
    assert all(colour in text_of(path) for colour in ("#123456", "#fffff1"))


@pytest.mark.parametrize("project", ["project", "monsters-first"])
@pytest.mark.parametrize("name", ["packet-3", "packet-7", "packet-318", "packet-live"])
def test_copies_of_the_released_templates_print_any_packet(name, project, run):
    options = ["--format", "html", "--lang", "en", "--paper", "a4", "--project", HERE / project]
    result = run("render", SAVES[name], *options)
    assert result.exit_code == 0, result.output
    save, page = read(SAVES[name]), Page(Path(f"output/{name}-referee.html"))
    check_dungeon(page, save, "en")
    assert not page.lacks(Facts(save, "en").town(save["town"]) if save["town"] else [])
    assert ("cabin 1 of" if project == "project" else "read the monsters first") in page.text


def test_edited_templates_print_to_pdf(do):
    do("packet --seed 1 --rooms 5 --party 1 --lang en --paper a4 --format pdf")
    text = pdf_text("tonight/packet-1-referee.pdf")
    assert all(plain(words) in text for words in ("Granny Pike", "Cabin 5 of 5", "River life, on a d8"))


def test_a_new_race_takes_a_new_class_with_its_own_gear(do):
    do("characters --seed 1 --count 2 --race otterkin --class ferryman --format html,json")
    save, path = read("output/characters-1.json"), "output/characters-1.ru.letter.html"
    for who in save["party"]:
        assert who["name"]["en"].split()[0] in ("Plyos", "Omut", "Yarik", "Struya", "Zavod", "Perekat")
        assert who["abilities"]["dex"] == who["rolled"]["dex"] + 1
        assert {"boathook", "bailer"} <= {item["id"] for item in who["gear"]}
    assert not lacking(path, "выдролюд", "паромщи", "багор", "Never loses footing", "Holds a breath")
    assert "letter-spacing: .0625em" in text_of(path)


def test_a_changed_figure_is_used_and_a_removed_class_is_gone(do, run):
    do("characters --seed 1 --count 6 --class fighter --race human --format json")
    average = [who for who in read("output/characters-1.json")["party"] if 9 <= who["abilities"]["con"] <= 12]
    assert {who["health"] for who in average} == {14}
    refused = run("characters", "--class", "ranger")
    assert refused.exit_code == 2
    assert "ranger" in refused.stderr


def test_a_roster_has_the_projects_trade_and_block(do):
    do("roster --seed 1 --lang en --paper a4 --format html")
    assert not lacking(
        "output/roster-1-referee.html", "eel catcher", "a wicker trap", "where the river is shallow"
    )
    assert not lacking("output/roster-1-players.html", "4 hands wait on the quay", "eel catcher")


def test_a_solo_kit_has_the_projects_fact_item_and_spell(do):
    do("solo --seed 1 --party 1 --lang en --paper a4 --format html")
    wanted = ("The missing ferry", "You breathe water for 3 hours", "A river stops flowing")
    assert not lacking("output/solo-1.html", *wanted)


def test_the_projects_tables_are_rolled_printed_and_exported(do):
    assert re.search("A (boot|hat) full of (red|white) worms", do("roll catch --seed 1 --lang en"))
    assert "50" in do("odds catch --lang en")
    do("tables catch bait threat --lang en --paper a4 --format html")
    assert not lacking("output/tables.html", "A boot full of", "white worms", "1d4+1 barge leeches")
    [path] = do("export foundry bait").split()
    assert Path(path).parent.name == "foundry"
    assert all(worms in text_of(path) for worms in ("red worms", "white worms"))


def test_the_site_has_the_projects_pages_style_and_saves(do):
    Path("saves").mkdir()
    shutil.copy(SAVES["roster-hands"], "saves")
    do("build --format html")
    site = Path("output/site")
    fares = site / "en/fares.html"
    assert not lacking(
        fares,
        "A ferryman starts with 9 health",
        "A torch lasts 6 turns",
        "A hat full of",
        "Fares are doubled",
        "Mind the rope",
        "Kept by the ferry guild",
        "The Ferry Company",
    )
    assert 'content="The ferry guild"' in text_of(fares)
    assert (fares.parent / Page(fares).body.find("img", alt="The ferry")["src"]).is_file()
    assert not lacking(site / "en/rulings.html", "A horse pays for two")
    assert not lacking(site / "en/stocking.html", "Stocking the river", "barge leeches")
    assert not lacking(site / "en/equipment.html", "boathook", "cork vest", "hatch cover", "bailer")
    assert lacking(site / "en/crew.html", "We sail on Fridays", "Knows every ford", "ranger") == ["ranger"]
    assert not lacking(site / "ru/crew.html", "Отчаливаем по пятницам", "Паромная артель")
    assert "https://example.org/ferry/en/fares.html" in text_of(site / "sitemap.xml")
    assert any("#1f5c5c" in text_of(sheet) for sheet in site.rglob("*.css"))
    assert list(site.rglob("roster-hands-referee*.html"))


def test_every_released_template_keeps_its_name_and_blocks():
    lost = {name: set(blocks) - blocks_of(name) for name, blocks in TEMPLATES.items()}
    assert {name: blocks for name, blocks in lost.items() if blocks} == {}


def blocks_of(name):
    """Those that a template defines or inherits."""
    source = text_of(ROOT / "templates" / name)
    parents = re.findall(r'{%-?\s*extends "(.+?)"', source)
    return set(re.findall(r"{%-?\s*block (\w+)", source)).union(*map(blocks_of, parents))
