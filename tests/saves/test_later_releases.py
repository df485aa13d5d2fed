"""Each test makes a save or a project, then changes the built-in content as a later release might."""

import json
import re
import shutil
from pathlib import Path

import pytest
import yaml

import circumrules
from circumrules.errors import InputError
from circumrules.loading import built_in, releases
from circumrules.loading.content import forget_built_in, load_content
from circumrules.loading.project.sections import SECTIONS, is_pool
from circumrules.loading.validation import keys_beside
from circumrules.rules.rulebook import Rulebook
from circumrules.saves import reading, replacing, writing
from circumrules.saves.reading import content_of, open_save
from circumrules.version import __version__
from tests.projects import write_goblin_mine, write_project
from tests.saved import REMOVED, copy, edit, read, sample
from tests.saves.list_ids import built_in_keys, list_ids

NEW_ID = "test-goblin"
OUR_MONSTER = {"hit_dice": 3, "ac": 2, "attacks": ["1d8"], "drains": 1, "undead": True}
THEIR_MONSTER = f"{NEW_ID}: {{name: mine goblin, hit_dice: 1, ac: 7, attacks: [1d6]}}"


def forget():
    forget_built_in()
    for remembered in (releases.listed_releases, releases.released_keys, releases.changes_since):
        remembered.cache_clear()


class Later:
    """A copy of the built-in content, to be changed. `*` in a file's name is each language."""

    def __init__(self, folder):
        self.folder = folder

    def change(self, name, how):
        for file in {self.folder / name.replace("*", language) for language in ("en", "ru")}:
            loader = yaml.CBaseLoader if "*" in name else yaml.CSafeLoader
            data = (yaml.load(file.read_text("utf-8"), loader) if file.exists() else None) or {}
            how(data)
            file.write_text(yaml.dump(data, Dumper=yaml.CSafeDumper, sort_keys=False), "utf-8")
        forget()

    def add(self, name, entries):
        self.change(name, lambda data: data.update(entries))

    def replace_text(self, name, old, new):
        for file in self.folder.glob(name):
            file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
        forget()

    def note(self, changes):
        self.add("releases/changes.yaml", {"9.0.0": changes})

    def add_monster(self):
        self.add("rules/monsters.yaml", {NEW_ID: OUR_MONSTER})
        self.add("*/monsters.yaml", {NEW_ID: {"name": "our goblin", "plural": "ours", "text": "Drains."}})
        self.add("*/rooms/doings.yaml", {NEW_ID: {"feast": "They feast."}})


@pytest.fixture
def later(tmp_path, monkeypatch):
    folder = shutil.copytree(built_in.CONTENT, tmp_path / "later" / "content")
    monkeypatch.setattr(built_in, "CONTENT", folder)
    monkeypatch.setattr(releases, "FOLDER", folder / "releases")
    yield Later(folder)
    monkeypatch.undo()
    forget()


@pytest.fixture
def old_save(run):
    """A save with a project's content, as the first release wrote it."""

    def make(files):
        made = run("screen", "--project", write_project(Path("mine"), files), "--format", "json")
        assert made.exit_code == 0, made.stderr
        return edit("output/screen.json", {"release": REMOVED})

    return make


def lost_keys():
    """A rule's field may go from one entry, as long as a project may still give it."""
    lost = releases.released_keys(releases.listed_releases()[-1]) - built_in_keys()
    fields = {key for key in lost if key[0] == "rules" and key[-1] in keys_beside(Rulebook, key[1:])}
    return lost - fields


def test_every_released_key_still_exists_or_is_in_the_changes():
    assert not lost_keys(), "Put these back, or list them in content/releases/changes.yaml."


def test_no_id_that_a_save_can_name_is_retired():
    """Rename it to the entry or phrase that takes its place."""
    for key, new in releases.changes_since(releases.FIRST_RELEASE):
        group = tuple(key.split(".")[1:-1])
        assert new or not (is_pool(group) or any(group == section.rules for section in SECTIONS)), key


def test_a_renamed_phrase_is_noticed_and_then_mapped(later, run):
    save = copy("packet-one-shot")
    before = open_save(save)
    room, story = before.dungeon.rooms[1], before.dungeon.story
    later.change("*/rooms/purposes.yaml", lambda rooms: rename(rooms[room.purpose]["scenes"], room.scene))
    later.change(f"*/stories/{story.id}.yaml", lambda words: rename(words["falls"], story.fall))
    scene = f"wording.rooms.purposes.{room.purpose}.scenes.{room.scene}"
    assert tuple(scene.split(".")) in lost_keys()
    assert run("render", save, "--format", "md").exit_code == 1

    later.note({scene: "anew", f"wording.stories.{story.id}.falls.{story.fall}": "anew"})
    assert not lost_keys()
    after = open_save(save)
    assert (after.dungeon.rooms[1].scene, after.dungeon.story.fall, after.edited) == ("anew", "anew", False)
    assert "falls.anew.rumour" in [rumour.id for rumour in after.dungeon.story.rumours]
    assert run("render", save, "--format", "md").exit_code == 0


