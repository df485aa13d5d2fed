"""A picture made fit to publish: upright, no larger than a screen needs, and without its metadata."""

import warnings
from hashlib import sha256
from io import BytesIO
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from PIL.Image import Image

# In pixels. Maps are mostly PNG, and their lettering needs more than a photograph does.
_LONGEST_SIDE = {"JPEG": 1600, "WEBP": 1600, "PNG": 2400, "GIF": 2400}
_QUALITY = 85
# What Pillow reports that tells only how to show the pixels. Anything else may tell of the owner.
_FOR_SHOWING = {
    *("aspect", "chromaticity", "dpi", "gamma", "icc_profile", "interlace", "srgb", "transparency"),
    *("version", "background", "bbox", "blend", "default_image", "disposal"),
    *("duration", "extension", "loop", "timestamp"),
}
# A picture is used in each language, and again whenever a preview rebuilds its page.
_done: dict[bytes, bytes] = {}


class DamagedPicture(ValueError):
    """The file starts as a picture does, but cannot be read to its end."""


def for_the_web(data: bytes) -> bytes:
    key = sha256(data).digest()
    if key not in _done:
        _done[key] = _converted(data)
    return _done[key]


def _converted(data: bytes) -> bytes:
    from PIL import Image

    try:
        # Pillow warns of odd metadata, which is dropped, and of sizes that a phone's camera now reaches.
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(data), formats=tuple(_LONGEST_SIDE))
            return _rewritten(picture) or data
    except Image.DecompressionBombError:
        raise ValueError("it has too many pixels. Save it smaller") from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise DamagedPicture("the picture is damaged or cut short") from None


def _rewritten(picture: "Image") -> bytes | None:
    """None if it can be published as it is. A JPEG never can: a phone may add a film or a second picture."""
    from PIL import ImageOps

    format_ = "JPEG" if picture.format == "MPO" else str(picture.format)
    side, is_animated = _LONGEST_SIDE[format_], format_ != "JPEG" and getattr(picture, "is_animated", False)
    scale = side / max(picture.size)
    if scale < 1:
        # A JPEG can be read at a fraction of its size, which is several times quicker.
        picture.draft(None, (round(picture.width * scale) or 1, round(picture.height * scale) or 1))
    picture.load()
    is_bare = picture.info.keys() <= _FOR_SHOWING and not getattr(picture, "private_chunks", None)
    if format_ != "JPEG" and is_bare and (scale >= 1 or is_animated):
        return None
    options: dict[str, Any] = {"save_all": True, "comment": b""} if is_animated else {}
    if not is_animated:
        picture = ImageOps.exif_transpose(picture)
        if scale < 1:
            picture = _smoothable(picture)
            picture.thumbnail((side, side))
    picture.info = {key: value for key, value in picture.info.items() if key in _FOR_SHOWING}
    options |= {"quality": _QUALITY, "icc_profile": picture.info.get("icc_profile"), "exif": b"", "xmp": b""}
    picture.save(file := BytesIO(), format_, **options)
    return file.getvalue()


def _smoothable(picture: "Image") -> "Image":
    """Pillow scales a picture of few colours by dropping pixels, which breaks a map's thin lines."""
    if picture.mode in ("P", "1"):
        return picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    return picture
