"""The maps of many seeds on one picture, for judging a generator by eye."""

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

# Each map is drawn as for A4, in millimetres, and shrunk to this many pixels across.
_WIDTH, _HEIGHT = 186, 215
_PIXELS = 480
_CAPTION, _GUTTER = 14, 10
_CSS_PIXELS_PER_MM = 96 / 25.4


def temple_map(book: Rulebook, seed: str, words: Wording, rooms: int | None) -> str:
    """The referee's map of the top level, as `packet` rolls it."""
    dungeon = roll_packet(book, seed, PacketOptions(rooms=rooms)).dungeon
    return draw_level(dungeon.levels[1], players=False, width=_WIDTH, height=_HEIGHT, words=words)


def town_map(book: Rulebook, seed: str, words: Wording) -> str:
    return draw_town(roll_town_result(book, seed, TownOptions()).town.plan, words, _WIDTH)


def contact_sheet(maps: Sequence[tuple[str, str]]) -> bytes:
    """A PNG of pairs of a caption and a map, in rows."""
    columns = min(len(maps), ceil(sqrt(1.5 * len(maps))))
    wide = (_WIDTH + _GUTTER) * _CSS_PIXELS_PER_MM
    tall = (_HEIGHT + _CAPTION + _GUTTER) * _CSS_PIXELS_PER_MM
    inset, caption_height = _GUTTER / 2 * _CSS_PIXELS_PER_MM, _CAPTION * _CSS_PIXELS_PER_MM
    cells = []
    for index, (caption, picture) in enumerate(maps):
        row, column = divmod(index, columns)
        heading = svg.text(caption, (wide / 2, 0.7 * caption_height), 0.55 * caption_height)
        body = svg.element("g", picture, transform=f"translate({inset:.1f} {inset + caption_height:.1f})")
        cells.append(
            svg.element("g", heading + body, transform=f"translate({column * wide:.1f} {row * tall:.1f})")
        )
    size = {"width": columns * wide, "height": ceil(len(maps) / columns) * tall}
    return png(
        svg.element("svg", "".join(cells), xmlns="http://www.w3.org/2000/svg", **size), columns * _PIXELS
    )
