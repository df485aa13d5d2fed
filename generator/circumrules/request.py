"""What to make of a result. This module is imported for `--help`: keep it light."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from circumrules.loading.project.settings import Paper
    from circumrules.rules.wounds import WoundTableId


class PartyFiles(NamedTuple):
    """Where a referee's own party is. A level or a size that was not asked for comes from there too."""

    characters: Path | None
    after: Path | None
    level_asked: bool
    size_asked: bool


class PeopleFiles(NamedTuple):
    """A referee's own people, and the save of the town or packet that a roster comes from."""

    people: Path | None
    source: Path | None
    count_asked: bool


@dataclass(frozen=True)
class Request:
    """Whatever is None comes from the project, or is the default."""

    formats: Collection[str] = ()
    language: str | None = None
    paper: "Paper | None" = None
    booklet: bool = False
    duplex: bool = False
    project: Path | None = None
    wounds: "WoundTableId | None" = None
    party_files: PartyFiles | None = None
    people_files: PeopleFiles | None = None
    tagged: bool = False
