import subprocess
import sys

import pytest


@pytest.fixture
def served(browser, tmp_path):
    """A project's one page, and the address at which `serve` shows it."""
    (tmp_path / "circumrules.toml").touch()
    page = tmp_path / "content/pages/inn.md"
    page.parent.mkdir(parents=True)
    page.write_text("# Inn\n\n[Cellar](cellar.md)")
    command = [sys.executable, "-m", "circumrules", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, encoding="utf-8") as server:
        yield page, server.stdout.readline().strip() + "en/inn.html"
        server.terminate()


def test_serve_shows_errors_outlives_them_and_reloads_the_page(served, visit):
    file, url = served
    page = visit(url, expect_errors=True)
    assert url.startswith("http://127.0.0.1:")
    assert "inn.md, line 3" in page.inner_text("[role=alert]")

    file.write_text("# Inn\n\n| d2 | Guest |\n|---|---|\n| 1-2 | A monk |")
    page.click("text=A monk")
    assert "A monk" in page.inner_text(".roller output")

    (file.parents[2] / "circumrules.toml").write_text('title = "Crow Club"')
    page.wait_for_selector(".brand[aria-label='Crow Club']")

    file.write_text("# Inn\n\n::table guests")
    assert 'no table called "guests"' in page.inner_text("[role=alert]")
    assert "A monk" in page.inner_text("article")
