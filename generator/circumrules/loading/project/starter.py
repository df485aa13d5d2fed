"""Making a new project from the one in content/starter/, with a language's own `starter/` over it."""

import os
import re
from pathlib import Path

from circumrules.bundled import CONTENT, DEFAULT_LANGUAGE
from circumrules.errors import OutputError
from circumrules.files import write_whole
from circumrules.loading.project.toml_file import SETTINGS_FILE

# Kept without their dots, so that they do not act on our own repository and are not lost from a wheel.
_DOTTED = ("github", "gitignore")


def start_project(folder: Path, language: str = DEFAULT_LANGUAGE) -> list[Path]:
    """If any of its files is there already, nothing is written."""
    sources = {
        _place(path.relative_to(starter), folder): path.read_bytes()
        for starter in (CONTENT / "starter", CONTENT / language / "starter")
        for path in sorted(starter.rglob("*"))
        if path.is_file()
    }
    settings = folder / SETTINGS_FILE
    sources[settings] = re.sub(
        rb'(?m)^language = "\w+"', f'language = "{language}"'.encode(), sources[settings]
    )
    taken = [path for path in sources if os.path.lexists(path)]
    if needed := [str(path) for path in taken if not path.name.startswith(".")]:
        raise OutputError(
            f"Nothing was written, because this would replace {', '.join(needed)}. Choose another folder."
        )
    return write_whole({path: data for path, data in sources.items() if path not in taken})


def _place(source: Path, folder: Path) -> Path:
    return folder.joinpath(*(f".{part}" if part in _DOTTED else part for part in source.parts))
