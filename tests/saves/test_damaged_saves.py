import pytest

import circumrules
from circumrules.errors import InputError
from tests.saved import REMOVED, edit, read, sample

CHARACTERS, PACKET = "characters-casters", "packet-one-shot"
MARK = "find me"


def problem_in(path):
    with pytest.raises(InputError) as caught:
        circumrules.open_save(path)
    assert caught.value.problems[0].file == str(path)
    return caught.value.problems[0]


@pytest.mark.parametrize(
    ("name", "field", "value", "cause"),
    [
        (CHARACTERS, "party.2.level", "4", "must be a whole number"),
        (CHARACTERS, "party.2.level", True, "must be a whole number"),
        (CHARACTERS, "party.2.health", -3, "at least 1"),
        (CHARACTERS, "party.2.health", 10**6, "at most 999"),
        (CHARACTERS, "party.2.ac", 10**30, "ordinary number"),
        (CHARACTERS, "party.2.ac", float("nan"), "not NaN"),
        (CHARACTERS, "party.2.race", "humna", 'Did you mean "human"?'),
        (CHARACTERS, "party.2.note", "half \ud83d a face", "cannot be printed"),
        (CHARACTERS, "party.2.note", "\0", "cannot be printed"),
        (CHARACTERS, "party.2.gear.1.count", 10**9, "at most 999"),
        (CHARACTERS, "party.2.gear.1.picks", {"armour": "tin"}, 'no "tin"'),
        (CHARACTERS, "kind", "charcters", 'Did you mean "characters"?'),
        (CHARACTERS, "format", "1", "whole number"),
        (CHARACTERS, "format", 2, "upgrade Circumrules"),
        (PACKET, "party", [], "at least 1"),
        (PACKET, "dungeon.stocking.2.threat", 13, "goes up to 12"),
        (PACKET, "dungeon.stocking.2.reward_die", 20, "goes up to 12"),
        (PACKET, "dungeon.rooms.2.outline.1.1", 10**9, "at most 5000"),
        (PACKET, "dungeon.rooms.2.fixtures.1.size.1", 10**9, "at most 200"),
    ],
)
def test_a_bad_value_is_named_with_its_line(name, field, value, cause, tmp_path):
    marked = edit(sample(name), {field: MARK}, tmp_path / "marked.json").read_text("utf-8")
    problem = problem_in(edit(sample(name), {field: value}, tmp_path / "bad.json"))
    assert f'"{field}"' in problem.cause
    assert cause in problem.cause
    assert problem.line == marked[: marked.index(MARK)].count("\n") + 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"party.1.level": REMOVED}, '"party.1.level" is missing'),
        ({"party.1.helth": 9}, 'Did you mean "health"?'),
        ({"party.1.\udc00": 9}, "cannot be printed"),
        ({"party.1.note": "x" * 100_001}, "longer than the limit"),
        ({"format": REMOVED}, "not a Circumrules save"),
        ({"content": []}, '"content" must be a group of keys'),
        ({"dungeon.rooms.2.exits": []}, 'at least one of "exits"'),
        ({"dungeon.rooms.2.exits.1": REMOVED}, "no exit back"),
        ({"dungeon.rooms.2.outline": [[1, 1], [1, 1], [2, 2]]}, "the same point"),
        ({"dungeon.rooms.2.camp": "first"}, "no room is the story’s own"),
        ({"dungeon.story.prize_room": 99}, "names room 99"),
        ({"dungeon.rooms.2.exits.1.key_in": 7}, '"key_in" in room 2 names room 7'),
        ({"dungeon.rooms.2.outline.1.1": 900}, '"outline" or "exits" of room 2'),
        ({"dungeon.story.inscriptions.1.room": 7}, '"inscriptions" names room 7'),
        ({"dungeon.story.rumours.1.id": "gossip"}, 'rumours": "gossip" is not in'),
    ],
)
def test_a_bad_shape_is_explained(change, cause, tmp_path):
    problem = problem_in(edit(sample(PACKET), change, tmp_path / "bad.json"))
    assert cause in problem.cause
    assert problem.line
    assert str(problem).encode()


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "ends too soon"),
        ('{\n"format": 1,\n"kind": ', 3, "ends too soon"),
        ('{\n"format": 1\n"kind": "screen"}', 3, "missing or extra comma"),
        ('{\n"kind": “screen”}', 2, "straight double quotes"),
        ('{\n"seed": "two\nlines"}', 2, r"is written \n"),
        ('{\n"seed": "C:\\games"}', 2, "backslash"),
        ('{"options": {\n"a": "\\ud83d\\ude00",\n"a": 2}}', 3, '"options.a" is given twice'),
        ("[]", 1, "not a Circumrules save"),
        ('{"format": 1, "a": ' + "[" * 50 + "]" * 50 + "}", 1, "nested too deep"),
        ("[" * 100_000, None, "nested too deep"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_broken_json(text, line, cause, tmp_path):
    (path := tmp_path / "bad.json").write_text(text, "utf-8")
    problem = problem_in(path)
    assert problem.line == line
    assert cause in problem.cause


def test_blank_sheets_are_limited_as_the_command_limits_them(tmp_path):
    path = edit(sample("characters-blank"), {"options.count": 10**9}, tmp_path / "bad.json")
    assert '"options.count" must be from 1 to 1,000' in problem_in(path).cause


def test_every_fault_is_reported_at_once(tmp_path):
    path = edit(sample(CHARACTERS), {"party.1.level": 0, "party.2.class": "cleric"}, tmp_path / "bad.json")
    with pytest.raises(InputError) as caught:
        circumrules.open_save(path)
    assert len(caught.value.problems) == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_and_windows_line_ends_change_nothing(encoding, tmp_path):
    (path := tmp_path / "notepad.json").write_text(
        sample(CHARACTERS).read_text("utf-8"), encoding, newline="\r\n"
    )
    assert circumrules.open_save(path) == circumrules.open_save(sample(CHARACTERS))


def fields_of(value, path=""):
    """Every field, in the first item of each list."""
    if isinstance(value, list):
        value = dict(enumerate(value[:1], 1))
    for key, each in value.items() if isinstance(value, dict) else ():
        yield f"{path}{key}", each
        yield from fields_of(each, f"{path}{key}.")


@pytest.mark.parametrize("name", [CHARACTERS, "tables"])
def test_any_field_may_be_spoilt_without_a_traceback(name, tmp_path):
    refused = 0
    for field, value in fields_of(read(sample(name))):
        for spoilt in (REMOVED, {int: -(10**9), str: "zzz", list: []}.get(type(value), "zzz")):
            path = edit(sample(name), {field: spoilt}, tmp_path / "spoilt.json")
            try:
                result = circumrules.open_save(path)
            except InputError as error:
                assert all(problem.line for problem in error.problems), field
                refused += 1
            else:
                assert circumrules.render(result, tmp_path, formats=["html"]), field
    assert refused


@pytest.mark.parametrize("command", [["render"], ["export", "uvtt"]])
def test_a_missing_save(run, command):
    result = run(*command, "nowhere.json")
    assert (result.exit_code, result.stderr) == (1, "nowhere.json: there is no such file.\n")