def rename(group, key):
    group["anew"] = group.pop(key)


def test_a_renamed_entry_is_mapped_in_a_project_and_in_its_save(later, old_save):
    save = old_save({"monsters": "wraith: {ac: 0, name: shade}", "stocking": "chamber: [wraith]"})
    later.replace_text("**/*.yaml", "wraith", "phantom")
    later.note({"rules|wording.monsters.wraith": "phantom"})
    for content in (load_content(Path("mine")), content_of(open_save(save))):
        assert (content.book.monsters["phantom"].ac, content.book.monsters["phantom"].drains) == (0, 1)
        assert list(content.book.stocking.chamber) == ["phantom"]
        assert content.wording("en").say("monsters.phantom") == "shade"


def test_a_referees_monster_stays_whole_when_we_take_its_id(later, old_save):
    save = old_save({"monsters": THEIR_MONSTER})
    theirs = load_content(Path("mine")).book.monsters[NEW_ID]
    later.add_monster()
    saved_again = circumrules.save(open_save(save), "again")
    for content in (
        *(content_of(open_save(each)) for each in (save, saved_again)),
        load_content(Path("mine")),
    ):
        assert content.book.monsters[NEW_ID] == theirs
        for words in map(content.wording, ("en", "ru")):
            assert words.entry(f"monsters.{NEW_ID}") == {"name": "mine goblin"}
            assert not words.has(f"rooms.doings.{NEW_ID}")


@pytest.mark.parametrize(
    "change",
    ["{ac: 9}", "{ac: 9, name: imp}", "{replace_all: false, name: imp, hit_dice: 1, ac: 9, attacks: [1]}"],
)
def test_a_project_may_change_an_entry_of_a_later_release(later, run, monkeypatch, change):
    later.add_monster()
    monkeypatch.setattr(writing, "__version__", "9.0.0")
    project = write_project(Path("mine"), {"monsters": f"{NEW_ID}: {change}"})
    run("screen", "--project", project, "--format", "json")
    for content in (load_content(project), content_of(open_save(Path("output/screen.json")))):
        assert (content.book.monsters[NEW_ID].ac, content.book.monsters[NEW_ID].drains) == (9, 1)


def test_a_listed_release_knows_its_own_ids(later, old_save):
    later.add_monster()
    list_ids("9.0.0")
    forget()
    assert ("rules", "monsters", NEW_ID) in releases.released_keys("9.0.0") - releases.released_keys()
    save = edit(old_save({"monsters": f"{NEW_ID}: {{ac: 9}}"}), {"release": "9.0.0"})
    assert content_of(open_save(save)).book.monsters[NEW_ID].drains == 1


def test_a_referees_room_story_and_phrase_stay_whole(later, old_save):
    files = {
        "rooms": "test-loft: {name: Loft, text: Hay.}",
        "stories": "test-tale: {name: My tale}",
        "content/en/rooms/locks.yaml": "test-bolt: "
        + json.dumps(load_content().wording("en").entry("rooms.locks").copy().popitem()[1]),
    }
    save = old_save(files)

    def seen(content):
        keys = ("rooms.purposes.test-loft", "stories.test-tale", "rooms.locks.test-bolt")
        return (
            content.book.rooms["test-loft"],
            content.book.stories["test-tale"],
            [*map(content.wording("ru").entry, keys)],
        )

    before = seen(load_content(Path("mine")))
    later.add("rules/rooms.yaml", {"test-loft": {"place": "finale"}})
    later.change("*/rooms/purposes.yaml", lambda rooms: rooms.update({"test-loft": rooms["porch"]}))
    later.change("*/rooms/locks.yaml", lambda locks: locks.update({"test-bolt": next(iter(locks.values()))}))
    for file in later.folder.glob("*/stories/salt-mother.yaml"):
        shutil.copy(file, file.with_stem("test-tale"))
    forget()
    assert seen(content_of(open_save(save))) == before
    assert seen(load_content(Path("mine"))) == before


def test_a_save_opens_when_we_list_what_its_project_removed(later, old_save):
    files = {"monsters": "spectre: null", "stocking": "bosses: [vampire]"}
    save = old_save(files)
    later.replace_text("rules/stocking.yaml", "chamber: [skeleton,", "chamber: [spectre, skeleton,")
    book = content_of(open_save(save)).book
    assert "spectre" not in book.monsters
    assert list(book.stocking.chamber) == ["skeleton", "zombie", "ghoul", "wight", "wraith", "mummy"]


