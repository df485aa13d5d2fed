"""A bug of ours says that it is ours, whatever the referee has changed."""

import subprocess
import sys

import pytest

from tests.projects import write_project
from tests.saved import copy, edit

WITH_A_BUG = """
import circumrules.pipeline
from circumrules.__main__ import main
circumrules.pipeline.to_html = lambda *_: {}["surprise"]
main()
"""


def run_with_a_bug(folder, *arguments):
    command = [sys.executable, "-c", WITH_A_BUG, *arguments, "--format", "html"]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


@pytest.mark.parametrize("command", ["screen", "render characters-casters.json"])
def test_neither_a_project_nor_an_edited_save_is_blamed(tmp_path, command):
    write_project(tmp_path, {"classes": "fighter: {health: 12}"})
    edit(copy("characters-casters", tmp_path), {"party.1.note": "Mine"})
    result = run_with_a_bug(tmp_path, *command.split())
    assert result.returncode == 70
    (line,) = result.stderr.splitlines()
    assert "has a bug (KeyError: 'surprise')" in line
    assert "--traceback" in line
    assert not (tmp_path / "output").exists()


@pytest.mark.parametrize("command", ["--traceback screen", "screen --traceback"])
def test_the_traceback_can_be_asked_for(tmp_path, command):
    result = run_with_a_bug(tmp_path, *command.split())
    assert result.returncode == 70
    assert "Traceback (most recent call last)" in result.stderr
    assert "pipeline.py" in result.stderr
