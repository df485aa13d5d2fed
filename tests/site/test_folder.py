"""Writing the site: its own files are replaced and cleared away, and no others."""

from pathlib import Path

import pytest

from circumrules.errors import OutputError
from circumrules.files import File
from circumrules.site.folder import MANIFEST, write_site


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_rebuild_removes_its_own_stale_files_and_no_others(tmp_path):
    write_site(tmp_path, [File("en/a.html", b"1"), File("en/old.html", b"1"), File("images/ю.png", b"1")])
    (tmp_path / "en/notes.txt").write_bytes(b"mine")
    write_site(tmp_path, [File("en/a.html", b"2")])
    assert contents(tmp_path) == {"en/a.html": b"2", "en/notes.txt": b"mine"}
    assert not (tmp_path / "images").exists()


def test_a_file_that_it_did_not_write_is_not_replaced(tmp_path):
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(OutputError, match="did not make"):
        write_site(tmp_path, [File("a.html", b"1"), File("index.html", b"1")])
    assert contents(tmp_path) == {"index.html": b"mine"}


@pytest.mark.usefixtures("links_allowed")
def test_neither_its_list_nor_a_link_leads_it_out_of_the_folder(tmp_path):
    site, outside = tmp_path / "site", tmp_path / "outside"
    for folder in (site, outside):
        folder.mkdir()
    (outside / "diary").write_bytes(b"mine")
    (site / "en").symlink_to(outside)
    (site / MANIFEST).write_text(f"../outside/diary\nen/diary\n{outside / 'diary'}\n")
    write_site(site, [File("a.html", b"1")])
    with pytest.raises(OutputError):
        write_site(site, [File("en/a.html", b"1")])
    assert contents(outside) == {"diary": b"mine"}


def test_a_failed_build_leaves_the_last_good_site(run, project, tmp_path):
    root = project({"content/pages/inn.md": "# Inn"}).project.root
    built = run("build", "--format", "html", "--project", root)
    before = contents(tmp_path / "output/site")
    assert built.stdout == f"{Path('output/site/index.html')}\n"
    assert "en/inn.html" in before and not any(name.endswith(".pdf") for name in before)

    project({"content/pages/inn.md": "# Tavern\n\n[Cellar](cellar.md)"})
    failed = run("build", "--format", "html", "--project", root)
    assert failed.exit_code == 1
    assert "content/pages/inn.md, line 3" in failed.stderr
    assert contents(tmp_path / "output/site") == before
