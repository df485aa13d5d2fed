"""SVG paths of straight lines, which are most of a map. A PDF says the same with its operators last."""

import re
from typing import Any

from weasyprint.svg.path import path as _own_path
from weasyprint.svg.utils import point as _own_point

# As `printing.svg.line` and `polygon` write them.
_POINT = r"-?\d+(?:\.\d{0,3}[1-9])? -?\d+(?:\.\d{0,3}[1-9])?"
_STRAIGHT = re.compile(rf"(?:M{_POINT}(?:L{_POINT})+Z?)+")
_STEP = re.compile(r"([MLZ])([^MLZ]*)")
_OPERATORS = {"M": " m", "L": " l", "Z": "h"}


def path(svg: Any, node: Any, font_size: float) -> None:
    data = node.get("d", "")
    if _STRAIGHT.fullmatch(data) and not any(name.startswith("marker") for name in node.attrib):
        steps = [point + _OPERATORS[command] for command, point in _STEP.findall(data)]
        svg.stream.move_to(0, 0)
        svg.stream.stream.append("\n".join(steps).encode())
    else:
        _own_path(svg, node, font_size)


def point(svg: Any, data: str, font_size: float) -> tuple[float, float, str]:
    """The first two numbers of any path's data, and the rest. WeasyPrint would look for units in each."""
    try:
        x, y, *rest = data.split(" ", 2)
        return float(x), float(y), "".join(rest)
    except ValueError:
        return _own_point(svg, data, font_size)  # type: ignore[no-any-return]
