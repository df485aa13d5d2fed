"""Writing files whole or not at all."""

import errno
import os
import re
import sys
import time
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple, TypeVar

from circumrules.bundled import DEFAULT_LANGUAGE
from circumrules.errors import OutputError

T = TypeVar("T")

_LONGEST_NAME = 48
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)
PART_FILES = f".{'[0-9a-f]' * 16}.part"
# No writer that is still alive keeps a temporary file or a lock for so long.
_PART_SECONDS = 60
_LOCK_SECONDS = 10
# Windows denies access to a file for as long as another command, an indexer or an antivirus has it open.
_BUSY_SECONDS = 2 if sys.platform == "win32" else 0


class File(NamedTuple):
    name: str
    data: bytes


def safe_name(text: str) -> str:
    """Part of a file name that suits every system. Text that had to change gains a mark of its own."""
    name = re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFC", text))[:_LONGEST_NAME]
    return name if name == text else f"{name.strip('-')}-{_mark(text)}".lstrip("-")


def not_a_device(stem: str) -> str:
    """Windows takes `con.json` for a device, so such a name gains a mark."""
    return f"{stem}-{_mark(stem)}" if _DEVICE.fullmatch(stem) else stem


def _mark(text: str) -> str:
    return sha256(text.encode("utf-8", "surrogatepass")).hexdigest()[:6]


def language_mark(language: str) -> str:
    """What a file's name gains, so that its translations do not overwrite it."""
    return "" if language == DEFAULT_LANGUAGE else f".{language}"


def path_in(folder: Path, name: str) -> Path:
    """Names are UTF-8 on disk, whatever the locale."""
    return folder / os.fsdecode(name.encode("utf-8", "surrogateescape"))


def own_path_in(folder: Path, name: str) -> Path:
    """Where a disk that ignores case has given `Temple`'s name to `temple`, the name gains a mark."""
    path = path_in(folder, name)
    with suppress(OSError):
        # macOS may list a name with its accents apart.
        listed = (unicodedata.normalize("NFC", other.name) for other in folder.iterdir())
        if path.exists() and unicodedata.normalize("NFC", path.name) not in listed:
            stem, dot, ending = name.partition(".")
            return path_in(folder, f"{stem}-{_mark(stem)}{dot}{ending}")
    return path


def once_free(use_file: Callable[[], T]) -> T:
    """Try again for a moment if access is denied, on a system where that may pass."""
    give_up = time.monotonic() + _BUSY_SECONDS
    while time.monotonic() < give_up:
        with suppress(PermissionError):
            return use_file()
        time.sleep(0.02)
    return use_file()


def write_files(folder: Path, files: Iterable[File]) -> list[Path]:
    return write_whole(placed_in(folder, files))


def placed_in(folder: Path, files: Iterable[File]) -> dict[Path, bytes]:
    return {own_path_in(folder, file.name): file.data for file in files}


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
            once_free(partial(temporary.replace, path))
    except OSError as error:
        raise cannot_write(path, error) from None
    finally:
        for temporary in pending.values():
            with suppress(OSError):
                temporary.unlink()
    for left in (left for folder in {path.parent for path in files} for left in folder.glob(PART_FILES)):
        with suppress(OSError):
            if time.time() - left.stat().st_mtime > _PART_SECONDS:
                left.unlink()
    return list(pending)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Let one process at a time check a file and replace it. A killed one's lock is taken over."""
    lock, give_up = path.with_name(f".{path.name}.lock"), time.monotonic() + _LOCK_SECONDS
    while time.monotonic() < give_up:
        try:
            once_free(partial(lock.touch, exist_ok=False))
            break
        except FileExistsError:
            time.sleep(0.05)
        except OSError as error:
            raise cannot_write(path, error) from None
    try:
        yield
    finally:
        once_free(partial(lock.unlink, missing_ok=True))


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
