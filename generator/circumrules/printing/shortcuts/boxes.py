"""Lines and runs of text, which are most of a page's boxes. What their style settles is worked out once."""

from typing import Any

from weasyprint.formatting_structure.boxes import LineBox, TextBox
from weasyprint.layout.background import layout_box_backgrounds as _own_backgrounds
from weasyprint.layout.percent import resolve_percentages as _own_percentages

_SIDES = ("top", "right", "bottom", "left")
# A line or a run of text has a style that no rule sets, and so only the initial sizes.
_SIZES = {
    **{f"{part}_{side}": 0 for part in ("margin", "padding") for side in _SIDES},
    **{f"border_{side}_width": 0 for side in _SIDES},
    "width": "auto",
    "min_width": 0,
    "max_width": float("inf"),
    "height": "auto",
    "min_height": 0,
    "max_height": float("inf"),
}
_BACKGROUND = {
    **{f"border_{end}_{side}_radius": (0, 0) for end in ("top", "bottom") for side in ("left", "right")},
    "background": None,
}


def resolve_percentages(box: Any, containing_block: Any) -> None:
    if _is_bare(box):
        vars(box).update(_SIZES)
    else:
        _own_percentages(box, containing_block)


def layout_box_backgrounds(
    page: Any, box: Any, fetch: Any, layout_children: bool = True, style: Any = None
) -> None:
    if _is_bare(box):
        vars(box).update(_BACKGROUND)
        for child in box.children:
            layout_box_backgrounds(page, child, fetch)
    else:
        _own_backgrounds(page, box, fetch, layout_children, style)


def _is_bare(box: Any) -> bool:
    """A `::first-line` rule gives a box a copy of the style, with properties of its own."""
    return type(box) in (TextBox, LineBox) and box.style is box.style.parent_style.anonymous_style
