"""Filling a template: the names that every one of them has, and whom to blame if it fails."""

import os
import traceback
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from jinja2 import Environment, StrictUndefined, TemplateNotFound, TemplateSyntaxError

from circumrules.errors import CircumrulesError, InputError, Problem
from circumrules.printing.compiling import COMPILED, OPTIONS, CompiledOnce
from circumrules.printing.edition import Edition
from circumrules.printing.filters import FILTERS
from circumrules.printing.sandbox import Sandbox, Templates
from circumrules.version import __version__

# How many boxes a track of wounds has, on a sheet, for a ruler and on the screen.
_WOUND_BOXES = 10


def fill_template(name: str, edition: Edition, context: Mapping[str, object]) -> str:
    project = edition.content.project
    root = project.root if project else None
    shared = {
        "t": edition.words.say,
        "words": edition.words,
        "book": edition.book,
        "lang": edition.language,
        "paper": edition.paper,
        "width": edition.text_area[0],
        "height": edition.text_area[1],
        "duplex": edition.duplex,
        "version": __version__,
        "wound_boxes": _WOUND_BOXES,
    }

    def filled(own: Templates | None) -> str:
        jinja = _environment(markdown=name.endswith(".md"))
        # An overlay has loaded nothing yet, so `own` sees every template that this page uses.
        return (jinja.overlay(loader=own) if own else jinja).get_template(name).render({**shared, **context})

    own = Templates(root) if root and (root / "templates").is_dir() else None
    try:
        text = filled(own)
    except Exception as error:
        if not (root and (problem := _blame(error, root / "templates"))):
            raise
        # An override may only have led to the error: if our templates fail without it, it is not to blame.
        with suppress(TemplateNotFound):
            filled(None)
        raise InputError(problem) from None
    if own and name.startswith("site/") and not name.startswith("site/embeds/"):
        own.note_embeds()
    if own and own.overrides:
        from circumrules.printing.own_markup import guarded

        return guarded(text, name, own.overrides)
    return text


def environment(project: Path) -> Environment:
    return _environment(markdown=False).overlay(loader=Templates(project))


@cache
def _environment(*, markdown: bool) -> Environment:
    sandbox = Sandbox(
        loader=Templates(None),
        bytecode_cache=CompiledOnce() if markdown else COMPILED,
        finalize=_inert_in_markdown if markdown else None,
        undefined=StrictUndefined,
        **OPTIONS,
    )
    sandbox.filters |= FILTERS
    return sandbox


def _inert_in_markdown(value: object) -> str:
    """Wording may be a project's, so even what does not pass through `md` can open no tag and no link."""
    return str(value).replace("<", "&lt;").replace("](", "]\\(")


def _blame(error: Exception, overrides: Path) -> Problem | None:
    """The line of a project's template that went wrong, if one did."""

    def named(file: str) -> str:
        return Path(os.path.relpath(file, overrides.parent)).as_posix()

    if isinstance(error, TemplateSyntaxError) and error.filename:
        is_theirs = Path(error.filename).is_relative_to(overrides)
        return Problem(named(error.filename), error.lineno, f"{error.message}") if is_theirs else None
    if isinstance(error, InputError):
        return None
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if Path(frame.filename).is_relative_to(overrides):
            kind = "" if isinstance(error, CircumrulesError) else f"{type(error).__name__}: "
            return Problem(named(frame.filename), frame.lineno, f"{kind}{error}")
    return None
