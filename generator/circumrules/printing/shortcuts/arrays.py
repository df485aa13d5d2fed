"""The arrays that fonts are cut down with. Each has its length in its C type, which cffi parses anew."""

from typing import Any

from weasyprint.text.ffi import ffi

_cffis_own = ffi.new

# Parsed on import, so that forked workers need not parse them each.
for _type in (
    *("char[]", "char[4]", "FcChar8 **", "FcResult *", "hb_codepoint_t[]", "hb_tag_t[100]"),
    *("PangoFcFontMap *", "PangoLogAttr[]", "PangoRectangle *", "unsigned int *"),
):
    ffi.typeof(_type)


def new(c_type: str, values: Any = None) -> Any:
    if c_type.startswith("hb_codepoint_t[") and values:
        c_type = "hb_codepoint_t[]"
    return _cffis_own(c_type, values)
