"""Filling a template: the names that every one of them has, and whom to blame if it fails."""

import os
import traceback
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from jinja2 import Environment, StrictUndefined, TemplateNotFound, TemplateSyntaxError, select_autoescape

from circumrules.errors import CircumrulesError, InputError, Problem
from circumrules.printing.edition import Edition
from circumrules.printing.filters import FILTERS
from circumrules.printing.sandbox import Sandbox, Templates
from circumrules.version import __version__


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
    }

    def filled(folder: Path | None) -> str:
        jinja = _for_markdown(folder) if name.endswith(".md") else environment(folder)
        return jinja.get_template(name).render({**shared, **context})

    try:
        text = filled(root)
    except Exception as error:
        if not (root and (problem := _blame(error, root / "templates"))):
            raise
        # An override may only have led to the error: if our templates fail without it, it is not to blame.
        with suppress(TemplateNotFound):
            filled(None)
        raise InputError(problem) from None
    if overrides := _loader(root).overrides:
        from circumrules.printing.own_markup import guarded

        return guarded(text, name, overrides)
    return text


@cache
def _loader(project: Path | None) -> Templates:
    return Templates(project)


@cache
def environment(project: Path | None) -> Environment:
    sandbox = Sandbox(
        loader=_loader(project),
        autoescape=select_autoescape(["html", "xml", "svg", "css"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        # Folding constants takes longer than it saves.
        optimized=False,
    )
    sandbox.filters |= FILTERS
    return sandbox


@cache
def _for_markdown(project: Path | None) -> Environment:
    """Wording may be a project's, so even what does not pass through `md` can open no tag and no link."""
    return environment(project).overlay(
        finalize=lambda value: str(value).replace("<", "&lt;").replace("](", "]\\(")
    )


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
