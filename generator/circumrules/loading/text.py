"""Reading a user's file, however it was saved: the size limit, encodings and line ends."""

import logging
import re
import stat
from pathlib import Path

from circumrules.errors import InputError, Problem
from circumrules.files import once_free

LARGEST_FILE = 10_000_000

_SURE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32")
_GUESSED = (
    *("cp1251", "cp1252", "koi8-r", "cp866", "mac-cyrillic"),
    *("utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"),
)

# Guessed encodings and retired keys of saves are logged here.
# The command line shows it; a program hears nothing unless it listens.
LOG = logging.getLogger("circumrules")
LOG.addHandler(logging.NullHandler())


def read_text(path: Path, name: str | None = None) -> str:
    """A file's text, with every line ending in `\\n`. Errors call it `name`, or else by its path."""
    name = name or str(path)
    return decode(read_bytes(path, name), name)


def read_bytes(path: Path, name: str | None = None, largest: int = LARGEST_FILE) -> bytes:
    try:
        mode = path.stat().st_mode
        if stat.S_ISREG(mode):
            with once_free(lambda: path.open("rb")) as file:
                data = file.read(largest + 1)
            if len(data) <= largest:
                return data
            cause = f"this file is larger than the limit of {largest // 1_000_000} MB. Split it."
        else:
            cause = "this is a folder, not a file." if stat.S_ISDIR(mode) else "this is not an ordinary file."
    except FileNotFoundError:
        cause = "there is no such file."
    except OSError as error:
        cause = f"this file cannot be read: {error.strerror}."
    raise InputError(Problem(name or str(path), None, cause))


def as_typed(argument: str) -> str:
    """Under the C locale, Python hands over Cyrillic arguments and file names as undecoded bytes."""
    return argument.encode("utf-8", "surrogateescape").decode("utf-8", "replace")


def decode(data: bytes, name: str) -> str:
    import chardet

    found = chardet.detect(
        data, include_encodings=_SURE + _GUESSED, max_bytes=LARGEST_FILE, compat_names=False
    )
    if (encoding := found["encoding"]) is None:
        raise InputError(Problem(name, None, "this is not a text file. Save it as UTF-8 text."))
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        cause = f"the file is in {encoding.upper()}, but this line is not. Save it as UTF-8 text."
        raise InputError(Problem(name, line, cause)) from None
    if encoding not in _SURE:
        LOG.warning(
            "%s: read as %s. If its letters come out wrong, save it as UTF-8.", name, encoding.upper()
        )
    return re.sub(r"\r\r\n|\r\n?", "\n", text.lstrip("\ufeff"))
