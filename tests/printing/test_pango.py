"""Without Pango: what is said of it, which browser is found, and what follows if that fails."""

import os
import sys
from pathlib import Path

import pytest

from circumrules.printing import pango
from circumrules.printing.browser import finding, running
from tests.saved import files_in

ONE = ("characters", "--count", 1, "--level", 1, "--class", "thief", "--seed", 1)
THE_REST = {"characters-1.html", "characters-1.json"}
NO_LIBRARY = OSError("cannot load library 'libgobject-2.0-0'.  Additionally, find_library() did not manage")


def installed(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(0o755)
    return path


@pytest.fixture
def fake_browser(tmp_path, monkeypatch):
    """A program that stands in for the browser. Its Python is given `pdf`, the path to print to."""

    def install(code):
        script = tmp_path / "browser.py"
        script.write_text(
            "import os, pathlib, sys, time\n"
            "pdf, = (pathlib.Path(a.partition('=')[2]) for a in sys.argv if a.startswith('--print-to-pdf'))\n"
            f"pathlib.Path({str(tmp_path / 'folder')!r}).write_bytes(bytes(pdf.parent))\n{code}",
            "utf-8",
        )
        monkeypatch.setattr(running, "_FLAGS", (str(script), *running._FLAGS))
        monkeypatch.setenv("CIRCUMRULES_BROWSER", sys.executable)

    return install


def test_with_no_browser_either_the_rest_is_written(run, without_pango, monkeypatch):
    monkeypatch.setattr(finding, "_places", lambda *_: ())
    ran = run(*ONE)
    assert (ran.exit_code, ran.stderr.count("\n")) == (1, 1)
    assert "Pango is not installed, and no Edge, Chrome or Chromium was found. To install" in ran.stderr
    assert set(files_in("output")) == THE_REST


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("sys.exit('[1:ERROR:a.cc] No usable sandbox!')", "code 1 before it had printed, saying: No usable"),
        ("pdf.write_bytes(b'%PDF-1.4 half'); time.sleep(60)", "had printed nothing after 3 seconds"),
        ("pdf.write_bytes(b'%PDF-1.4 nonsense %%EOF')", "printed a damaged PDF"),
    ],
)
def test_a_browser_that_fails_or_hangs_leaves_no_pdf(
    run, without_pango, fake_browser, monkeypatch, code, said
):
    fake_browser(code)
    monkeypatch.setattr(running, "_SECONDS", 3 if "sleep" in code else 60)
    monkeypatch.setattr(running, "_SECONDS_PER_MEGABYTE", 0)
    ran = run(*ONE)
    assert (ran.exit_code, ran.stderr.count("\n")) == (1, 1)
    assert said in ran.stderr
    assert "To install Pango" in ran.stderr
    assert set(files_in("output")) == THE_REST
    assert not Path(os.fsdecode(Path("folder").read_bytes())).exists()


def test_a_browser_that_is_not_where_it_was_said_to_be(run, without_pango, monkeypatch):
    monkeypatch.setenv("CIRCUMRULES_BROWSER", "no-such-browser")
    ran = run(*ONE)
    assert ran.exit_code == 1
    assert "no-such-browser) did not start" in ran.stderr


def test_a_browser_that_stays_on_after_printing_is_not_waited_for(fake_browser):
    fake_browser("pdf.write_bytes(b'%PDF %%EOF\\n'); time.sleep(600)")
    (browser,) = finding.installed_browsers()
    assert running.print_page(browser, "") == b"%PDF %%EOF\n"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no root")
@pytest.mark.parametrize("user", [0, 1000])
def test_only_root_goes_without_the_sandbox(fake_browser, monkeypatch, user):
    fake_browser("pdf.write_text(' '.join(sys.argv) + '%%EOF', 'utf-8')")
    monkeypatch.setattr(os, "geteuid", lambda: user)
    (browser,) = finding.installed_browsers()
    assert (b"--no-sandbox" in running.print_page(browser, "")) == (user == 0)


def test_browsers_are_found_in_windows_folders(tmp_path, monkeypatch):
    monkeypatch.delenv("CIRCUMRULES_BROWSER", raising=False)
    for name in ("ProgramFiles", "ProgramFiles(x86)", "ProgramW6432", "LocalAppData"):
        monkeypatch.setenv(name, str(tmp_path / name))
    chrome = installed(tmp_path / "LocalAppData/Google/Chrome/Application/chrome.exe")
    edge = installed(tmp_path / "ProgramFiles(x86)/Microsoft/Edge/Application/msedge.exe")
    assert finding.installed_browsers("win32") == [("Google Chrome", chrome), ("Microsoft Edge", edge)]


def test_a_browser_is_found_among_a_mac_users_own_applications(tmp_path, monkeypatch):
    monkeypatch.delenv("CIRCUMRULES_BROWSER", raising=False)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    chromium = installed(tmp_path / "Applications/Chromium.app/Contents/MacOS/Chromium")
    assert ("Chromium", chromium) in finding.installed_browsers("darwin")


@pytest.mark.parametrize(
    ("system", "advice"), [("darwin", "brew install pango"), ("win32", "mingw-w64-ucrt-x86_64-pango")]
)
def test_a_pango_that_is_absent_or_damaged(tmp_path, monkeypatch, system, advice):
    library = tmp_path / "libpango.dll"
    monkeypatch.setitem(pango._FILES, system, [str(library)])
    absent = pango.diagnosis(NO_LIBRARY, system)
    library.write_bytes(b"not a library")
    damaged = pango.diagnosis(NO_LIBRARY, system)
    assert absent.cause == "Pango is not installed"
    assert damaged.cause.startswith("Pango is installed but did not load (")
    assert "gobject" not in damaged.cause
    assert advice in absent.cure and advice in damaged.cure


@pytest.mark.parametrize(
    ("system", "cure"),
    [("darwin", "export DYLD_FALLBACK_LIBRARY_PATH={}"), ("win32", "remove the environment variable WEASY")],
)
def test_a_sound_pango_that_python_does_not_see(tmp_path, monkeypatch, system, cure):
    monkeypatch.setitem(pango._FILES, system, [str(installed(tmp_path / "libpango"))])
    monkeypatch.setattr(pango, "_fault_in_loading", lambda _: None)
    monkeypatch.setenv("WEASYPRINT_DLL_DIRECTORIES", r"C:\msys64\mingw64\bin")
    assert cure.format(tmp_path) in pango.diagnosis(NO_LIBRARY, system).cure


@pytest.mark.parametrize(
    ("fault", "failure", "cause"),
    [
        ("libpangoft2-1.0.so.0: cannot open shared object file", NO_LIBRARY, "Pango is not installed"),
        ("libthai.so.0: cannot open shared object file", NO_LIBRARY, "did not load (libthai.so.0: cannot"),
        (None, ImportError("No module named 'cffi'"), "WeasyPrint is installed but did not load (No module"),
    ],
)
def test_the_real_cause_on_linux(monkeypatch, fault, failure, cause):
    monkeypatch.setattr(pango, "_fault_in_loading", lambda _: fault)
    assert cause in str(pango.diagnosis(failure, "linux"))
