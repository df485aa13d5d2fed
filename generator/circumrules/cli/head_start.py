"""What a helper can do for a handout while this process imports pydantic and the models."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from circumrules.bundled import DEFAULT_LANGUAGE, TEMPLATES
from circumrules.cli.helper import Helper, has_a_spare_core
from circumrules.loading import built_in
from circumrules.loading.layers import Tree
from circumrules.request import Request

# The long sections of wording, and the folders of templates, that each kind is likely to need.
# Anything else is read or compiled when it is first used.
_WORDING = {
    "packet": ("stories", "rooms"),
    "roster": ("plots", "people"),
    "town": ("plots", "people", "town"),
}
_FOLDERS = {"packet": ("packet", "characters"), "solo": ("solo", "characters")}
_SELDOM_USED = ("packet/dice.html", "characters/blank.html")


@contextmanager
def head_start(kind: str, request: Request) -> Iterator[None]:
    """Import within the block."""
    has_pages = "pdf" in request.formats or "html" in request.formats
    if "circumrules.kinds" in sys.modules or not (has_pages and has_a_spare_core()):
        yield
        return
    helper = Helper()
    # The pipe holds the first two results, so only the last may keep the helper waiting.
    templates = helper.add(partial(compile_templates_of, kind))
    rules = helper.add(built_in.rule_layers)
    wording = helper.add(partial(_read_wording, kind, request.language or DEFAULT_LANGUAGE))
    with helper:
        yield
        from circumrules.printing.compiling import COMPILED

        COMPILED.adopt(templates())
        built_in.RULES[:] = rules()
        built_in.WORDING.update(wording())


def compile_templates_of(kind: str) -> bytes:
    from circumrules.printing.compiling import compile_templates

    files = (file for folder in ("", *_FOLDERS.get(kind, [kind])) for file in (TEMPLATES / folder).iterdir())
    names = (file.relative_to(TEMPLATES).as_posix() for file in files if file.suffix in (".html", ".css"))
    return compile_templates(name for name in names if name not in _SELDOM_USED)


def _read_wording(kind: str, language: str) -> dict[tuple[str, str], Tree]:
    """The dice choose among the default language's ids, so it is always needed."""
    sections = [(each, name) for each in (DEFAULT_LANGUAGE, language) for name in _WORDING.get(kind, ())]
    return {section: built_in.wording_section(*section) for section in sections}
