"""`init`, `check`, a project's defaults, and the worked example of docs/projects.md."""

import re
import shlex
from pathlib import Path

import pytest

from circumrules.dice import Stream
from circumrules.dungeon.story import choose_story
from circumrules.loading.content import load_content
from circumrules.loading.yaml_file import read_yaml
from circumrules.packet.generate import roll_packet
from circumrules.packet.model import PacketOptions
from circumrules.rules.treasure_rolls import roll_item
from tests.manual import code_blocks
from tests.pdf_checks import checked_pdfs
from tests.projects import GUIDE, QUICK, write_goblin_mine, write_project
from tests.saved import sample, saved_by


def text_of(file):
    return re.sub(r"<style.*?</style>|<[^>]*>", " ", Path(file).read_text("utf-8"), flags=re.DOTALL)


def test_a_russian_project_is_russian_throughout(run):
    assert run("init", "game", "--lang", "ru").exit_code == 0
    assert not re.search("[a-z]", run("roll", "on-the-road", "--seed", "1", "--project", "game").stdout)
    assert run("build", "--format", "html", "--project", "game").exit_code == 0
    assert "<h1>Наши Циркумрулы" in Path("output/site/index.html").read_text("utf-8")
    assert "Между городами" in Path("output/site/ru/our-game.html").read_text("utf-8")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_new_project_works_and_so_do_its_commented_lines(run, language):
    assert run("init", "game", "--lang", language).exit_code == 0
    for file, setting in (
        ("circumrules.toml", r"\[\w+\]|\w+ = "),
        ("content/rules/classes.yaml", r"\w+:$|  "),
    ):
        path = Path("game", file)
        path.write_text(re.sub(rf"(?m)^# (?={setting})", "", path.read_text("utf-8")), "utf-8")
    assert run("roll", "on-the-road", "--project", "game").exit_code == 0
    assert len(saved_by(run, "characters", "--class", "sapper", "--project", "game")["party"]) == 4
    workflow = read_yaml(Path("game/.github/workflows/pages.yml").read_text("utf-8"), "pages.yml").data
    assert list(workflow["env"]) == ["CIRCUMRULES_SOURCE"]


def test_init_never_overwrites(run, tmp_path):
    write_project(tmp_path / "game", settings="# mine")
    assert run("init", "game").exit_code == 1
    assert [(path.name, path.read_text()) for path in Path("game").iterdir()] == [
        ("circumrules.toml", "# mine")
    ]


@pytest.mark.parametrize("command", ["check", "characters", "roll 1d6"])
def test_a_folder_that_is_not_a_project_is_refused(run, command):
    result = run(*command.split(), "--project", ".")
    assert (result.exit_code, "not a project" in result.stderr) == (1, True)


def test_check_reports_every_kind_of_problem_at_once(run, tmp_path):
    files = {
        "classes": "thief:\n  helth: 3\n  progression: theif",
        "content/ru/sheet.yaml": "gaer: Вещи",
        "content/tables/gap.csv": "d6,Result\n1-4,a\n6,b",
        "content/tables/loot.csv": "d2,Result\n1,a\n2,[[potoins]]",
        "content/pages/news.md": "# News\n\n::table lot",
        "templates/bsae.html": "",
        "templates/print.css": "\n\np {}\n{% if %}",
        "saves/old.json": '{"format": 1,\n"kind": "pakcet"}',
    }
    write_project(tmp_path, files, 'papr = "a5"\n[packet]\nroms = 8')
    result = run("check")
    assert result.exit_code == 1
    assert [
        (line.split(": ")[0], line.partition("Did you mean ")[2]) for line in result.stderr.splitlines()
    ] == [
        ("circumrules.toml, line 1", '"paper"?'),
        ("circumrules.toml, line 3", '"rooms"?'),
        ("content/pages/news.md, line 3", '"loot"?'),
        ("content/ru/sheet.yaml, line 1", '"gear"?'),
        ("content/rules/classes.yaml, line 2", '"health"?'),
        ("content/rules/classes.yaml, line 3", '"thief"?'),
        ("content/tables/gap.csv, line 3", ""),
        ("content/tables/loot.csv, line 3", '"potions"?'),
        ("saves/old.json, line 2", '"packet"?'),
        ("templates/bsae.html", '"base.html"?'),
        ("templates/print.css, line 2", ""),
    ]


