import json
import shlex
from pathlib import Path

import click
import pytest
from click.shell_completion import ShellComplete

from circumrules.cli import cli
from circumrules.dice import Stream
from tests.manual import manual
from tests.saved import COMMANDS, copy, files_in

ONE = ("characters", "--count", 1, "--seed", 1)
KINDS = [
    *(COMMANDS[name] for name in COMMANDS if "--project" not in COMMANDS[name]),
    "packet --seed 1 --rooms 5 --party 1 --key entry --town",
]


def commands_in(group, path=()):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        yield (*path, name), command
        if isinstance(command, click.Group):
            yield from commands_in(command, (*path, name))


EVERY_COMMAND = dict(commands_in(cli))


@pytest.mark.parametrize("command", KINDS)
def test_render_gives_the_same_bytes_as_the_command(run, command, monkeypatch):
    made = run(*command.split(), "--format", "html,md,json", "--out", "first")
    assert sorted(made.stdout.splitlines()) == sorted(map(str, Path("first").iterdir()))
    (save,) = Path("first").glob("*.json")
    for method in ("die", "roll"):
        monkeypatch.setattr(Stream, method, lambda *_: pytest.fail("render rolled a die"))
    run("render", save, "--format", "html,md", "--out", "second")
    assert files_in("second") | {save.name: save.read_bytes()} == files_in("first")


@pytest.mark.parametrize("command", [each for each in KINDS[:-1] if not each.startswith("tables")])
def test_language_and_paper_do_not_change_the_save(run, command):
    saves = [
        run(*command.split(), "--format", "json", "--out", "-", *options).stdout
        for options in ([], ["--lang", "ru", "--paper", "a5"])
    ]
    assert json.loads(saves[0])["kind"] == command.split()[0]
    assert saves[0] == saves[1]
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("options", "name"),
    [
        ("", "characters-1.html"),
        ("--lang ru --paper a5", "characters-1.ru.a5.html"),
        ("--paper letter --duplex", "characters-1.letter.duplex.html"),
    ],
)
def test_a_name_gains_what_is_not_the_default(run, options, name):
    assert run(*ONE, "--format", "html", *options.split()).stdout == f"{Path('output', name)}\n"


def test_a_chosen_seed_is_shown_and_repeats(run):
    first = run("characters", "--count", 1, "--format", "json", "--out", "-")
    seed = first.stderr.removeprefix("Seed: ").strip()
    assert (
        run("characters", "--count", 1, "--seed", seed, "--format", "json", "--out", "-").stdout
        == first.stdout
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--out -", "a single result in one format"),
        ("--out - --format json --batch 2", "a single result in one format"),
        ("--format docx", '"docx" is not one of'),
        ("--format csv", "Only a roster"),
        ("--booklet --paper a5", "--paper is the sheet"),
        ("--seed ' '", "printable characters"),
        ("--count 0", "1 to 1,000"),
        ("--batch 2 --race elf --format json", 'no race "elf"'),
    ],
)
def test_a_bad_request_exits_with_2_and_writes_nothing(run, options, cause):
    result = run(*ONE, *shlex.split(options))
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
    assert not Path("output").exists()


def test_a_mistyped_command(run):
    assert 'Did you mean "packet"?' in run("pakcet").stderr


@pytest.mark.parametrize(("status", "warned"), [(0, False), (1, True)])
def test_open_shows_the_first_document(run, monkeypatch, status, warned):
    shown = []
    monkeypatch.setattr(click, "launch", lambda target: shown.append(target) or status)
    result = run("render", copy("roster-cult"), "--format", "html", "--open")
    assert shown == [str(Path("output/roster-cult-referee.html").resolve())]
    assert ("no program to open" in result.stderr) == warned


@pytest.mark.parametrize("path", EVERY_COMMAND, ids=" ".join)
def test_help_has_an_example_that_parses(run, path):
    example = run(*path, "--help").stdout.partition("Example: circumrules ")[2].splitlines()[0].split()
    assert example[: len(path)] == list(path)
    flags = {flag for option in EVERY_COMMAND[path].params for flag in option.opts}
    assert {word for word in example if word.startswith("--")} <= flags


def test_the_list_of_commands_is_not_cut_short(run):
    assert "..." not in run("--help").stdout.partition("Commands:")[2]


@pytest.mark.parametrize("path", EVERY_COMMAND, ids=" ".join)
def test_the_reference_has_every_command_and_option(path):
    reference = manual("commands.md")
    flags = [flag for option in EVERY_COMMAND[path].params for flag in option.opts if flag.startswith("--")]
    assert [word for word in (" ".join(path), *flags) if f"`{word}" not in reference] == []


@pytest.mark.parametrize(
    ("typed", "start", "offered"),
    [
        ([], "re", ["render", "reroll"]),
        (["packet"], "--ro", ["--rooms"]),
        (["town", "--paper"], "l", ["letter"]),
    ],
)
def test_shell_completion(typed, start, offered):
    completions = ShellComplete(cli, {}, "circumrules", "_CIRCUMRULES_COMPLETE").get_completions(typed, start)
    assert [each.value for each in completions] == offered


def test_the_schema_goes_to_a_file_or_to_standard_output(run):
    assert Path(run("schema").stdout.strip()).read_bytes() == run("schema", "--out", "-").stdout_bytes


def test_only_a_packet_has_a_map_to_export(run):
    assert run("export", "uvtt", copy("packet-live")).stdout.endswith("packet-live-level-1.dd2vtt\n")
    assert run("export", "uvtt", copy("screen")).exit_code == 2


@pytest.mark.parametrize(
    "command", ["packet", "characters", "town", "solo", "screen", "tables", "roster", "render", "reroll"]
)
def test_csv_is_offered_only_where_a_roster_may_be_printed(run, command):
    of_output = run(command, "--help").stdout.partition("--format LIST")[2].partition("--project")[0]
    offered = command in ("roster", "render", "reroll")
    for words in (of_output, run(command, "--format", "doc").stderr):
        assert ("md" in words, "csv" in words.lower()) == (True, offered)
