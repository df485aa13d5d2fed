"""Finding a project's files without ever leaving its folder."""

import os
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from circumrules.errors import InputError, Problem, collecting
from circumrules.loading.text import read_text

MOST_FILES = 2000
_LAYOUT = re.compile(r"(?m)^[ \xa0-]+|[:,=][ \xa0]+|\xa0=[ \xa0]*")


def inside(root: Path, file: str) -> Path:
    """Where a project's file really is, unless a link or `..` leads out of the project."""
    try:
        path = Path(os.path.realpath(root / file))
    except (OSError, ValueError):
        raise InputError(Problem(file, None, "there is no such file.")) from None
    # At a loop of links `realpath` gives up, and what it returns may still be a link that leads out.
    if not path.is_relative_to(root.resolve()) or path != Path(os.path.realpath(path)):
        cause = "it lies outside the project. Copy it into the project’s folder."
        raise InputError(Problem(file, None, cause))
    return path


def text_inside(root: Path, file: str) -> str:
    return read_text(inside(root, file), file)


def read_pasted(root: Path, file: str) -> str:
    """A project's TOML or YAML, less what a web page adds: code fences, and no-break spaces in its layout."""
    text = re.sub(r"(?m)^```\w* *$", "", text_inside(root, file))
    return _LAYOUT.sub(lambda spaces: spaces[0].replace("\xa0", " "), text) if "\xa0" in text else text


def files_in(root: Path, folder: str, problems: list[Problem]) -> list[str]:
    """Paths from `root`, in order. Hidden files, and those that editors leave behind, are passed over."""
    files: list[str] = []
    with collecting(problems):
        files += islice(_walk(root, folder, problems), MOST_FILES + 1)
    if len(files) > MOST_FILES:
        problems.append(Problem(folder, None, f"this folder is over the limit of {MOST_FILES:,} files."))
        return []
    return sorted(files)


def _walk(root: Path, folder: str, problems: list[Problem]) -> Iterator[str]:
    inside(root, folder)
    for parent, folders, names in os.walk(root / folder):
        place = Path(parent).relative_to(root).as_posix()
        folders[:] = filter(_is_content, folders)
        problems += [
            Problem(f"{place}/{name}", None, "a link to a folder is not followed. Copy the folder here.")
            for name in folders
            if Path(parent, name).is_symlink()
        ]
        yield from (f"{place}/{name}" for name in names if _is_content(name))


def _is_content(name: str) -> bool:
    is_system_file = name.lower() in ("thumbs.db", "desktop.ini", "__macosx")
    return not (is_system_file or name.startswith((".", "~$", "#")) or name.endswith(("~", ".bak")))
