"""A project's own plot, as the manual writes it."""

import re

import pytest

from circumrules.errors import InputError
from circumrules.loading.content import load_content
from tests.manual import code_blocks, manual
from tests.projects import write_project
from tests.saved import read

BARGE = code_blocks(manual("rosters.md").partition("## Adding a plot")[2], "yaml")[0]


def test_the_manuals_plot_is_cast_and_its_save_prints_anywhere(run, tmp_path):
    write_project(tmp_path / "mine", {"plots": BARGE})
    assert run("roster", "--project", "mine", "--seed", 1, "--format", "json", "--out", ".").exit_code == 0
    save = read("roster-1.json")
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
    ],
)
def test_a_slip_is_named_with_its_line(tmp_path, old, new, line, cause):
    with pytest.raises(InputError) as refusal:
        load_content(write_project(tmp_path, {"plots": BARGE.replace(old, new)}))
    found = [each.cause for each in refusal.value.problems if each[:2] == ("content/rules/plots.yaml", line)]
    assert cause in " ".join(found), refusal.value


def test_check_warns_of_a_role_that_nobody_can_fill(run, tmp_path):
    write_project(tmp_path, {"plots": BARGE.replace("needs: rich", "needs: rihc")})
    said = " ".join(run("check").output.split())
    assert "plots.yaml, line 1:" in said and 'nobody who can be rolled for "owner" meets "rihc"' in said


@pytest.mark.parametrize("files", [{"plots": "replace_all: true"}, {"plots": "arson: null"}])
def test_our_plots_can_be_removed(run, tmp_path, files):
    write_project(tmp_path / "mine", files)
    result = run("roster", "--project", "mine", "--count", 250, "--seed", 1, "--format", "json", "--out", ".")
    assert result.exit_code == 0, result.output
    ids = {plot["id"] for plot in read("roster-1.json")["plots"]}
    assert "arson" not in ids and bool(ids) == ("arson" in files["plots"])
