"""Answering the page: an address and some files in, a game or a message out."""

import gc
import json
from collections.abc import Callable, Mapping
from contextlib import chdir, redirect_stderr
from dataclasses import replace
from io import StringIO
from pathlib import Path
from typing import Any

import click

from circumrules import pipeline
from circumrules.cli.terminal import logged_warnings_shown
from circumrules.dice.seeds import fresh_seed
from circumrules.errors import CircumrulesError, InputError, RequestError
from circumrules.in_browser.arguments import read_order, read_paper
from circumrules.loading.content import Content, content_with
from circumrules.loading.json_text import unprintable
from circumrules.loading.project.settings import Project, Settings
from circumrules.request import Request
from circumrules.result import Result
from circumrules.saves.reading import content_of, open_save
from circumrules.site.generator.games import PEOPLE, game

Pairs = tuple[tuple[str, str], ...]

_EDITS = ("reroll", "name")
# The compiled libraries that the browser lacks, and what the page calls the work that needs them.
_LACKING = {"shapely": "town", "numpy": "town", "PIL": "picture"}
_OBJECTS_BETWEEN_COLLECTIONS = 700_000


class Session:
    """Remembers each step of the last game, so that an edit or an undo does not roll it all again."""

    def __init__(self, project: str, language: str) -> None:
        summary = json.loads(Path(project, "project.json").read_bytes())
        self._project = Project(Path(project), Settings.model_validate(summary["settings"]))
        content, _ = content_with(summary["own"], saved=False)
        self._content = replace(content, project=self._project).with_wounds(self._project.settings.wounds)
        self._defaults, self._language = summary["defaults"], language
        self._source: object = None
        self._steps: dict[Pairs, Result] = {}

    def answer(self, question: str, folder: str) -> str:
        """JSON in and out. The question has the `address` as pairs, and `files` in the folder by option."""
        asked = json.loads(question)
        reply: dict[str, Any]
        try:
            with chdir(folder), redirect_stderr(StringIO()) as said, logged_warnings_shown():
                shown = self._game(tuple(map(tuple, asked["address"])), asked["files"])
            shown["warnings"] += [line.removeprefix("Warning: ") for line in said.getvalue().splitlines()]
            reply = {"game": shown}
        except click.UsageError as error:
            reply = {"failure": "option", "detail": error.format_message()}
        except CircumrulesError as error:
            reply = {"failure": "file" if isinstance(error, InputError) else "option", "detail": str(error)}
        except ModuleNotFoundError as error:
            reply = {"failure": _LACKING.get(error.name or "", "library")}
        return json.dumps(reply)

    def _game(self, address: Pairs, files: Mapping[str, str]) -> dict[str, Any]:
        given = {name: value for name, value in address if name not in _EDITS}
        paper = given.pop("paper", "")
        make: Callable[[], Result]
        if "save" in files:
            request, make = Request(), lambda: open_save(Path(files["save"]))
        else:
            given["seed"] = given.get("seed") or fresh_seed()
            request, make = self._rolling(given, files)
        request = replace(
            request, language=self._language, paper=read_paper(paper) if paper else request.paper
        )
        source = given, {option: Path(name).read_bytes() for option, name in files.items()}
        if source != self._source:
            self._steps, self._source = {(): make()}, source
        result = self._edited(tuple(pair for pair in address if pair[0] in _EDITS))
        return game(result, self._content_of(result), request)

    def _rolling(
        self, given: dict[str, str], files: Mapping[str, str]
    ) -> tuple[Request, Callable[[], Result]]:
        options = {name: value for name, value in given.items() if name != "kind"}
        job, kind, asked = read_order(given.get("kind", "packet"), options, files, self._defaults)
        content = self._content.with_wounds(job.wounds) if job.wounds else self._content
        return job, lambda: pipeline.roll(kind, job.seed or "", *pipeline.with_own_party(asked, content, job))

    def _edited(self, edits: Pairs) -> Result:
        for done, (edit, value) in enumerate(edits):
            if edits[: done + 1] not in self._steps:
                change = pipeline.reroll if edit == "reroll" else _renamed
                self._steps[edits[: done + 1]] = change(self._steps[edits[:done]], value)
        return self._steps[edits]

    def _content_of(self, result: Result) -> Content:
        """Checking a project's content is slow, and the site's own has been checked already."""
        if result.content == self._content.own:
            return self._content.with_wounds(result.options.wounds)
        return replace(content_of(result), project=self._project)


def start(language: str) -> Session:
    """For worker.js."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    session = Session("/project", language)
    gc.freeze()
    return session


def _renamed(result: Result, change: str) -> Result:
    """`change` is such as `party/2:Dunya`."""
    part, _, name = change.partition(":")
    group, _, number = part.partition("/")
    people = list(getattr(result, group, ()) if group in PEOPLE else ())
    places = {str(place + 1): place for place in range(len(people))}
    if number not in places:
        raise RequestError(f'This {result.kind} has no "{part}" to give a name to.')
    if fault := next(unprintable({"name": name}), None):
        raise RequestError(fault.cause)
    people[places[number]] = people[places[number]].but(name=name.strip())
    return result.but(**{group: tuple(people)})
