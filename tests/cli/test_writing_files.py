import errno
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from circumrules.errors import OutputError
from circumrules.files import File, safe_name, write_files
from tests.saved import files_in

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
