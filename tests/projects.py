"""Projects for tests: written from text, or straight from the code blocks of docs/projects.md."""

import re
from textwrap import dedent

from tests.manual import code_blocks, manual

GUIDE = manual("projects.md")
_FILE_AND_BLOCK = re.compile(r"`mine/([\w./-]+)`[^`]*(?:`\w+`[^`]*)*```(?:toml|yaml)\n(.*?)```", re.DOTALL)

MILL = code_blocks(manual("stories.md"), "yaml")[0]
# Project files that make a packet quick to roll, for a test that does not look at its forecast.
QUICK = {"forecast": "expeditions: 3"}


def write_project(root, files=None, settings=""):
    """A key without a folder or a dot, such as `classes`, is a file in content/rules."""
    for name, text in {"circumrules.toml": settings, **(files or {})}.items():
        path = root / (name if "." in name else f"content/rules/{name}.yaml")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"), "utf-8")
    return root


def write_goblin_mine(root):
    return write_project(root, dict(_FILE_AND_BLOCK.findall(GUIDE)))
