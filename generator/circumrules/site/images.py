"""The pictures in a project's pages, taken only from inside the project."""

from base64 import b64encode
from hashlib import sha256
from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote

from circumrules.errors import InputError
from circumrules.loading.project.folders import bytes_inside
from circumrules.site.cleaning import clean_svg
from circumrules.site.outline import is_internal, slug
from circumrules.site.sources import PageSource

_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
}
_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF")


class Image(NamedTuple):
    """A picture, and its path in the site."""

    path: str
    data: bytes

    @property
    def data_url(self) -> str:
        return f"data:{_TYPES[PurePosixPath(self.path).suffix]};base64,{b64encode(self.data).decode()}"


def is_image(address: str) -> bool:
    return PurePosixPath(address).suffix.lower() in _TYPES


def read_image(source: PageSource, address: str) -> Image:
    """Read a page's picture. Its address starts from the page's folder, or with `/` from the project's."""
    written = PurePosixPath(unquote(address))
    try:
        data = _picture(source, address, written)
    except InputError as error:
        cause = error.problems[0].cause
    except ValueError as error:
        cause = f"{error}."
    else:
        # Pictures of one name from different folders must not meet.
        return Image(
            f"images/{slug(written.stem)}-{sha256(data).hexdigest()[:8]}{written.suffix.lower()}", data
        )
    raise InputError(source.problem(address, f'the image "{address}" cannot be used: {cause}'))


def _picture(source: PageSource, address: str, written: PurePosixPath) -> bytes:
    if source.project is None or not is_internal(address):
        raise ValueError("the site loads nothing from elsewhere. Copy it into the project’s folder")
    if not is_image(address):
        raise ValueError("it must be PNG, JPEG, GIF, WebP or SVG")
    data = bytes_inside(source.project, str(PurePosixPath(source.file).parent / written).lstrip("/"))
    if written.suffix.lower() == ".svg":
        return clean_svg(data)
    if not data.startswith(_SIGNATURES):
        raise ValueError("the file does not hold a picture")
    return data
