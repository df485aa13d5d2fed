"""The maps of many seeds on one picture, for judging a generator by eye."""

from base64 import b64encode
from collections.abc import Sequence
from math import ceil, sqrt

from circumrules.printing import svg
from circumrules.printing.raster import png

# In pixels.
_FRAME_WIDTH, _FRAME_HEIGHT = 456, 527
_CAPTION, _GUTTER = 34, 24


def contact_sheet(maps: Sequence[tuple[str, str]]) -> bytes:
    """A PNG of pairs of a caption and a map, in rows."""
    columns = min(len(maps), ceil(sqrt(1.5 * len(maps))))
    wide, tall = _FRAME_WIDTH + _GUTTER, _FRAME_HEIGHT + _CAPTION + _GUTTER
    cells = []
    for index, (caption, picture) in enumerate(maps):
        row, column = divmod(index, columns)
        left, top = column * wide + _GUTTER // 2, row * tall + _GUTTER // 2
        cells.append(svg.text(caption, (left + _FRAME_WIDTH / 2, top + _CAPTION / 2), 0.55 * _CAPTION))
        cells.append(_framed(picture, left, top + _CAPTION))
    size = {"width": columns * wide, "height": ceil(len(maps) / columns) * tall}
    return png(svg.element("svg", "".join(cells), xmlns="http://www.w3.org/2000/svg", **size), columns * wide)


def _framed(picture: str, left: int, top: int) -> str:
    """Embed a map as a PNG of its own: that is quicker to clip, and its ids cannot clash."""
    address = f"data:image/png;base64,{b64encode(png(picture, _FRAME_WIDTH)).decode()}"
    frame = {"x": left, "y": top, "width": _FRAME_WIDTH, "height": _FRAME_HEIGHT}
    return svg.element("image", href=address, preserveAspectRatio="xMidYMin", **frame)
