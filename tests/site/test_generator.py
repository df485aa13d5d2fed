"""The generator, short of a browser: what it answers, and what it says when its runtime cannot be had."""

import json
import re
import sys

import click
import pytest

from circumrules.cli import cli
from circumrules.cli.page_options import COMMANDS, page_defaults, page_options
from circumrules.files import File, write_files
from circumrules.in_browser.session import Session
from circumrules.loading.content import load_content
from circumrules.printing.edition import Edition
from circumrules.site.generator import cache
from circumrules.site.generator.form import fields
from circumrules.site.generator.program import project_files
from tests.projects import write_project


@pytest.fixture
def ask(tmp_path):
    """Put an address to a session, as the site of a project with these settings would."""

    def ask(query, settings=""):
        root = write_project(tmp_path / "project", settings=settings)
        files = project_files(load_content(root), page_defaults(click.Context(cli), root))
        write_files(tmp_path / "shipped", [File(*each) for each in files.items()])
        address = [pair.partition("=")[::2] for pair in query.split("&")]
        question = json.dumps({"address": address, "files": {}})
        return json.loads(Session(str(tmp_path / "shipped"), "en").answer(question, str(tmp_path)))

    return ask


def save_of(answer):
    return json.loads(answer["game"]["save"]["text"])


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("kind=dragon", 'There is no kind "dragon"; the choices are packet, characters, roster, solo.'),
        ("kind=packet&levle=3", '"levle" is not an option for packet. Did you mean "level"?'),
        ("kind=packet&hours=3&pace=as-written", "--hours is for a one-shot"),
        ("kind=roster&count=0", "0 is not in the range"),
        ("kind=characters&origins=perhaps", "'perhaps' is not a valid boolean"),
        ("kind=characters&paper=a3", "'a3' is not one of"),
        ("kind=characters&out=/", '"out" is not an option'),
        ("kind=packet&map=project/circumrules.toml", "An address cannot name a file"),
        ("kind=characters&count=2&reroll=party/3", "it has party/1 to party/2"),
        ("kind=characters&count=2&name=party/3:Ivan", 'no "party/3"'),
        ("kind=characters&count=2&name=party/1:\x07", "cannot be printed"),
    ],
)
def test_a_bad_address_is_told_its_cause(ask, query, cause):
    answer = ask(query)
    assert answer["failure"] == "option"
    assert cause in answer["detail"]


def test_a_projects_defaults_hold_until_the_address_overrules_them(ask):
    settings = 'wounds = "original"\n[characters]\ncount = 2\nrace = "kenku"\norigins = true\n'
    usual = save_of(ask("kind=characters", settings))["options"]
    assert [usual[key] for key in ("wounds", "count", "race", "origins")] == ["original", 2, "kenku", True]
    asked = save_of(ask("kind=characters&count=1&race=&origins=false&wounds=revised", settings))["options"]
    assert [asked[key] for key in ("wounds", "count", "race", "origins")] == ["revised", 1, None, False]


def test_edits_are_made_in_their_order(ask):
    start = "kind=roster&count=3&seed=1"
    named_last = save_of(ask(f"{start}&reroll=people/2&name=people/2:Osip"))
    rolled_last = save_of(ask(f"{start}&name=people/2:Osip&reroll=people/2"))
    assert named_last["people"][1]["name"] == "Osip" != rolled_last["people"][1]["name"]
    assert named_last["rerolled"] == ["people/2"]


def test_every_field_is_an_option_of_its_command_and_offers_its_default(content, words):
    offered = fields(Edition(content, words.language), page_defaults(click.Context(cli), None))
    for kind, listed in offered.items():
        options = page_options(COMMANDS[kind])
        for field in listed:
            assert field.control != "select" or field.default in field.choices
            for value in filter(None, field.choices):
                options[field.name].process_value(click.Context(COMMANDS[kind]), value)
            assert {field.name, *field.overrules.split()} <= options.keys()


@pytest.fixture
def tools(tmp_path, monkeypatch):
    """An empty cache, and a PATH that has only this folder."""
    monkeypatch.setattr(cache, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    (tmp_path / "bin").mkdir()
    return tmp_path / "bin"


@pytest.mark.parametrize(
    ("npm", "message"),
    [
        (None, "--generator needs npm, which is not on PATH. Install Node.js"),
        ("raise SystemExit('npm error code ENOTFOUND')", "needs the network"),
        ("open('pyodide.tgz', 'w').write('something else')", "has the wrong checksum"),
    ],
)
def test_a_runtime_that_cannot_be_had_is_explained_and_nothing_is_written(run, tools, npm, message):
    if npm and sys.platform == "win32":
        (tools / "npm.py").write_text(npm, "utf-8")
        (tools / "npm.cmd").write_text(f'@"{sys.executable}" "%~dp0npm.py"', "oem")
    elif npm:
        (tools / "npm").write_text(f"#!{sys.executable}\n{npm}\n")
        (tools / "npm").chmod(0o755)
    result = run("build", "--generator")
    assert result.exit_code == 1
    assert "Getting Pyodide" in result.stderr
    assert message in result.stderr
    assert list(tools.parent.iterdir()) == [tools]


def test_a_plain_build_needs_no_tools_and_has_no_generator(run, tools, tmp_path):
    assert run("build", "--format", "html").exit_code == 0
    assert [path for path in tmp_path.rglob("*") if re.match(r"roll\b|cache", path.name)] == []
    assert "roll.html" not in (tmp_path / "output/site/index.html").read_text("utf-8")


def test_the_cache_is_used_until_its_sources_change_or_it_is_damaged(tools, tmp_path):
    made = iter([b"first", b"second", b"third"])
    assert [cache.kept("thing", b"a", made.__next__) for _ in range(2)] == [b"first", b"first"]
    assert cache.kept("thing", b"b", made.__next__) == b"second"
    file = tmp_path / "cache" / "thing"
    file.write_bytes(file.read_bytes()[:-1])
    assert cache.kept("thing", b"b", made.__next__) == b"third"
