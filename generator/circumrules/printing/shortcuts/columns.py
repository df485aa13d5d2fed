"""Filled columns, laid out once.

WeasyPrint lays out each page of columns on trial, to learn whether they can be balanced, and then again in
earnest. With `column-fill: auto` it learns nothing that it uses. The trial's only mark on the page is a
fault: it pads a `::first-letter` twice.
"""

from typing import Any

from weasyprint.layout import block, column

_weasyprints_own = column.columns_layout


def columns_layout(
    context: Any, box: Any, bottom_space: float, skip_stack: Any, containing_block: Any, *rest: Any
) -> tuple[Any, ...]:
    if not _is_plainly_filled(context, box):
        return _weasyprints_own(context, box, bottom_space, skip_stack, containing_block, *rest)  # type: ignore[no-any-return]
    page_is_empty, absolute_boxes, fixed_boxes, margins_above, *first_styles = rest
    box = box.copy_with_children(box.children)
    box.position_y += block.collapse_margin(margins_above)
    block.block_level_width(box, containing_block)
    count, gap, top = box.style["column_count"], box.style["column_gap"].value, box.content_box_y()
    width = max(0, box.width - (count - 1) * gap) / count

    # Each column is given the children that are left, so its `skip_stack` counts from the first of those.
    ((first, within_first),) = (skip_stack or {0: None}).items()
    children = [child.copy() for child in box.children[first:]]
    skip_stack = skip_stack and {0: within_first}
    columns = []
    context.in_column = True
    for number in range(count):
        empty = column._create_column_box(box, containing_block, children, width, top)
        empty.position_x += number * (width + gap)
        filled, skip_stack, next_page, *_ = block.block_box_layout(
            *(context, empty, bottom_space, skip_stack, containing_block, page_is_empty),
            *(absolute_boxes, fixed_boxes, None, *first_styles, False, None),
        )
        columns.append(filled)
        if not (filled and skip_stack):
            break
    context.in_column = False
    if None in columns:
        return None, (0, None), {"break": "any", "page": None}, [], False

    tallest = max(each.margin_height() for each in columns)
    for each in columns:
        each.height = tallest
    box.children, box.height = columns, min(tallest, context.page_bottom - top - bottom_space)
    resume_at = skip_stack and {first + index: within for index, within in skip_stack.items()}
    return box, resume_at, next_page, [], False


def _is_plainly_filled(context: Any, box: Any) -> bool:
    style = box.style
    return bool(
        style["column_fill"] == style["column_width"] == style["height"] == "auto"
        and (style["direction"], style["position"]) == ("ltr", "static")
        and getattr(style["column_gap"], "unit", None) == "px"
        and not box.min_height
        and box.children
        and all(child.style["column_span"] != "all" for child in box.children)
        and not (context.footnotes or context.current_page_footnotes)
    )
