"""Writing files whole or not at all."""

import errno
import os
import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from circumrules.bundled import DEFAULT_LANGUAGE
from circumrules.errors import OutputError

_LONGEST_NAME = 48


class File(NamedTuple):
    name: str
    data: bytes


def safe_name(text: str) -> str:
    """Part of a file name that suits every system. Text that had to change gains a mark of its own."""
    name = re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFC", text))[:_LONGEST_NAME]
    if name == text:
        return name
    mark = sha256(text.encode("utf-8", "surrogatepass")).hexdigest()[:6]
    return f"{name.strip('-')}-{mark}".lstrip("-")


def language_mark(language: str) -> str:
    """What a file's name gains, so that its translations do not overwrite it."""
    return "" if language == DEFAULT_LANGUAGE else f".{language}"


def path_in(folder: Path, name: str) -> Path:
    """Names are UTF-8 on disk, whatever the locale."""
    return folder / os.fsdecode(name.encode("utf-8", "surrogateescape"))


def write_files(folder: Path, files: Iterable[File]) -> list[Path]:
    return write_whole(placed_in(folder, files))


def placed_in(folder: Path, files: Iterable[File]) -> dict[Path, bytes]:
    return {path_in(folder, file.name): file.data for file in files}


def write_whole(files: Mapping[Path, bytes]) -> list[Path]:
    """Write every file under a temporary name, and only then rename them, in order."""
    pending: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            # Two commands may be writing the same file at once.
            pending[path] = path.with_name(f".{os.urandom(8).hex()}.part")
            pending[path].write_bytes(data)
        for path, temporary in pending.items():
            temporary.replace(path)
    except OSError as error:
        raise cannot_write(path, error) from None
    finally:
        for temporary in pending.values():
            with suppress(OSError):
                temporary.unlink()
    return list(pending)


def cannot_write(path: Path, error: OSError) -> OutputError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        cause = "the disk is full. Free some space, or choose another folder with --out."
    elif error.errno in (errno.EACCES, errno.EPERM, errno.EBUSY) and _folder_is_writable(path):
        cause = "it is open in another program, or read-only. Close it, or choose another folder with --out."
    elif error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        cause = "the folder is read-only. Choose another with --out."
    elif error.errno in (errno.EEXIST, errno.ENOTDIR):
        cause = "a file stands where a folder is needed. Choose another folder with --out."
    elif error.errno == errno.EISDIR:
        cause = "a folder has that name. Move it, or choose another folder with --out."
    else:
        cause = f"{(error.strerror or str(error)).lower()}."
    return OutputError(f"Cannot write {path}: {cause}")


def _folder_is_writable(path: Path) -> bool:
    """And the file exists, so that the fault must be its own."""
    return os.access(path, os.F_OK) and os.access(path.parent, os.W_OK)
