"""The picture of a referee's map, made fit to print and to keep in a save."""

import os
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from typing import Literal

from circumrules.dungeon.own_map.model import Picture
from circumrules.errors import InputError
from circumrules.loading.text import read_bytes

# In pixels: 300 to the inch across a page.
_LONGEST_SIDE = 2800
_MOST_PIXELS = 60_000_000
# In bytes. A save may be 10 MB, and Base64 adds a third.
_LARGEST = 5_000_000
# In characters, under the limit for one text in a save.
_PIECE = 50_000


class PictureError(ValueError):
    """Why a picture cannot be used."""


def read_picture(folder: Path, name: str) -> Picture:
    """Upright, no larger than a page needs, and without its metadata."""
    from PIL import Image, ImageOps

    try:
        with Image.open(BytesIO(_bytes_beside(folder, name)), formats=("PNG", "JPEG")) as opened:
            if opened.width * opened.height > _MOST_PIXELS:
                raise Image.DecompressionBombError
            format_: Literal["png", "jpeg"] = "png" if opened.format == "PNG" else "jpeg"
            upright = ImageOps.exif_transpose(opened).convert("RGBA")
    except Image.DecompressionBombError:
        raise PictureError(f"it has more than {_MOST_PIXELS:,} pixels. Save it smaller.") from None
    except (OSError, SyntaxError):
        raise PictureError("it is not a whole PNG or JPEG picture. Save it as one.") from None
    upright.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    on_white = Image.new("RGB", upright.size, "white")
    on_white.paste(upright, mask=upright)
    on_white.save(file := BytesIO(), format_, quality=88)
    if file.tell() > _LARGEST:
        raise PictureError("it would take more than 5 MB in the save. Save it smaller, or as a JPEG.")
    text = b64encode(file.getvalue()).decode()
    pieces = tuple(text[start : start + _PIECE] for start in range(0, len(text), _PIECE))
    return Picture(format=format_, size=on_white.size, data=pieces)


def _bytes_beside(folder: Path, name: str) -> bytes:
    # A map may come from someone else, and must not copy the referee's other pictures into a save.
    path = (folder / os.fsdecode(name.replace("\\", "/").encode())).resolve()
    if not path.is_relative_to(folder.resolve()):
        raise PictureError("it lies outside the map’s folder. Put it beside the map.")
    try:
        return read_bytes(path)
    except InputError as error:
        raise PictureError(error.problems[0].cause.replace("Split it", "Save it smaller")) from None
