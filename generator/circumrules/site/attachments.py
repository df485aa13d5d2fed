"""The pictures and PDFs of a project's pages, taken only from inside the project."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from circumrules.errors import InputError
from circumrules.loading.project.folders import inside
from circumrules.loading.text import as_typed, read_bytes
from circumrules.site.cleaning import clean_svg
from circumrules.site.outline import slug
from circumrules.site.photos import for_the_web

_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
}
_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF")
# GitHub warns of any larger file.
_LARGEST = 50_000_000


class Attachment(NamedTuple):
    """A picture or a PDF, and its path in the site."""

    path: str
    data: bytes

    @property
    def data_url(self) -> str:
        return f"data:{_TYPES[PurePosixPath(self.path).suffix]};base64,{b64encode(self.data).decode()}"


def is_image(path: str) -> bool:
    return PurePosixPath(path).suffix.lower() in _TYPES


def is_pdf(path: str) -> bool:
    return path.lower().endswith(".pdf")


def read_attachment(project: Path, file: str) -> Attachment:
    """Raises a `ValueError` that says why the file cannot be used."""
    if not is_image(file) and not is_pdf(file):
        raise ValueError("it must be PNG, JPEG, GIF, WebP or SVG")
    try:
        data = read_bytes(inside(project, file), file, _LARGEST)
    except InputError as error:
        raise ValueError(error.problems[0].cause.replace("Split it", "Save it smaller")[:-1]) from None
    path = PurePosixPath(file)
    suffix = path.suffix.lower()
    if suffix == ".svg":
        data = clean_svg(data)
    elif not (b"%PDF" in data[:1024] if is_pdf(file) else data.startswith(_SIGNATURES)):
        raise ValueError(f"the file does not hold a {'PDF' if is_pdf(file) else 'picture'}")
    # Files of one name from different folders must not meet.
    name = f"{slug(as_typed(path.stem))}-{sha256(data).hexdigest()[:8]}{suffix}"
    if is_pdf(file):
        return Attachment(f"files/{name}", data)
    return Attachment(f"images/{name}", data if suffix == ".svg" else for_the_web(data))