def test_check_tries_the_defaults_on_the_rules(run, tmp_path):
    write_project(tmp_path, settings='#\n[characters]\nclass = "figther"')
    assert re.match(r'circumrules\.toml, line 2: .*Did you mean "fighter"\?', run("check").stderr)


def test_defaults_apply_until_something_is_typed(run, tmp_path):
    write_project(
        tmp_path, settings='language = "ru"\n[characters]\ncount = 2\nformat = ["md"]\nout = "sheets"'
    )
    assert run("characters", "--seed", "1").stdout == f"{Path('sheets/characters-1.ru.md')}\n"
    assert len(saved_by(run, "characters")["party"]) == 2
    assert len(saved_by(run, "characters", "--count", "3")["party"]) == 3


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("[pakcet]", 'Did you mean "packet"?'),
        ('[packet]\nrooms = "many"', "not a valid integer"),
        ('[packet]\ntown = "yes"', "true or false"),
        ('[packet]\ntitle = "Ours"', "move it above"),
        ("[packet]\nforce = true", "cannot be set by a project"),
        ("[packet]\nopen = true", "cannot be set by a project"),
        ('[build]\nout = "../elsewhere"', "outside the project"),
    ],
)
def test_a_bad_default_stops_any_command(run, tmp_path, settings, cause):
    write_project(tmp_path, settings=settings)
    result = run("roll", "1d6")
    assert result.exit_code == 1
    assert result.stderr.startswith(f"circumrules.toml, line {settings.count(chr(10)) + 1}: ")
    assert cause in result.stderr


def test_the_worked_example_runs_as_written(run, tmp_path):
    write_goblin_mine(tmp_path / "mine")
    for line in code_blocks(GUIDE, "console")[0].splitlines():
        result = run(*shlex.split(line)[1:])
        assert result.exit_code == 0, result.output
    sheets, referee = text_of("output/characters-1.html"), text_of("output/packet-1-referee.html")
    assert re.search(r"Human sapper.*This group’s own.*unsound stonework", sheets, re.DOTALL)
    assert "King Gnash" in referee
    assert not re.search(r"(?i)\b(temple|altar|skeleton|zombie|wight|wraith|mummy|spectre|vampire)", referee)
    assert "King Gnash" in text_of("output/packet-1-referee.ru.html")
    assert "сапёр" in text_of("output/packet-1-players.ru.html")
    assert re.search(r"Threat\s+\S*\s*This group’s own.*ogres", text_of("output/tables.html"), re.DOTALL)


def test_the_goblin_mine_prints_well(tmp_path):
    content = load_content(write_project(write_goblin_mine(tmp_path), QUICK))
    packet = roll_packet(content.book, "2", PacketOptions(rooms=8, level=2, party=1))
    assert {band.monster for band in packet.dungeon.bands} <= {"goblin", "rat", "ogre"}
    assert "King Gnash" in " ".join(checked_pdfs(packet, content)["packet-2-referee.pdf"])


def test_a_projects_own_shows_on_the_site(run, tmp_path):
    write_goblin_mine(tmp_path)
    override = code_blocks(GUIDE, "jinja")[0]
    files = {
        "content/tables/finds.csv": "d2,Find\n1,a bent spoon\n2,[[gems]]",
        "content/pages/news.md": "# News\n\n::table finds",
        "templates/characters/sheets.html": override,
        "templates/extra.css": "h2{#color: red; letter-spacing: 1pt}",
    }
    write_project(tmp_path, files)
    run("characters", "--seed", "1", "--count", "1", "--format", "json", "--out", "saves")
    assert run("build", "--format", "html").exit_code == 0
    assert re.search(
        r"(?s)Sapper\s+This group’s own.*unsound stonework", text_of("output/site/en/classes.html")
    )
    assert "Goblin king" in text_of("output/site/ru/monsters.html")
    assert "bent spoon" in text_of("output/site/ru/news.html").lower()
    sheet = Path("output/site/handouts/characters-1.en.html").read_text("utf-8")
    assert 'h1 { font-family: "Alegreya SC"; }' in sheet
    assert "letter-spacing: 1pt" in sheet


