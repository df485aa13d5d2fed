"""A referee's project: a folder with a `circumrules.toml`."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, StrictBool, ValidationError, ValidationInfo, field_validator

from circumrules.bundled import DEFAULT_LANGUAGE, LANGUAGES
from circumrules.errors import InputError, Problem
from circumrules.loading.project.toml_file import command_sections, read_settings_file
from circumrules.loading.validation import faults
from circumrules.rules.record import Language, Name, Record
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


def _is_any(languages: tuple[Language, ...]) -> tuple[Language, ...]:
    if not languages:
        raise ValueError("the site needs at least one language")
    return languages


class Settings(Record):
    title: Annotated[str | dict[_Known, str], AfterValidator(_is_title)] | None = None
    language: _Known = DEFAULT_LANGUAGE
    paper: Paper = "a4"
    wounds: WoundTableId = "revised"
    portraits: StrictBool = True
    tagged: StrictBool = False
    potions_and_scrolls_are_magic_items: StrictBool | None = None
    base_url: Annotated[str, AfterValidator(_is_address)] | None = None
    publish_referee: StrictBool = False
    publish_languages: Annotated[tuple[_Known, ...], AfterValidator(_is_any)] = LANGUAGES
    hide_pages: tuple[str, ...] = ()
    players_only: StrictBool = False

    @field_validator("players_only")
    @classmethod
    def _keeps_secrets(cls, players_only: bool, info: ValidationInfo) -> bool:
        if players_only and info.data.get("publish_referee"):
            raise ValueError("a players’ site cannot publish the referee’s pages. Remove publish_referee")
        return players_only

    @property
    def has_chosen_wounds(self) -> bool:
        return "wounds" in self.model_fields_set

    @property
    def site_languages(self) -> tuple[Language, ...]:
        """Those that are published, with the language of the site's front door first."""
        return tuple(sorted(dict.fromkeys(self.publish_languages), key=lambda each: each != self.language))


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
    given = {key: _as_meant(key, value) for key, value in file.data.items() if key not in sections}
    try:
        return Project(root, Settings.model_validate(given))
    except ValidationError as error:
        problems += [file.problem(*fault) for fault in faults(error, Settings, given)]
        wrong = {detail["loc"][0] for detail in error.errors()}
        return Project(root, Settings.model_validate({key: given[key] for key in given.keys() - wrong}))


def _as_meant(key: str, value: object) -> object:
    """As on the command line, "A4" is "a4", and "solo, towns" is a list."""
    if key in ("publish_languages", "hide_pages") and isinstance(value, str):
        value = [each.strip() for each in value.split(",") if each.strip()]
    if key == "publish_languages" and isinstance(value, list):
        return [_as_meant("language", each) for each in value]
    return value.lower() if key in ("language", "paper", "wounds") and isinstance(value, str) else value
