"""Quicker stand-ins for the few parts of WeasyPrint that repeat work. The PDF is the same without them.

They lean on its internals, so they are used only with the release that tests/printing/test_shortcuts.py has
proved them on. To move to a new one, change `PROVED_ON` and run that test.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

PROVED_ON = "70."


@contextmanager
def shortcuts() -> Iterator[None]:
    """Other users of WeasyPrint in this process find it unchanged afterwards."""
    for owner, name, _, ours in _stand_ins():
        setattr(owner, name, ours)
    try:
        yield
    finally:
        for owner, name, theirs, _ in _stand_ins():
            setattr(owner, name, theirs)


@cache
def _stand_ins() -> list[tuple[Any, str, Any, Any]]:
    """For each, the module or class, the name in it, WeasyPrint's value and ours."""
    import weasyprint

    if not weasyprint.__version__.startswith(PROVED_ON):
        return []
    import pyphen
    from weasyprint import draw, svg
    from weasyprint.css import ComputedStyle
    from weasyprint.formatting_structure.boxes import Box
    from weasyprint.layout import block, inline
    from weasyprint.text.ffi import ffi
    from weasyprint.text.line_break import Layout

    from circumrules.printing.shortcuts import arrays, columns, glyphs, notes, paths, styles, text

    ours = [
        (block, "columns_layout", columns.columns_layout),
        (ComputedStyle, "__missing__", styles.missing),
        (Layout, "setup", text.setup),
        (inline, "strut", text.strut),
        (weasyprint.HTML, "_ua_stylesheets", notes.stylesheets),
        (svg, "TAGS", svg.TAGS | {"path": paths.path}),
        (Box, "is_in_normal_flow", styles.is_in_normal_flow),
        (draw.text, "draw_first_line", glyphs.draw_first_line),
        (pyphen, "language_fallback", cache(pyphen.language_fallback)),
        (ffi, "new", arrays.new),
    ]
    return [(owner, name, getattr(owner, name), value) for owner, name, value in ours]
