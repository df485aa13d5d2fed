"""The largest type and portrait with which a card stays within its share of the page.

The figures here follow templates/roster/roster.css.
"""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from circumrules.portraits.drawing import TALLNESS
from circumrules.printing.svg import POINTS_PER_MM as MM
from circumrules.printing.type_widths import Type


class CardSize(NamedTuple):
    """`type` is in points. The `portrait`'s width and the `gap` after a paragraph are in millimetres."""

    type: float
    leading: float
    gap: float
    portrait: float


SIZES = (
    CardSize(8.6, 1.14, 0.35, 22),
    CardSize(8.1, 1.11, 0.25, 22),
    CardSize(7.5, 1.08, 0.1, 22),
    CardSize(7.5, 1.02, 0, 18),
    CardSize(7.5, 1, 0, 13),
)
# The players' card has less to say, and so a larger portrait. These are for a narrow card and a wide one.
_PLAYERS_SIZES = SIZES[0]._replace(portrait=28), SIZES[0]._replace(portrait=24)
_NAME, _FIGURES = Type("AlegreyaSC-Bold", 10.5), Type("FiraSansCondensed-Regular", 7.5)
# In millimetres: a card's padding, the rules under its heading and its figures, and a hanging indent.
_SIDES, _ENDS, _RULES, _INDENT = 6.2, 3.2, 3.2, 2.5
_WIDE_CARD, _LINE_TO_WRITE_ON = 110, 6.1


class CardText(NamedTuple):
    name: str
    figures: Sequence[str]
    look: str
    lines: Sequence[tuple[str, str]]


class CardFit(NamedTuple):
    """`size` is a place among the sizes, or None if the card must grow. `spare` lines can be written on."""

    size: int | None
    spare: int


def sizes_for(width: float, players: bool) -> tuple[CardSize, ...]:
    return (_PLAYERS_SIZES[width > _WIDE_CARD], *SIZES[1:]) if players else SIZES


def fit_card(
    text: CardText, sizes: Sequence[CardSize], width: float, height: float, portrait: bool
) -> CardFit:
    """For a card of so many millimetres."""
    room = (height - _ENDS) * MM
    for place, size in enumerate(sizes):
        last_line, foot_of_portrait = _depths(text, size, width, portrait)
        if max(last_line, foot_of_portrait) <= room:
            return CardFit(place, int((room - last_line) / MM / _LINE_TO_WRITE_ON))
    return CardFit(None, 0)


def _depths(text: CardText, size: CardSize, card_width: float, portrait: bool) -> tuple[float, float]:
    width = (card_width - _SIDES) * MM
    taken = (size.portrait + 2) * MM * portrait
    # On a wide card the portrait stands beside the heading, and on a narrow one, below the figures.
    beside_heading = card_width > _WIDE_CARD
    heading = width - taken * beside_heading
    y = _RULES * MM + ceil(_NAME.width(text.name) / heading) * 1.05 * _NAME.size
    y += (
        sum(ceil(_FIGURES.width(line) * 1.02 / heading) for line in text.figures)
        * size.leading
        * _FIGURES.size
    )
    foot = (0 if beside_heading else y) + (size.portrait * TALLNESS + 0.8) * MM * portrait
    body, label, italic = (
        Type(font, size.type) for font in ("Alegreya-Regular", "AlegreyaSC-Bold", "Alegreya-Italic")
    )
    paragraphs = [(0.0, _words(text.look, italic), 0.0)]
    paragraphs += [
        (label.width(name) + 0.6 * MM, _words(said, body), _INDENT * MM) for name, said in text.lines
    ]
    for x, words, indent in paragraphs:
        for word in words:
            if (x := x + body.width(" ") + word) > width - taken * (y < foot):
                x, y = indent + word, y + size.type * size.leading
        y += size.type * size.leading + size.gap * MM
    return y, foot


def _words(text: str, type_: Type) -> Iterable[float]:
    return map(type_.width, text.replace("\n", " ").split(" "))
