"""Each stand-in: the module or class that it goes into, its name there, and what takes its place."""

from functools import cache, lru_cache
from importlib import import_module
from typing import Any

import pyphen
import tinyhtml5
from weasyprint import HTML, draw, svg
from weasyprint.css import ComputedStyle
from weasyprint.formatting_structure.boxes import Box
from weasyprint.layout import background, block, inline
from weasyprint.text import line_break
from weasyprint.text.ffi import ffi

from circumrules.printing.shortcuts import (
    arrays,
    boxes,
    columns,
    glyphs,
    markers,
    paths,
    reading,
    styles,
    text,
)

STAND_INS: list[tuple[Any, str, Any]] = [
    # Styles
    (HTML, "_ua_stylesheets", markers.stylesheets),
    (ComputedStyle, "__missing__", styles.missing),
    (Box, "is_in_normal_flow", styles.is_in_normal_flow),
    # Layout
    (block, "columns_layout", columns.columns_layout),
    (block, "resolve_percentages", boxes.resolve_percentages),
    (inline, "resolve_percentages", boxes.resolve_percentages),
    (background, "layout_box_backgrounds", boxes.layout_box_backgrounds),
    # Text
    (line_break.Layout, "setup", text.setup),
    (inline, "strut", text.strut),
    (inline, "can_break_text", lru_cache(4096)(inline.can_break_text)),
    (pyphen, "language_fallback", cache(pyphen.language_fallback)),
    # Drawing. The name `svg.path` is taken by a function of that module.
    (line_break, "first_line_metrics", glyphs.first_line_metrics),
    (draw, "draw_text", glyphs.draw_text),
    (svg, "TAGS", svg.TAGS | {"path": paths.path}),
    (import_module("weasyprint.svg.path"), "point", paths.point),
    (ffi, "new", arrays.new),
]
# The HTML parser has releases of its own.
if tinyhtml5.__version__.startswith("2.1."):
    STAND_INS.append((tinyhtml5.inputstream, "characters_until_regex", reading.Patterns()))
