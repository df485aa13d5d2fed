import json
from pathlib import Path

import pytest

from circumrules.cli import publishing
from tests.saved import edit, files_in

ROLL = ("characters", "--count", 1, "--seed", 1, "--format", "json,md")
SAVE = Path("output/characters-1.json")


def test_an_unedited_save_is_replaced_freely_however_it_is_laid_out(run):
    run(*ROLL)
    SAVE.write_text(json.dumps(json.loads(SAVE.read_bytes()), sort_keys=True), "utf-8-sig", newline="\r\n")
    assert run(*ROLL, "--level", 2).exit_code == 0
    assert json.loads(SAVE.read_bytes())["party"][0]["level"] == 2


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda run: edit(SAVE, {"party.1.name": "Oleg"}), "has been edited"),
        (lambda run: edit(SAVE, {"$schema": "save.schema.json"}), "has been edited"),
        (lambda run: edit(SAVE, {"format": 2}), "a format that this version does not know"),
        (lambda run: SAVE.write_text("{ half an edit"), "edited or damaged"),
        (lambda run: run("reroll", SAVE, "party/1", "--format", "md"), "rolled again in part"),
    ],
)
def test_a_changed_save_is_replaced_only_by_force(run, change, reason):
    run(*ROLL)
    fresh = SAVE.read_bytes()
    change(run)
    before = files_in("output")
    refusal = run(*ROLL)
    assert refusal.exit_code == 1
    assert all(words in refusal.stderr for words in (reason, "--force", "circumrules render"))
    assert files_in("output") == before
    assert run(*ROLL, "--force").exit_code == 0
    assert SAVE.read_bytes() == fresh


def test_a_batch_writes_nothing_if_one_of_its_saves_was_edited(run):
    run("characters", "--count", 1, "--seed", "1-3", "--format", "json")
    edit("output/characters-1-3.json", {"party.1.name": "Oleg"})
    before = files_in("output")
    assert run(*ROLL, "--batch", 3).exit_code == 1
    assert files_in("output") == before


def test_other_tables_of_the_same_name_do_not_replace_edited_ones(run):
    run("tables", "threat", "--format", "json")
    path = edit("output/tables.json", {"tables.1.title": "Mine"})
    assert run("tables", "reward", "--format", "json").exit_code == 1
    assert run("tables", "reward", "--format", "json", "--seed", "b").exit_code == 0
    assert "Mine" in path.read_text("utf-8")


def test_an_edit_made_while_the_pages_are_laid_out_is_kept(run, monkeypatch):
    run(*ROLL)

    def edit_meanwhile(*_):
        edit(SAVE, {"party.1.name": "Oleg"})

    monkeypatch.setattr(publishing, "warn", edit_meanwhile)
    assert run(*ROLL).exit_code == 1
    assert "Oleg" in SAVE.read_text("utf-8")


def test_an_edited_save_is_still_guarded_after_it_is_sent_to_standard_output(run):
    run(*ROLL)
    edit(SAVE, {"party.1.name": "Oleg"})
    SAVE.write_bytes(run("render", SAVE, "--format", "json", "--out", "-").stdout_bytes)
    assert run(*ROLL).exit_code == 1


def test_render_never_writes_the_save(run):
    run(*ROLL)
    edited = edit(SAVE, {"party.1.name": "Oleg"}).read_bytes()
    assert run("render", SAVE, "--format", "md,json").exit_code == 0
    assert run("render", SAVE, "--format", "json").exit_code == 2
    assert SAVE.read_bytes() == edited


@pytest.mark.parametrize("meanwhile", ["edit", "reroll"])
def test_a_reroll_writes_nothing_if_its_save_changed_while_it_printed(run, monkeypatch, meanwhile):
    run(*ROLL)
    left = {}

    def change(*_):
        monkeypatch.setattr(publishing, "warn", list)
        if meanwhile == "edit":
            edit(SAVE, {"party.1.name": "Oleg"})
        else:
            assert run("reroll", SAVE, "party/1", "--seed", "other", "--format", "md").exit_code == 0
        left.update(files_in("output"))

    monkeypatch.setattr(publishing, "warn", change)
    refusal = run("reroll", SAVE, "party/1", "--format", "md,html")
    assert refusal.exit_code == 1
    assert "was changed meanwhile" in refusal.stderr
    assert files_in("output") == left


def test_a_reroll_waits_for_a_lock_and_then_sees_what_its_holder_wrote(run, monkeypatch):
    run(*ROLL)
    (lock := SAVE.with_name(f".{SAVE.name}.lock")).touch()

    def holder_finishes(_):
        edit(SAVE, {"party.1.name": "Oleg"})
        lock.unlink()

    monkeypatch.setattr("time.sleep", holder_finishes)
    assert run("reroll", SAVE, "party/1", "--format", "md").exit_code == 1
    assert "Oleg" in SAVE.read_text("utf-8")


def test_a_killed_rerolls_lock_is_taken_over(run, monkeypatch):
    run(*ROLL)
    (lock := SAVE.with_name(f".{SAVE.name}.lock")).touch()
    monkeypatch.setattr("circumrules.files._LOCK_SECONDS", 0)
    assert run("reroll", SAVE, "party/1", "--format", "md").exit_code == 0
    assert not lock.exists()
