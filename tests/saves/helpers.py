"""Printing a save, and reading the page."""

from pathlib import Path

from bs4 import BeautifulSoup


def text_of(html):
    return " ".join(BeautifulSoup(html, "html.parser").body.get_text(" ").split())


def printed(run, path, *options):
    """The text of the first document, and the warnings."""
    result = run("render", path, "--format", "html", *options)
    assert result.exit_code == 0, result.stderr
    return text_of(Path(result.stdout.splitlines()[0]).read_text("utf-8")), result.stderr
