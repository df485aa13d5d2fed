"""The scale bar and the compass, in the strip under a map. Units are points."""

from circumrules.drawing import svg

FOOT = 24
LABEL_SIZE = 7.5


def north_and_scale(
    span: tuple[float, float], top: float, square: float, north: str, length: str, squares: int
) -> str:
    """`span` is the left and the right of the map, and `length` says how long `squares` are."""
    y = top + FOOT / 2
    return _scale_bar(span[0] + square, y + 2, square, squares, length) + _compass(
        span[1] - square - 9, y, north
    )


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
