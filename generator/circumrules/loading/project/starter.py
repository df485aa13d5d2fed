"""Making a new project from the one in content/starter/."""

import os
from pathlib import Path

from circumrules.bundled import CONTENT
from circumrules.errors import OutputError
from circumrules.files import write_whole

_STARTER = CONTENT / "starter"
# Kept without their dots, so that they do not act on our own repository and are not lost from a wheel.
_DOTTED = ("github", "gitignore")


def start_project(folder: Path) -> list[Path]:
    """If any of its files is there already, nothing is written."""
    sources = {_place(path, folder): path for path in sorted(_STARTER.rglob("*")) if path.is_file()}
    taken = [path for path in sources if os.path.lexists(path)]
    if needed := [str(path) for path in taken if not path.name.startswith(".")]:
        raise OutputError(
            f"Nothing was written, because this would replace {', '.join(needed)}. Choose another folder."
        )
    return write_whole({path: source.read_bytes() for path, source in sources.items() if path not in taken})


def _place(source: Path, folder: Path) -> Path:
    parts = source.relative_to(_STARTER).parts
    return folder.joinpath(*(f".{part}" if part in _DOTTED else part for part in parts))
