"""What a helper can do for a handout while this process imports pydantic and the models."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from circumrules.bundled import DEFAULT_LANGUAGE, TEMPLATES
from circumrules.cli.helper import Helper, has_a_spare_core
from circumrules.loading.ahead import read_ahead
from circumrules.request import Request

# The long sections of wording, and the folders of templates, that each kind is likely to need.
# Anything else is read or compiled when it is first used.
_WORDING = {
    "packet": ("stories", "rooms", "packet", "items", "spells"),
    "roster": ("plots", "people"),
    "town": ("plots", "people", "town"),
}
_FOLDERS = {"packet": ("packet", "characters"), "solo": ("solo", "characters")}
_SELDOM_USED = ("packet/dice.html", "characters/blank.html", "parts/table.html")


@contextmanager
def head_start(kind: str, request: Request) -> Iterator[None]:
    """Import within the block, and do anything else that needs no content."""
    has_pages = "pdf" in request.formats or "html" in request.formats
    if "circumrules.kinds" in sys.modules or not (has_pages and has_a_spare_core()):
        yield
        return
    helper = Helper()
    # The dice choose among the default language's ids, so it is always needed.
    languages = {DEFAULT_LANGUAGE, request.language or DEFAULT_LANGUAGE}
    # The pipe holds the first result, so only the last may keep the helper waiting.
    templates = helper.add(partial(compile_templates_of, kind))
    files = helper.add(partial(read_ahead, languages, _WORDING.get(kind, ())))
    with helper:
        yield
        from circumrules.printing.compiling import COMPILED
        from circumrules.rules.rulebook import Rulebook

        # The helper is still busy, so build now what pydantic would build on first use.
        Rulebook.model_rebuild()
        COMPILED.adopt(templates())
        files().adopt()


def compile_templates_of(kind: str) -> bytes:
    from circumrules.printing.compiling import compile_templates

    folders = ("", "parts", *_FOLDERS.get(kind, [kind]))
    files = (file for folder in folders for file in (TEMPLATES / folder).iterdir())
    names = (file.relative_to(TEMPLATES).as_posix() for file in files if file.suffix in (".html", ".css"))
    return compile_templates(name for name in names if name not in _SELDOM_USED)
