"""Writing the site. A list of its own files lets a rebuild clear them away and touch no others."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from circumrules.errors import OutputError
from circumrules.files import PART_FILES, File, cannot_write, path_in, write_whole

MANIFEST = ".circumrules-files"


def write_site(folder: Path, files: Sequence[File]) -> None:
    try:
        _write(folder, files)
    except OSError as error:
        raise cannot_write(Path(error.filename or folder), error) from None


def _write(folder: Path, files: Sequence[File]) -> None:
    written_before = _read_manifest(folder)
    names = {file.name for file in files}
    lower = {name.lower() for name in names}
    # Where the disk ignores case, a page's old spelling would stand in the way of its new one.
    for name in written_before - names:
        if name.lower() in lower:
            _remove(folder, name)
    changed = [file for file in files if not _is_in_place(folder, file)]
    # In a folder that does not exist yet, nothing is in the way.
    for file in changed if os.path.lexists(folder) else ():
        path = path_in(folder, file.name)
        if not _stays_inside(folder, file.name) or (path.exists() and file.name not in written_before):
            raise OutputError(
                f"Cannot write {path}: something that the build did not make is in the way. "
                "Move it, or choose another folder with --out."
            )
    for left in folder.rglob(PART_FILES):
        left.unlink(missing_ok=True)
    # Until the stale files are gone the list has them too, so that a build cut short forgets none.
    placed = {path_in(folder, file.name): file.data for file in changed}
    for parent in {path.parent for path in placed}:
        parent.mkdir(parents=True, exist_ok=True)
    write_whole(_manifest(folder, names | written_before) | placed)
    for name in written_before - names:
        if name.lower() not in lower:
            _remove(folder, name)
    write_whole(_manifest(folder, names))


def _manifest(folder: Path, names: Iterable[str]) -> dict[Path, bytes]:
    return {folder / MANIFEST: "".join(f"{name}\n" for name in sorted(names)).encode()}


def _read_manifest(folder: Path) -> set[str]:
    """The list may have come with someone else's project, so it is not trusted to stay in the folder."""
    path = folder / MANIFEST
    names = path.read_text("utf-8", "replace").splitlines() if path.is_file() else []
    return {name for name in names if name.isprintable() and _stays_inside(folder, name)}


def _stays_inside(folder: Path, name: str) -> bool:
    return path_in(folder, name).resolve().is_relative_to(folder.resolve())


def _is_in_place(folder: Path, file: File) -> bool:
    path = path_in(folder, file.name)
    return path.is_file() and path.stat().st_size == len(file.data) and path.read_bytes() == file.data


def _remove(folder: Path, name: str) -> None:
    path = path_in(folder, name)
    if path.is_file():
        path.unlink(missing_ok=True)
        if path.parent != folder:
            with suppress(OSError):
                path.parent.rmdir()
