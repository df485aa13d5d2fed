import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from circumrules.errors import OutputError
from circumrules.files import File, not_a_device, safe_name, write_files
from circumrules.site.folder import write_site
from tests.saved import edit, files_in, read

OLD = {"a.pdf": b"old pages", "a.json": b"old save"}
NEW = [File("a.pdf", b"new pages"), File("a.json", b"new save")]


@pytest.fixture
def folder(tmp_path):
    write_files(tmp_path, map(File._make, OLD.items()))
    return tmp_path


def fail_half_way_through_the_save(monkeypatch, error):
    write = Path.write_bytes

    def write_half(path, data):
        if write(path, data[:4] if b"save" in data else data) < len(data):
            raise error

    monkeypatch.setattr(Path, "write_bytes", write_half)


def test_an_interrupted_write_leaves_the_old_files_whole(folder, monkeypatch):
    fail_half_way_through_the_save(monkeypatch, KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        write_files(folder, NEW)
    assert files_in(folder) == OLD


def test_a_full_disk_leaves_the_old_files_whole(folder, monkeypatch):
    fail_half_way_through_the_save(monkeypatch, OSError(errno.ENOSPC, "No space left on device"))
    with pytest.raises(OutputError, match=r"a\.json: the disk is full"):
        write_files(folder, NEW)
    assert files_in(folder) == OLD


def test_a_pdf_locked_by_its_viewer(folder, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(OutputError, match=r"a\.pdf: it is open in another program"):
        write_files(folder, NEW)
    assert files_in(folder) == OLD


@pytest.mark.parametrize("step", ["open", "replace", "touch"])
def test_on_windows_a_file_that_is_held_for_a_moment_is_waited_for(run, monkeypatch, step):
    save = run("characters", "--count", 1, "--seed", 1, "--format", "json").stdout.strip()
    usual, denials = getattr(Path, step), [PermissionError(errno.EACCES, "Access is denied")] * 3

    def held(path, *arguments, **options):
        if denials and path.parent.name == "output":
            raise denials.pop()
        return usual(path, *arguments, **options)

    monkeypatch.setattr("circumrules.files._BUSY_SECONDS", 60)
    monkeypatch.setattr(Path, step, held)
    assert (run("reroll", save, "party/1", "--format", "json").exit_code, denials) == (0, [])
    assert read(save)["rerolled"] == ["party/1"]


@pytest.mark.parametrize("code", [errno.EACCES, errno.EROFS])
def test_a_read_only_folder_is_not_blamed_on_a_viewer(folder, monkeypatch, code):
    fail_half_way_through_the_save(monkeypatch, OSError(code, "Refused"))
    monkeypatch.setattr("os.access", lambda path, _: path != folder)
    with pytest.raises(OutputError, match="the folder is read-only"):
        write_files(folder, NEW)


def test_a_file_in_the_place_of_the_folder(run):
    Path("taken").touch()
    result = run("screen", "--format", "json", "--out", "taken/deeper")
    assert result.exit_code == 1
    assert "a file stands where a folder is needed" in result.stderr


@given(st.text(min_size=1), st.text(min_size=1))
def test_any_text_makes_a_safe_name_of_its_own(one, other):
    assert not set(safe_name(one)) & set('/\\:*?"<>|. \0\n')
    assert (safe_name(one) == safe_name(other)) == (one == other)


@pytest.mark.parametrize("seed", ["../../up", "C:\\x", "Храм мёртвых", "-", "𝔘" * 200])
def test_an_awkward_seed_stays_in_its_folder(run, seed):
    result = run("characters", "--count", 1, f"--seed={seed}", "--format", "json", "--out", "моя игра/1")
    (path,) = map(Path, result.stdout.splitlines())
    assert path.parent == Path("моя игра/1")
    assert (
        run("render", path, "--format", "html", "--lang", "ru", "--paper", "letter", "--duplex").exit_code
        == 0
    )


@pytest.mark.parametrize("ignores_case", [False, True])
def test_seeds_that_differ_in_case_keep_their_own_files(run, monkeypatch, ignores_case):
    def exists(path, **_):
        return os.path.isdir(path.parent) and path.name.lower() in map(str.lower, os.listdir(path.parent))  # noqa: PTH112, PTH208

    def roll(seed):
        done = run("characters", "--count", 1, "--seed", seed, "--format", "md,json")
        return done.stdout.splitlines()

    if ignores_case:
        monkeypatch.setattr(Path, "exists", exists)
    first, second = roll("temple"), roll("Temple")
    assert Path(first[-1]).name == "characters-temple.json"
    assert [read(paths[-1])["seed"] for paths in (first, second)] == ["temple", "Temple"]
    if ignores_case:
        assert len({name.lower() for name in first + second}) == 4
    assert roll("Temple") == second
    assert run("render", second[-1], "--format", "md").stdout.splitlines() == second[:1]
    edit(second[-1], {"party.1.name": "Oleg"})
    assert (roll("Temple"), roll("temple")) == ([], first)


@pytest.mark.parametrize("name", ["con", "PRN", "Aux", "nul", "com1", "LPT9", "com²"])
def test_a_name_that_windows_reserves_gains_a_mark(name):
    assert not_a_device(name).startswith(f"{name}-")
    assert not_a_device(f"{name}x") == f"{name}x"


def test_a_table_called_con_is_exported_under_another_name(run):
    Path("con!.csv").write_text("d2,Result\n1,Yes\n2,No\n")
    (path,) = run("export", "foundry", "con!.csv").stdout.splitlines()
    assert Path(path).name.startswith("con-")


def test_only_old_temporary_files_are_cleared_away(folder):
    old, in_use, theirs = (folder / name for name in (f".{'a' * 16}.part", f".{'b' * 16}.part", ".my.part"))
    for path in (old, in_use, theirs):
        path.touch()
    for path in (old, theirs):
        os.utime(path, (0, 0))
    write_files(folder, NEW)
    assert [path.exists() for path in (old, in_use, theirs)] == [False, True, True]


def test_a_build_clears_away_what_a_killed_one_left(tmp_path):
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / f".{'a' * 16}.part").touch()
    write_site(tmp_path, [File("index.html", b"")])
    assert not list(tmp_path.rglob("*.part"))


@pytest.mark.parametrize(
    "arguments",
    [
        ["-m", "circumrules", "characters", "--count", "1", "--format", "pdf"],
        ["-c", "import circumrules as c; c.render(c.roll_characters(1, count=1), formats=['pdf'])"],
    ],
)
def test_making_a_pdf_leaves_nothing_in_the_temp_directory(tmp_path, arguments):
    (temp := tmp_path / "temp").mkdir()
    subprocess.run(
        [sys.executable, *arguments], cwd=tmp_path, env=os.environ | {"TMPDIR": str(temp)}, check=True
    )
    assert list(tmp_path.glob("output/*.pdf"))
    assert not list(temp.iterdir())
