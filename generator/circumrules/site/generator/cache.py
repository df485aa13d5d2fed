"""What is slow to fetch or compile, kept in the user's cache folder."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

from circumrules.errors import OutputError
from circumrules.files import write_whole


def cache_folder() -> Path:
    return user_cache_path("circumrules", appauthor=False)


def kept(name: str, sources: bytes, make: Callable[[], bytes]) -> bytes:
    """Made again if it came from other `sources`, or has been damaged: the file starts with a sum of both."""
    path = cache_folder() / name
    with suppress(OSError):
        checksum, _, data = path.read_bytes().partition(b"\n")
        if checksum == _checksum(sources, data):
            return data
    data = make()
    try:
        write_whole({path: b"\n".join([_checksum(sources, data), data])})
    except OutputError:
        raise OutputError(
            f"Cannot write to the cache folder {path.parent}. Free some space there, or make it writable."
        ) from None
    return data


def _checksum(sources: bytes, data: bytes) -> bytes:
    return sha256(sources + data).hexdigest().encode()
