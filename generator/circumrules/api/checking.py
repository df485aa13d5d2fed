"""Checking a whole project: its files one by one, and then a trial of everything that it can print."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from circumrules.api.printing import print_result
from circumrules.api.site import open_saves
from circumrules.api.tables import Shelf
from circumrules.errors import CircumrulesError, InputError, Problem, RequestError
from circumrules.language.catalogue import built_in_tables
from circumrules.loading.content import Content, in_order, read_content
from circumrules.loading.project.tables import OwnTables
from circumrules.loading.project.toml_file import SETTINGS_FILE
from circumrules.rendering.edition import Edition
from circumrules.rendering.own_templates import template_problems
from circumrules.rendering.site.site import site_problems
from circumrules.world.characters import CharactersOptions, roll_characters
from circumrules.world.packet import PacketOptions, roll_packet
from circumrules.world.result import Result
from circumrules.world.roster import RosterOptions, roll_roster
from circumrules.world.screen import Screen
from circumrules.world.solo import SoloOptions, roll_solo
from circumrules.world.tables import gather
from circumrules.world.town import TownOptions, roll_town_result

_SEED = "check"
_USUAL_LEVEL = 6


def check_project(root: Path) -> tuple[list[Problem], list[Problem]]:
    """Its problems, and its warnings."""
    content, problems = read_content(root)
    if not (root / SETTINGS_FILE).exists():
        return problems[:1], []
    tables = OwnTables(root).reading
    problems += tables.problems
    warnings = list(tables.warnings)
    # The tables that could be read stand in for all, so that a bad one hides no other problem.
    content = replace(content, tables=OwnTables(root, tables._replace(problems=[])))
    warnings += _namesakes(content, {id_: found.place for id_, found in tables.found.items()})
    problems += template_problems(root)
    trials: dict[str, Callable[[], object]] = {
        "build": lambda: problems.extend(site_problems(content)),
        "roll": partial(_check_references, content),
        "render": partial(open_saves, content),
    }
    if content.own or (root / "templates").exists():
        trials |= {name: partial(_print, roll, content) for name, roll in _handouts(content)}
    for name, trial in trials.items():
        _try(name, content.answerable()(trial), problems, warnings)
    return in_order(problems), warnings


def _namesakes(content: Content, files: dict[str, str]) -> Iterator[Problem]:
    for id_ in built_in_tables(content.book, content.wording("en")):
        if id_ in files:
            cause = (
                f'this hides the built-in table "{id_}", but changes no rule: that is done in content/rules.'
            )
            yield Problem(files[id_], None, cause)


def _check_references(content: Content) -> None:
    Shelf(content, content.settings.language).check(content.tables.values(), to_roll=True)


def _handouts(content: Content) -> Iterator[tuple[str, Callable[[], Result]]]:
    book = content.book
    level = min(_USUAL_LEVEL, max(class_.top_level for class_ in book.classes.values()))
    yield "packet", partial(roll_packet, book, _SEED, PacketOptions(level=level))
    yield "roster", partial(roll_roster, book, _SEED, RosterOptions())
    yield "town", partial(roll_town_result, book, _SEED, TownOptions())
    yield "solo", partial(roll_solo, book, _SEED, SoloOptions(level=level))
    yield "screen", Screen
    yield "tables", lambda: gather(Shelf(content, content.settings.language).everything(), _SEED)
    for id_, class_ in book.classes.items():
        options = CharactersOptions(
            count=1, class_=id_, level=class_.top_level if class_.origin == "project" else 1
        )
        yield f"characters --class {id_}", partial(roll_characters, book, _SEED, options)
    for id_ in book.races:
        yield (
            f"characters --race {id_}",
            partial(roll_characters, book, _SEED, CharactersOptions(count=1, race=id_)),
        )


def _print(roll: Callable[[], Result], content: Content) -> None:
    print_result(roll(), Edition(content, content.settings.language), ["html"])


def _try(name: str, trial: Callable[[], object], problems: list[Problem], warnings: list[Problem]) -> None:
    try:
        trial()
    except InputError as error:
        problems += error.problems
    except RequestError as error:
        warnings.append(Problem("content/rules", None, f'"circumrules {name}" would stop: {error}'))
    except CircumrulesError as error:
        problems.append(Problem("content", None, f'"circumrules {name}" would stop: {error}'))
