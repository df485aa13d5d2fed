"""A referee's project: a folder with a `circumrules.toml`."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, StrictBool, ValidationError

from circumrules.bundled import DEFAULT_LANGUAGE, LANGUAGES
from circumrules.errors import InputError, Problem
from circumrules.loading.project.toml_file import command_sections, read_settings_file
from circumrules.loading.validation import faults
from circumrules.rules.record import Name, Record
from circumrules.rules.wounds import WoundTableId

Paper = Literal["a4", "letter", "a5"]
_Known = Literal[LANGUAGES]  # type: ignore[valid-type]

_LONGEST_TITLE = 200


def _is_title(title: Name) -> Name:
    texts = [title] if isinstance(title, str) else list(title.values())
    if not texts or not all(text.strip() and len(text) <= _LONGEST_TITLE for text in texts):
        raise ValueError(f"a title has from 1 to {_LONGEST_TITLE} characters")
    return title


def _is_address(url: str) -> str:
    if url and not re.fullmatch(r"https?://[\w.:-]+(/[^\s?#<>\"]*)?", url):
        raise ValueError("this is not a site’s address. Write it like https://name.github.io/rules/")
    return url


class Settings(Record):
    title: Annotated[str | dict[_Known, str], AfterValidator(_is_title)] | None = None
    language: _Known = DEFAULT_LANGUAGE
    paper: Paper = "a4"
    wounds: WoundTableId = "revised"
    potions_and_scrolls_are_magic_items: StrictBool | None = None
    base_url: Annotated[str, AfterValidator(_is_address)] | None = None
    publish_referee: StrictBool = False


@dataclass(frozen=True)
class Project:
    root: Path
    settings: Settings


def open_project(root: Path) -> Project:
    problems: list[Problem] = []
    project = read_project(root, problems)
    if problems:
        raise InputError(*problems)
    return project


def read_project(root: Path, problems: list[Problem]) -> Project:
    """A setting that has a problem is left at its default. The command line reads the [sections]."""
    try:
        file = read_settings_file(root)
    except InputError as error:
        problems += error.problems
        return Project(root, Settings())
    sections = command_sections(file)
    given = {key: _in_any_case(key, value) for key, value in file.data.items() if key not in sections}
    try:
        return Project(root, Settings.model_validate(given))
    except ValidationError as error:
        problems += [file.problem(*fault) for fault in faults(error, Settings, given)]
        wrong = {detail["loc"][0] for detail in error.errors()}
        return Project(root, Settings.model_validate({key: given[key] for key in given.keys() - wrong}))


def _in_any_case(key: str, value: object) -> object:
    """As on the command line, "A4" is "a4"."""
    return value.lower() if key in ("language", "paper", "wounds") and isinstance(value, str) else value
