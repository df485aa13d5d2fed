"""The maps of many seeds on one picture, for judging a generator by eye."""

from base64 import b64encode
from collections.abc import Sequence
from math import ceil, sqrt

from circumrules.drawing import svg
from circumrules.drawing.raster import png
from circumrules.drawing.temple import draw_level
from circumrules.drawing.town.map import draw_town
from circumrules.language.wording import Wording
from circumrules.rules.rulebook import Rulebook
from circumrules.world.packet import PacketOptions, roll_packet
from circumrules.world.town import TownOptions, roll_town_result

# Each map is drawn as for A4, in millimetres, and shrunk to a frame of so many pixels.
_WIDTH, _HEIGHT = 186, 215
_FRAME_WIDTH, _FRAME_HEIGHT = 456, 527
_CAPTION, _GUTTER = 34, 24


def temple_map(book: Rulebook, seed: str, words: Wording, rooms: int | None) -> str:
    """The referee's map of the top level, as `packet` rolls it."""
    dungeon = roll_packet(book, seed, PacketOptions(rooms=rooms)).dungeon
    return draw_level(dungeon.levels[1], players=False, width=_WIDTH, height=_HEIGHT, words=words)


def town_map(book: Rulebook, seed: str, words: Wording) -> str:
    return draw_town(roll_town_result(book, seed, TownOptions()).town.plan, words, _WIDTH)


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
    """Drawn alone, a map is quicker to clip than on the whole sheet, and its ids cannot meet another's."""
    address = f"data:image/png;base64,{b64encode(png(picture, _FRAME_WIDTH)).decode()}"
    frame = {"x": left, "y": top, "width": _FRAME_WIDTH, "height": _FRAME_HEIGHT}
    return svg.element("image", href=address, preserveAspectRatio="xMidYMin", **frame)
