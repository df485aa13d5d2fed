"""The scale bar and the compass, in the strip under a map. Units are points."""

from circumrules.dungeon.plans.model import FEET_TO_A_SQUARE
from circumrules.language.wording import Wording
from circumrules.printing import svg

FOOT = 24
LABEL_SIZE = 7.5
_BAR_SQUARES = 5


def north_and_scale(left: float, right: float, top: float, square: float, words: Wording) -> str:
    y = top + FOOT / 2
    length = words.say("map.labels.scale", feet=_BAR_SQUARES * FEET_TO_A_SQUARE)
    compass = _compass(right - square - 9, y, words.say("map.labels.north"))
    return _scale_bar(left + square, y + 2, square, _BAR_SQUARES, length) + compass


def _scale_bar(x: float, y: float, square: float, squares: int, length: str) -> str:
    dark = "".join(svg.rectangle(x + step * square, y, square, 3) for step in range(0, squares, 2))
    return (
        svg.path(svg.rectangle(x, y, squares * square, 3), fill="none", stroke="#000", stroke_width=0.6)
        + svg.path(dark)
        + svg.text("0", (x, y - 5), LABEL_SIZE)
        + svg.text(length, (x + squares * square, y - 5), LABEL_SIZE)
    )


def _compass(x: float, y: float, north: str) -> str:
    """A needle that points up the page."""
    tip, notch = (x, y - 10.5), (x, y + 4)
    needle = svg.polygon([tip, (x + 4.5, y + 8.5), notch, (x - 4.5, y + 8.5)])
    return (
        svg.path(svg.circle(x, y + 1.5, 6.5), fill="none", stroke="#000", stroke_width=0.5)
        + svg.path(needle, fill="#fff", stroke="#000", stroke_width=0.6, stroke_linejoin="round")
        + svg.path(svg.polygon([tip, notch, (x - 4.5, y + 8.5)]))
        + svg.text(north, (x - 13, y + 1), 10, font_family="Alegreya SC", font_weight="bold")
    )
