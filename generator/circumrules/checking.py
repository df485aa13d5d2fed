"""Checking a whole project: its files one by one, and then a trial of everything that it can print."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from circumrules.bundled import DEFAULT_LANGUAGE
from circumrules.errors import CircumrulesError, InputError, Problem, RequestError
from circumrules.kinds import CHARACTERS, PACKET, ROSTER, SOLO, TOWN, Kind
from circumrules.loading.content import Content, in_order, read_content
from circumrules.loading.project.sections import group_at
from circumrules.loading.project.toml_file import SETTINGS_FILE
from circumrules.loading.project.yaml_files import read_own_files
from circumrules.pipeline import render, roll
from circumrules.printing.own_templates import template_problems
from circumrules.request import Request
from circumrules.result import Result
from circumrules.roster.roles import why_never_cast
from circumrules.rules.references import is_id
from circumrules.screen.model import Screen
from circumrules.site.downloads import open_saves
from circumrules.site.render import Site
from circumrules.tables.built_in import built_in_tables
from circumrules.tables.finding import TableFinder
from circumrules.tables.model import gather
from circumrules.tables.own import OwnTables

_SEED = "check"
_USUAL_LEVEL = 6


def check_project(root: Path, *, with_site: bool = True) -> tuple[list[Problem], list[Problem]]:
    """Its problems, and its warnings. A preview builds the site itself, and asks only for the rest."""
    content, problems = read_content(root)
    if not (root / SETTINGS_FILE).exists():
        return problems[:1], []
    problems += _unworded(root, content)
    tables = OwnTables(content.project).reading
    problems += tables.problems
    warnings = [*content.warnings, *tables.warnings]
    # The tables that could be read stand in for all, so that a bad one hides no other problem.
    readable = OwnTables(content.project, tables._replace(problems=[]))
    warnings += _hidden_tables(content, {id_: found.place for id_, found in tables.found.items()})
    warnings += _idle_plots(root, content)
    problems += template_problems(root)
    finder = TableFinder(content, content.settings.language, readable)
    trials: dict[str, Callable[[], object]] = {
        "build": partial(_try_site, content, readable, warnings),
        "roll": lambda: finder.check(readable.values(), to_roll=True),
        "render": partial(open_saves, content),
    }
    if not with_site:
        del trials["build"]
    if content.own or (root / "templates").exists():
        trials |= {name: partial(_print, make, content) for name, make in _handouts(content, finder)}
    for name, trial in trials.items():
        _try(name, trial, problems, warnings)
    return in_order(problems), warnings


def _unworded(root: Path, content: Content) -> Iterator[Problem]:
    """Rows that a project added without their words. Loading lets them by, as few commands need them."""
    book = content.book
    pools = {key: key for key in ("town.offices", "solo.oracle.odds")}
    pools |= {f"people.types.{id_}.ranks": "people.ranks" for id_ in book.people.types}
    pools |= {f"solo.tactics.{id_}": f"solo.tactics.{id_}" for id_ in book.solo.tactics}
    pools |= {f"solo.tables.{id_}": f"solo.tables.{id_}.rows" for id_ in book.solo.tables}
    for key, pool in pools.items():
        path = ("rules", *key.split("."))
        for id_, figures in group_at(content.own, path).items():
            if figures is not None and is_id(id_) and id_ not in book.phrases.ids(pool):
                cause = f'"{key}.{id_}" has no wording. Add "{pool}.{id_}" under content/en or content/ru.'
                yield read_own_files(root, []).blame((*path, id_), cause)


def _idle_plots(root: Path, content: Content) -> Iterator[Problem]:
    for id_ in group_at(content.own, ("rules", "plots")):
        if id_ in content.book.plots and (cause := why_never_cast(content.book, id_)):
            yield read_own_files(root, []).blame(("rules", "plots", id_), cause)


def _hidden_tables(content: Content, files: dict[str, str]) -> Iterator[Problem]:
    for id_ in built_in_tables(content.book, content.wording(DEFAULT_LANGUAGE)):
        if id_ in files:
            cause = (
                f'this hides the built-in table "{id_}", but changes no rule: that is done in content/rules.'
            )
            yield Problem(files[id_], None, cause)


def _handouts(content: Content, finder: TableFinder) -> Iterator[tuple[str, Callable[[], Result]]]:
    def rolled(kind: Kind[Any], **options: object) -> Callable[[], Result]:
        return partial(roll, kind, _SEED, kind.options(**options), content)

    book = content.book
    level = min(_USUAL_LEVEL, max(class_.top_level for class_ in book.classes.values()))
    yield from ((kind.name, rolled(kind, level=level)) for kind in (PACKET, SOLO))
    yield from ((kind.name, rolled(kind)) for kind in (ROSTER, TOWN))
    yield "screen", Screen
    yield "tables", lambda: gather(finder.everything(), _SEED)
    for id_, class_ in book.classes.items():
        level = class_.top_level if class_.origin == "project" else 1
        yield f"characters --class {id_}", rolled(CHARACTERS, count=1, class_=id_, level=level)
    for id_ in book.races:
        yield f"characters --race {id_}", rolled(CHARACTERS, count=1, race=id_)


def _try_site(content: Content, tables: OwnTables, warnings: list[Problem]) -> None:
    site = Site(content, own_tables=tables)
    try:
        site.files({})
    finally:
        warnings += site.warnings


def _print(make: Callable[[], Result], content: Content) -> None:
    render(make(), content, Request(["html"]))


def _try(name: str, trial: Callable[[], object], problems: list[Problem], warnings: list[Problem]) -> None:
    try:
        trial()
    except InputError as error:
        problems += error.problems
    except RequestError as error:
        warnings.append(Problem("content/rules", None, f'"circumrules {name}" would stop: {error}'))
    except CircumrulesError as error:
        problems.append(Problem("content", None, f'"circumrules {name}" would stop: {error}'))
