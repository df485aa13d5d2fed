"""What to make of a result. This module is imported for `--help`: keep it light."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from circumrules.loading.project.settings import Paper
    from circumrules.rules.wounds import WoundTableId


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
