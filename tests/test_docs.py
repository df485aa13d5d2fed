"""The manual's commands work, and its links lead somewhere."""

import re
import shlex

import pytest

from tests.manual import DOCS, ROOT, code_blocks

PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]


def commands_in(page):
    blocks = code_blocks(page.read_text("utf-8"), "sh")
    lines = (shlex.split(line, comments=True) for block in blocks for line in block.splitlines())
    return [line[1:] for line in lines if line[:1] == ["circumrules"]]


@pytest.mark.parametrize("page", [page for page in PAGES if commands_in(page)], ids=lambda page: page.name)
def test_the_commands_run_in_order_from_an_empty_folder(page, run):
    for command in commands_in(page):
        result = run(*command)
        assert result.exit_code == 0, f"{shlex.join(command)}: {result.output}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
