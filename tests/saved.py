"""The means to copy a released save, and to edit the copy as a referee would."""

import json
import shutil
from pathlib import Path

from tests.released.kept import HERE, read

FOLDER = HERE / "format-1"

# What wrote some of them: at least one of each kind.
COMMANDS = {
    "packet-one-shot": "packet --seed one-shot --rooms 6 --party 2 --origins",
    "packet-live": "packet --seed live --rooms 5 --party 1 --key live --pace as-written",
    "packet-mine": "packet --seed mine --rooms 5 --party 1 --project mine",
    "characters-casters": "characters --seed casters --count 2 --level 4 --class magic-user",
    "characters-blank": "characters --blank --count 1",
    "roster-cult": "roster --seed cult --count 5 --type cult",
    "tables": "tables threat armour",
    "town-small": "town --seed small --size small",
    "solo-alone": "solo --seed alone --party 1",
    "screen": "screen --wounds original",
}
REMOVED = object()


def sample(name):
    return FOLDER / f"{name}.json"


def edit(source, changes, target=None):
    """Each key of `changes` is a path such as `party.1.name`, counted from 1 as in messages."""
    data = read(source)
    for path, value in changes.items():
        *steps, last = (int(step) - 1 if step.isdecimal() else step for step in path.split("."))
        holder = data
        for step in steps:
            holder = holder[step]
        if value is REMOVED:
            del holder[last]
        else:
            holder[last] = value
    target = Path(target or source)
    assert FOLDER not in target.parents
    target.write_text(json.dumps(data, indent=1), "utf-8")
    return target


def copy(name, folder="."):
    Path(folder).mkdir(exist_ok=True)
    return Path(shutil.copy(sample(name), folder))


def files_in(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def saved_by(run, *arguments):
    """The save that a command rolls from seed 1."""
    result = run(*arguments, "--seed", "1", "--format", "json", "--out", "-")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)
