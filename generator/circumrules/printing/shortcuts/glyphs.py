"""Writing a line's glyphs into the PDF.

WeasyPrint shapes each line again to draw it, and works out each glyph's code and kerning every time.
"""

from struct import Struct
from typing import Any

from weasyprint.draw.text import draw_text as _own_draw_text
from weasyprint.text.ffi import FROM_UNITS, ffi, pango
from weasyprint.text.line_break import first_line_metrics as _own_metrics

ffi.cdef(
    """PangoLayoutLine * pango_layout_line_ref (PangoLayoutLine *line);
    void pango_layout_line_unref (PangoLayoutLine *line);""",
    override=True,
)

# A PangoGlyphInfo: the glyph, its width, its offsets across and up, and flags.
_GLYPH = Struct("Iiii4x")
# Older Pangos misreport a font's size.
_SIZES_ARE_TRUE = pango.pango_version() >= 14802


class _Codes(dict[tuple[int, ...], str]):
    """What the PDF has for each glyph of a font at one size. A new or displaced glyph is a `KeyError`."""

    def __init__(self, font: Any, size: float) -> None:
        self._font, self._size = font, size

    def __missing__(self, placed: tuple[int, ...]) -> str:
        glyph, width, *offsets = placed
        if any(offsets) or glyph not in self._font.to_unicode:
            raise KeyError(glyph)
        kerning = self._font.widths[glyph] - width * 1000 * FROM_UNITS / self._size
        self[placed] = f"{glyph:04x}>{int(kerning)}<" if kerning else f"{glyph:04x}"
        return self[placed]


def first_line_metrics(first_line: Any, text: str, layout: Any, *rest: Any, **options: Any) -> Any:
    """Keeps the line as it was shaped, which the layout is about to drop."""
    shaped = layout.layout
    metrics = _own_metrics(first_line, text, layout, *rest, **options)
    line = pango.pango_layout_get_line_readonly(shaped, 0)
    layout.line = ffi.gc(pango.pango_layout_line_ref(line), pango.pango_layout_line_unref)
    return metrics


def draw_text(stream: Any, box: Any, offset: float, overflow: str, ellipsis: Any) -> None:
    if (
        overflow == "ellipsis"
        or ellipsis != "none"
        or not _is_plain(box)
        or not (run := _known_run(stream, box))
    ):
        _own_draw_text(stream, box, offset, overflow, ellipsis)
        return
    font, size, codes = run
    stream.set_color(box.style["color"])
    stream.begin_text()
    stream.set_text_matrix(1, 0, 0, -1, box.position_x, box.position_y + box.baseline)
    stream.set_font_size(font.hash, size)
    stream.show_text(f"<{codes}>".removesuffix("<>"))
    stream.end_text()


def _is_plain(box: Any) -> bool:
    style, layout = box.style, box.pango_layout
    return bool(
        style["visibility"] == "visible"
        and style["text_decoration_line"] == "none"
        and style["font_size"] >= 1
        and not (style["word_spacing"] or layout.justification_spacing)
        and box.text.strip()
        and hasattr(layout, "line")
        and layout.line.length == len(layout.text.encode())
    )


def _known_run(stream: Any, box: Any) -> tuple[Any, float, str] | None:
    """If the line is in one plain font, and all its glyphs have been drawn before."""
    run = box.pango_layout.line.runs[0]
    if run.next != ffi.NULL or not _SIZES_ARE_TRUE:
        return None
    font, size = stream.add_font(run.data.item.analysis.font)
    if font.bitmap or font.png or font.svg or font.colr:
        return None
    by_size, glyphs = vars(font).setdefault("codes", {}), run.data.glyphs
    if size not in by_size:
        by_size[size] = _Codes(font, size)
    placed = _GLYPH.iter_unpack(ffi.buffer(glyphs.glyphs, glyphs.num_glyphs * _GLYPH.size))
    try:
        return font, size, "".join(map(by_size[size].__getitem__, placed))
    except KeyError:
        return None
