"""A referee's project: a folder with a `circumrules.toml`."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from circumrules.rules.record import Language, Name, Record
from circumrules.rules.wounds import WoundTableId

SETTINGS_FILE = "circumrules.toml"
Paper = Literal["a4", "letter", "a5"]


class Settings(Record):
    title: Name | None = None
    language: Language = "en"
    paper: Paper = "a4"
    wounds: WoundTableId = "revised"
    base_url: str | None = None
    publish_referee: bool = False


@dataclass(frozen=True)
class Project:
    root: Path
    settings: Settings


def open_project(root: Path) -> Project:
    return Project(
        root, Settings.model_validate(tomllib.loads((root / SETTINGS_FILE).read_text("utf-8-sig")))
    )
