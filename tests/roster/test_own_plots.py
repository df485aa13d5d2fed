"""A project's own plot, as the manual writes it."""

import json
import re

import pytest

from tests.projects import DOCS, write_project

MANUAL = (DOCS / "rosters.md").read_text("utf-8").partition("## Adding a plot")[2]
BARGE = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[0]


def test_the_manuals_plot_is_cast_and_its_save_prints_anywhere(run, tmp_path):
    write_project(tmp_path / "mine", {"plots": BARGE})
    assert run("roster", "--project", "mine", "--seed", 1, "--format", "json", "--out", ".").exit_code == 0
    save = json.loads((tmp_path / "roster-1.json").read_text("utf-8"))
    plot = save["plots"][0]
    assert (plot["id"], plot["roles"]) == ("sunken-barge", ["owner", "pilot", "diver"])
    assert run("render", "roster-1.json", "--format", "md", "--out", ".").exit_code == 0
    page = (tmp_path / "roster-1-referee.md").read_text("utf-8")
    owner = re.split("[ -]", save["people"][plot["people"][0] - 1]["name"]["en"])[0]
    assert "The Sunken Barge" in page and f"Sank the barge for {owner}" in page


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("Sank the barge for {owner}", "Sank the barge for {ownr}", 18, "nothing fills {ownr}"),
        ("{pilot: bribed}", "{pilt: bribed}", 10, 'Did you mean "pilot"'),
        ("{pilot: bribed}", "{pilot: bribd}", 10, 'Did you mean "bribed"'),
        ("{pilot: bribed}", "{pilot: sibling}", 10, "cannot make people kin"),
        ("      knows: The hold is empty.\n", "", 20, "has no knows"),
        ("  clues:", "  clus:", 5, 'Did you mean "clues"'),
        ("      knows: The hold", "      knws: The hold", 24, 'Did you mean "knows"'),
        ("needs: rich", "needs: rihc", 1, 'nobody who can be rolled for "owner" meets "rihc"'),
    ],
)
def test_a_slip_is_named_with_its_line(run, tmp_path, old, new, line, cause):
    write_project(tmp_path / "mine", {"plots": BARGE.replace(old, new)})
    said = " ".join(run("check", "--project", "mine").output.split())
    assert f"plots.yaml, line {line}:" in said and cause in said


@pytest.mark.parametrize("files", [{"plots": "replace_all: true"}, {"plots": "arson: null"}])
def test_our_plots_can_be_removed(run, tmp_path, files):
    write_project(tmp_path / "mine", files)
    result = run("roster", "--project", "mine", "--count", 250, "--seed", 1, "--format", "json", "--out", ".")
    assert result.exit_code == 0, result.output
    ids = {plot["id"] for plot in json.loads((tmp_path / "roster-1.json").read_text("utf-8"))["plots"]}
    assert "arson" not in ids and bool(ids) == ("arson" in files["plots"])
