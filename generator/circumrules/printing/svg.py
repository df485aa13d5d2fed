"""Writing SVG that is short, and that WeasyPrint, Chromium and resvg all draw alike.

WeasyPrint pays for every element and every path command, so join many marks into one path.
Style goes in attributes, because the page's CSS does not reach inside an SVG there.
"""

from collections.abc import Iterable
from html import escape
from math import cos, sin, tau

Point = tuple[float, float]

POINTS_PER_MM = 72 / 25.4
LABEL_FONT = "Fira Sans Condensed"


def number(value: float) -> str:
    """Two decimals at most, with no trailing zeros."""
    return f"{round(value, 2) + 0.0:g}"


def line(points: Iterable[Point]) -> str:
    """Path data for an open line."""
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return line(points) + "Z"


def rectangle(x: float, y: float, width: float, height: float) -> str:
    return f"M{number(x)} {number(y)}h{number(width)}v{number(height)}h{number(-width)}Z"


def circle(x: float, y: float, radius: float) -> str:
    size = round(radius, 2)
    arc = f"a{number(size)} {number(size)} 0 0 1 "
    return f"M{number(x - size)} {number(y)}{arc}{number(2 * size)} 0{arc}{number(-2 * size)} 0Z"


def star(x: float, y: float, outer: float, inner: float, rays: int) -> str:
    """Path data for a star with one ray pointing up."""
    corners = ((tau * step / (2 * rays), inner if step % 2 else outer) for step in range(2 * rays))
    return polygon((x + reach * sin(angle), y - reach * cos(angle)) for angle, reach in corners)


def element(tag: str, content: str = "", /, **attributes: str | float) -> str:
    """`content` is markup. In attribute names `_` stands for `-`, and a trailing one is dropped."""
    written = "".join(_attribute(name, value) for name, value in attributes.items())
    return f"<{tag}{written}>{content}</{tag}>" if content else f"<{tag}{written}/>"


def _attribute(name: str, value: str | float) -> str:
    written = escape(value) if isinstance(value, str) else f"{value:.6g}"
    return f' {name.rstrip("_").replace("_", "-")}="{written}"'


def path(data: str, /, **attributes: str | float) -> str:
    """A path element, or nothing if there is nothing to draw."""
    return element("path", d=data, **attributes) if data else ""


def text(words: str, at: Point, size: float, /, **attributes: str | float) -> str:
    """A label centred on a point. The baseline is set by hand, as renderers differ on `dominant-baseline`."""
    style = {"font_family": LABEL_FONT, "font_size": size, "text_anchor": "middle", **attributes}
    return element("text", escape(words), x=number(at[0]), y=number(at[1] + 0.345 * size), **style)


def leading_to(entry: str, area: str) -> dict[str, str]:
    """Attributes for a label. On screen, a tap within the path `area` opens the element with that id."""
    return {"data_entry": entry, "data_area": area}


def picture(
    content: str, width: float, height: float, view: Iterable[float], /, **attributes: str | float
) -> str:
    """`width` by `height` millimetres, showing the `view`: a left, top, width and height in its own units."""
    return element(
        "svg",
        content,
        xmlns="http://www.w3.org/2000/svg",
        width=f"{number(width)}mm",
        height=f"{number(height)}mm",
        viewBox=" ".join(map(number, view)),
        **attributes,
    )


def described(ornament: str, description: str) -> str:
    """A picture that was hidden from screen readers, with words for them to say."""
    return ornament.replace(' aria-hidden="true"', f' role="img" aria-label="{escape(description)}"', 1)


def document(content: str, width: float, height: float, /, **attributes: str | float) -> str:
    """A picture whose own units are points, as type sizes are."""
    return picture(
        content, width, height, (0, 0, width * POINTS_PER_MM, height * POINTS_PER_MM), **attributes
    )
