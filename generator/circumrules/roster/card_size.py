"""The largest type and portrait with which a referee's card stays within its share of the page.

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
_NAME, _FIGURES = Type("AlegreyaSC-Bold", 10.5), Type("FiraSansCondensed-Regular", 7.5)
# In millimetres: a card's padding, the rules under its heading and its figures, and a hanging indent.
_SIDES, _ENDS, _RULES, _INDENT = 6.2, 3.2, 3.2, 2.5


class CardText(NamedTuple):
    name: str
    figures: Sequence[str]
    look: str
    lines: Sequence[tuple[str, str]]


def size_that_fits(text: CardText, width: float, height: float, portrait: bool) -> int | None:
    """A place in `SIZES`, for a card of so many millimetres."""
    fitting = (
        n for n, size in enumerate(SIZES) if _height(text, size, width, portrait) <= (height - _ENDS) * MM
    )
    return next(fitting, None)


def _height(text: CardText, size: CardSize, card_width: float, portrait: bool) -> float:
    width = (card_width - _SIDES) * MM
    taken = (size.portrait + 2) * MM * portrait
    # On a wide card the portrait stands beside the heading, and on a narrow one, below the figures.
    beside_heading = card_width > 110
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
    return max(y, foot)


def _words(text: str, type_: Type) -> Iterable[float]:
    return map(type_.width, text.replace("\n", " ").split(" "))
