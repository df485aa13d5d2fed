import pytest

import circumrules
from tests.manual import code_blocks, manual
from tests.saved import edit, sample

GUIDE = manual("api.md")


def test_the_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = code_blocks(GUIDE, "python")
    exec("\n".join(examples), {})
    assert examples
    assert any(tmp_path.rglob("*.pdf"))


def test_every_public_name_exists_and_is_in_the_guide():
    for name in circumrules.__all__:
        assert getattr(circumrules, name)
        assert f"`{name}" in GUIDE
    assert not hasattr(circumrules, "roll_anything")


@pytest.mark.parametrize(
    ("roll", "options", "command"),
    [
        ("roll_packet", {"rooms": 5, "story": "salt-mother"}, "packet --rooms 5 --story salt-mother"),
        (
            "roll_characters",
            {"class_": "thief", "wounds": "original"},
            "characters --class thief --wounds original",
        ),
        ("roll_roster", {"type": "rivals", "levels": (2, 3)}, "roster --type rivals --level 2-3"),
        ("roll_town", {"size": "small"}, "town --size small"),
    ],
)
def test_a_function_gives_what_its_command_gives(run, roll, options, command):
    saved = circumrules.save(getattr(circumrules, roll)(42, **options))
    assert (
        saved.read_bytes()
        == run(*command.split(), "--seed", 42, "--format", "json", "--out", "-").stdout_bytes
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"count": "many"}, '"count" must be a whole number'),
        ({"race": "elf"}, 'no race "elf"'),
        ({"wounds": "mild"}, '"wounds" must be'),
        ({"project": "nowhere"}, "circumrules.toml"),
        ({"seed": ""}, "printable characters"),
        ({"seed": "\ud800"}, "printable characters"),
    ],
)
def test_a_bad_argument_raises_our_own_error(options, cause):
    with pytest.raises(circumrules.CircumrulesError, match=cause):
        circumrules.roll_characters(**options)


@pytest.mark.parametrize("options", [{"language": "de"}, {"paper": "a3"}, {"formats": ["docx"]}])
def test_render_names_the_choices(options, tmp_path):
    with pytest.raises(circumrules.CircumrulesError, match="the choices are"):
        circumrules.render(circumrules.open_save(sample("screen")), tmp_path, **options)


def test_an_edited_save_is_guarded_wherever_it_is_saved_again(tmp_path):
    fresh = circumrules.roll_characters(1, count=1)
    edited = circumrules.open_save(edit(circumrules.save(fresh, tmp_path), {"party.1.name": "Oleg"}))
    path = circumrules.save(edited, tmp_path / "elsewhere")
    with pytest.raises(circumrules.CircumrulesError, match="has been edited"):
        circumrules.save(fresh, path.parent)
    assert circumrules.open_save(circumrules.save(fresh, path.parent, force=True)) == fresh