def test_a_new_class_race_and_names_reach_a_roster(run, tmp_path):
    write_goblin_mine(tmp_path)
    write_project(tmp_path, {"races": "elf: {name: elf}", "names": "races: {elf: [Aerin]}"})
    people = saved_by(run, "roster", "--type", "rivals", "--count", "40", "--race", "elf")["people"]
    assert "sapper" in {person["class"] for person in people}
    assert all("Aerin" in str(person["name"]) for person in people)


def test_a_story_of_two_lines_takes_its_turn_and_so_does_an_item(tmp_path):
    files = {
        "stories": "moth: {name: The Moth’s House, text: It ate the light.}",
        "items": "orb: {name: orb, kind: ring, weight: 9000, effect: Glows.}",
    }
    book = load_content(write_project(tmp_path, files)).book
    streams = [Stream(str(seed)) for seed in range(100)]
    stories = {choose_story(book, None, stream)[0] for stream in streams}
    assert {"moth", "drowned-bell"} <= stories
    assert "orb" in {roll_item(book, "ring", stream).id for stream in streams}


ODD_PROJECTS = {
    "one class and one race": {
        "classes": "replace_all: true\nhero: {name: hero, prime: [cha], good_save: will, health: 1,"
        " health_die: 1, progression: halfling, top_level: 100, weapons: [], armour: [], casts_spells: true}",
        "races": "replace_all: true\nelf: {name: elf}",
    },
    "one monster and no spells": {
        "monsters": "replace_all: true\nblob: {name: b, hit_dice: 99, ac: -9, attacks: [0], number: 0}",
        "stocking": "threats: [{roll: 1-2}, {roll: 3-12, monster: blob}]\nchamber: [blob]\nbosses: [blob]",
        "spells": "spells: {replace_all: true}",
    },
    "odd dice and huge figures": {
        "abilities": "dice: 1d3+17",
        "classes": "fighter: {health: 100, health_die: d66}",
        "equipment": "starting_gold: 100d1000*1000",
        "stocking": "dice: {replace_all: true, 0: 7, 50: 11}",
    },
}


@pytest.mark.parametrize("name", ODD_PROJECTS)
def test_an_odd_project_still_prints(run, tmp_path, name):
    write_project(tmp_path, QUICK | ODD_PROJECTS[name])
    for command in ("packet", "solo", "screen", "tables", "town", "roster --count 4"):
        result = run(*command.split(), "--seed", "1", "--format", "html")
        assert result.exit_code == 0, f"{command}: {result.output}"


def test_export_uvtt_and_schema_use_a_projects_defaults(run, tmp_path):
    write_project(tmp_path, settings='[export.uvtt]\nout = "maps"\n[schema]\nout = "editor"')
    assert run("export", "uvtt", sample("packet-one-shot")).exit_code == run("schema").exit_code == 0
    assert list(Path("maps").glob("*.dd2vtt"))
    assert Path("editor/save.schema.json").is_file()
    assert not Path("output").exists()


@pytest.mark.parametrize("loot", ["potions", "scrolls", "magic"])
def test_check_finds_a_removed_figure_that_the_town_quotes(run, tmp_path, loot):
    write_project(tmp_path, {**QUICK, "town": f"worth: {{{loot}: null}}"})
    result = run("check")
    assert (result.exit_code, f"rules.town.worth.{loot}" in result.stderr) == (1, True)
