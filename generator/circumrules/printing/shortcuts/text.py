"""A style's font, set up and measured once, and not for every run of text.

Like elements share a style. What is remembered is kept on it, and so goes when the document does.
"""

from typing import Any

from weasyprint.text import line_break
from weasyprint.text.ffi import ffi, gobject, pango

ffi.cdef("PangoLayout * pango_layout_copy (PangoLayout *src);", override=True)

_own_setup, _own_strut = line_break.Layout.setup, line_break.strut


def setup(layout: Any, style: Any) -> None:
    if not hasattr(style, "blank_layout"):
        style.blank_layout = object.__new__(line_break.Layout)
        _own_setup(style.blank_layout, style)
    vars(layout).update(vars(style.blank_layout))
    layout.layout = ffi.gc(pango.pango_layout_copy(layout.layout), gobject.g_object_unref)


def strut(style: Any) -> Any:
    if not hasattr(style, "strut"):
        style.strut = _own_strut(style)
    return style.strut