def test_a_later_entry_forgets_what_a_project_removed(later, old_save):
    save = old_save({"classes": "ranger: null", "races": "kenku: {classes: [thief]}"})
    later.add("rules/races.yaml", {"test-elf": {"classes": ["ranger", "thief"]}})
    later.add("*/races.yaml", {"test-elf": {"name": "elf"}})
    for content in (load_content(Path("mine")), content_of(open_save(save))):
        assert list(content.book.races["test-elf"].classes) == ["thief"]


def test_replaced_sections_outlast_new_rooms_and_new_keys(later, run):
    project = write_goblin_mine(Path("mine"))
    rooms = set(load_content(project).book.rooms)
    later.add("rules/rooms.yaml", {"test-loft": {}})
    later.change("*/rooms/purposes.yaml", lambda rooms: rooms.update({"test-loft": dict(rooms["porch"])}))
    later.change("*/rooms/purposes.yaml", lambda rooms: [each.update(motto="Hm.") for each in rooms.values()])
    assert set(load_content(project).book.rooms) == rooms
    assert run("render", sample("packet-mine"), "--format", "md").exit_code == 0


def test_replaced_wording_outlasts_new_entries_and_new_phrases(later, old_save):
    ours = load_content().wording("en")
    files = {
        f"content/en/{name}.yaml": json.dumps({"replace_all": True, **ours.entry(name)}, ensure_ascii=False)
        for name in ("monsters", "screen")
    }
    save = old_save(files)
    later.add_monster()
    later.add("*/screen.yaml", {"test_line": "New."})
    content = content_of(open_save(save))
    assert NEW_ID not in content.book.monsters
    assert [content.wording(language).say("screen.test_line") for language in ("en", "ru")] == ["New."] * 2


def test_a_retired_key_is_a_warning_that_only_the_command_line_prints(later, old_save, run, capsys, caplog):
    key = next(iter(load_content().wording("en").entry("map")))
    save = old_save(
        {"content/en/map.yaml": json.dumps({key: load_content().wording("en").entry(f"map.{key}")})}
    )
    later.change("*/map.yaml", lambda words: words.pop(key))
    with pytest.raises(InputError, match="is not a known key"):
        open_save(save)

    later.note({f"wording.map.{key}": None})
    warning = f'"en.map.{key}" is no longer used'
    for command in (["render", save], ["screen", "--project", "mine"]):
        done = run(*command, "--format", "md")
        assert (done.exit_code, done.stderr.count(warning)) == (0, 1)
    assert "content/en/map.yaml, line 1" in done.stderr
    write_project(Path("site"), {"saves/old.json": Path(save).read_text("utf-8")})
    for command in (["check"], ["build", "--format", "html"]):
        done = run(*command, "--project", "site")
        assert done.exit_code == 0, done.output
        assert re.search(f"saves/old.json, line .*{warning}", done.stderr)
    packet = edit(copy("packet-one-shot"), {"content": {"en": {"map": {key: "x"}}}})
    done = run("export", "uvtt", packet)
    assert (done.exit_code, done.stderr.count(warning)) == (0, 1)
    caplog.clear()
    circumrules.render(circumrules.open_save(save), formats=["md"])
    assert warning in caplog.text
    assert capsys.readouterr() == ("", "")


def test_a_save_records_its_release(run):
    run("screen", "--format", "json")
    assert read("output/screen.json")["release"] == __version__
    refusal = run("render", edit("output/screen.json", {"release": 2}))
    assert (refusal.exit_code, '"release" must be' in refusal.stderr) == (1, True)


def test_every_older_format_has_a_migration():
    assert list(reading.MIGRATIONS) == list(range(1, writing.FORMAT))


@pytest.mark.parametrize("edited", [False, True])
def test_a_migrated_save_is_edited_only_if_it_was(run, monkeypatch, edited):
    save = copy("screen", "output")
    if edited:
        edit(save, {"rerolled": [], "options.wounds": "revised"})
    for module in (reading, writing, replacing):
        monkeypatch.setattr(module, "FORMAT", 2)
    monkeypatch.setitem(reading.MIGRATIONS, 1, lambda data: data | {"seed": "migrated"})
    result = open_save(save)
    assert (result.seed, result.edited) == ("migrated", edited)
    again = circumrules.save(result, "output")
    assert (read(again)["format"], open_save(again).edited) == (2, edited)
    for seed in ([], ["--seed", "migrated"]):
        assert run("screen", "--format", "json", *seed).exit_code == int(edited)
