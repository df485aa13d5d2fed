"""Filling a template: the names and filters that every one of them has."""

import os
import re
import traceback
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from jinja2 import Environment, StrictUndefined, TemplateSyntaxError, select_autoescape
from markupsafe import Markup

from circumrules.errors import CircumrulesError, InputError, Problem
from circumrules.language import numbers
from circumrules.language.phrase import capitalise
from circumrules.rendering.edition import Edition
from circumrules.rendering.sandbox import Sandbox, Templates
from circumrules.version import __version__

# Obsidian reads %% and == as marks, but a single % or = is only text.
_MARKDOWN_MARKS = re.compile(r"[\\`*_\[\]<>|#~&${}]|^=|([%=])(?=\1)|(?<=%)%|(?<==)=")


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
    try:
        jinja = _for_markdown(root) if name.endswith(".md") else environment(root)
        text = jinja.get_template(name).render({**shared, **context})
    except Exception as error:
        if root and (problem := _blame(error, root / "templates")):
            raise InputError(problem) from None
        raise
    if overrides := _loader(root).overrides:
        from circumrules.rendering.own_markup import guarded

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
    )
    sandbox.filters |= {"signed": numbers.signed, "minus": _minus, "cap": capitalise, "boxes": _boxes}
    sandbox.filters |= {"css_string": _css_string, "md": escape_markdown}
    return sandbox


@cache
def _for_markdown(project: Path | None) -> Environment:
    """Wording may be a project's, so even what does not pass through `md` can open no tag and no link."""
    return environment(project).overlay(
        finalize=lambda value: str(value).replace("<", "&lt;").replace("](", "]\\(")
    )


def _minus(number: int) -> str:
    return str(number).replace("-", numbers.MINUS)


def _boxes(count: int, group: int = 5) -> Markup:
    """Boxes to tick, in groups that are easy to count. Nobody would tick a thousand."""
    count = count if count < 1000 else 0
    groups = ("☐" * min(group, count - start) for start in range(0, count, group))
    return Markup('<span class="boxes">{}</span>').format(" ".join(groups))


def _css_string(text: str) -> Markup:
    escaped = (letter if letter.isalnum() or letter == " " else f"\\{ord(letter):06x} " for letter in text)
    return Markup(f'"{"".join(escaped)}"')


def escape_markdown(text: object) -> str:
    """Text that stays text on one line of Markdown, in a table's cell too."""
    return _MARKDOWN_MARKS.sub(
        lambda mark: "&lt;" if mark[0] == "<" else f"\\{mark[0]}", " ".join(str(text).split())
    )


def _blame(error: Exception, overrides: Path) -> Problem | None:
    """The line of a project's template that went wrong, if one did."""

    def named(file: str) -> str:
        return Path(os.path.relpath(file, overrides.parent)).as_posix()

    if isinstance(error, TemplateSyntaxError) and error.filename:
        return Problem(named(error.filename), error.lineno, f"{error.message}")
    if isinstance(error, InputError):
        return None
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if Path(frame.filename).is_relative_to(overrides):
            known = isinstance(error, CircumrulesError)
            return Problem(
                named(frame.filename),
                frame.lineno,
                str(error) if known else f"{type(error).__name__}: {error}",
            )
    return None
