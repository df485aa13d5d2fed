"""Writing a line's glyphs into the PDF. WeasyPrint works out each one's code and kerning every time."""

from struct import Struct
from typing import Any

from weasyprint.draw.text import draw_first_line as _weasyprints_own
from weasyprint.text.ffi import FROM_UNITS, ffi, pango

# A PangoGlyphInfo: the glyph, its width, its offsets across and up, and flags.
_GLYPH = Struct("Iiii4x")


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


def draw_first_line(stream: Any, box: Any, overflow: str, ellipsis: Any, matrix: Any) -> list[Any]:
    is_plain = overflow != "ellipsis" and ellipsis == "none" and box.style["font_size"] >= 1
    if not (is_plain and box.text.strip() and (run := _known_run(stream, box))):
        return _weasyprints_own(stream, box, overflow, ellipsis, matrix)  # type: ignore[no-any-return]
    font, size, codes = run
    stream.set_text_matrix(*matrix.values)
    stream.set_font_size(font.hash, size)
    stream.show_text(f"<{codes}>".removesuffix("<>"))
    return []


def _known_run(stream: Any, box: Any) -> tuple[Any, float, str] | None:
    """If the line is in one plain font, and all its glyphs have been drawn before."""
    pango.pango_layout_set_single_paragraph_mode(box.pango_layout.layout, True)
    run = box.pango_layout.get_first_line()[0].runs[0]
    if run.next != ffi.NULL or pango.pango_version() < 14802:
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
