"""The value of a property that no rule sets, which is nine in ten of those that layout asks for."""

import re
from typing import Any

from weasyprint.css import ComputedStyle
from weasyprint.css.computed_values import PHYSICAL_FUNCTIONS
from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES
from weasyprint.formatting_structure.boxes import Box

_own_missing, _own_flow = ComputedStyle.__missing__, Box.is_in_normal_flow

# Each of these takes account of other properties.
_ENTANGLED = ("float", "display", "position", "page", "text_decoration_")
_PLAIN = [name for name in INITIAL_VALUES if not name.startswith(_ENTANGLED)]
_INHERITED = frozenset(_PLAIN) & INHERITED
_INITIAL = frozenset(_PLAIN) - INHERITED - INITIAL_NOT_COMPUTED
# A rule may also set `margin_left` as `margin_inline_start`, and so on.
_OTHER_NAME = {name: named(block="ttb", inline="ltr") for name, named in PHYSICAL_FUNCTIONS.items()}
# A border or an outline that no rule mentions has no width.
_EDGES = frozenset(
    name for name in INITIAL_VALUES if re.fullmatch("(?!border_image)(border|outline).*_(width|style)", name)
)
_EDGE_WIDTHS = frozenset(name for name in _EDGES if name.endswith("width"))


def missing(style: Any, name: str) -> Any:
    if name not in style.cascaded and style.parent_style is not None:
        if name in _INHERITED:
            value = style[name] = style.parent_style[name]
            return value
        if name in _INITIAL and _OTHER_NAME.get(name) not in style.cascaded and style["direction"] == "ltr":
            value = style[name] = INITIAL_VALUES[name]
            return value
        if name in _EDGE_WIDTHS and _EDGES.isdisjoint(style.cascaded):
            style[name] = 0
            return 0
    return _own_missing(style, name)


def is_in_normal_flow(box: Any) -> bool:
    """Asked of every box many times over, and otherwise answered by five calls."""
    style = box.style
    return (style["float"] == "none" and style["position"] == "static") or bool(_own_flow(box))
