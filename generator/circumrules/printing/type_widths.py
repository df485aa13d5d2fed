"""How wide text is in the bundled fonts, from their own tables. Kerning is left out."""

from functools import cache
from struct import unpack_from
from typing import NamedTuple

from circumrules.printing.fonts import FOLDER, NAMES

# In ems, for a letter that some other font must supply.
_UNKNOWN = 1.1


class Type(NamedTuple):
    """`font` is the name of a file in templates/fonts. Sizes and widths are in points."""

    font: str
    size: float

    def width(self, text: str) -> float:
        advances = _advances(self.font)
        return self.size * sum(advances.get(letter, _UNKNOWN) for letter in text)

    def wrapped(self, text: str, width: float, most: int) -> list[str]:
        """At most so many lines, none wider than `width`. An ellipsis ends what does not fit."""
        lines: list[str] = []
        rest = " ".join(text.split())
        while self.width(rest) > width:
            if len(lines) == most - 1:
                return [*lines, self._start(rest, width - self.width("…")).rstrip() + "…"]
            start = self._start(rest, width)
            cut = max(rest.rfind(" ", 0, len(start) + 1), start.rfind("-") + 1)
            lines.append(rest[:cut] if cut > 0 else start)
            rest = rest[len(lines[-1]) :].lstrip()
        return [*lines, rest] if rest else lines

    def _start(self, text: str, width: float) -> str:
        for count, letter in enumerate(text):
            if (width := width - self.width(letter)) < 0:
                return text[: max(1, count)]
        return text


def is_bundled(text: str) -> bool:
    """Whether one font has all of it."""
    return any(all(letter in _advances(font) for letter in text) for font in NAMES)


@cache
def _advances(font: str) -> dict[str, float]:
    data = (FOLDER / f"{font}.ttf").read_bytes()

    def shorts(at: int, count: int = 1) -> tuple[int, ...]:
        return unpack_from(f">{count}H", data, at)

    tables = dict(unpack_from(">4s4xI", data, 12 + 16 * index) for index in range(*shorts(4)))
    (em,), (count,) = shorts(tables[b"head"] + 18), shorts(tables[b"hhea"] + 34)
    widths = shorts(tables[b"hmtx"], 2 * count)[::2]
    cmap = tables[b"cmap"]
    starts = (cmap + unpack_from(">I", data, cmap + 8 + 8 * index)[0] for index in range(*shorts(cmap + 2)))
    # Format 4 lists runs of characters in four columns, each `size` bytes long.
    table = next(start for start in starts if shorts(start) == (4,))
    (size,) = shorts(table + 6)
    advances = {}
    for at in range(table + 16 + size, table + 14 + 2 * size, 2):
        last, first, delta, offset = (shorts(at + step)[0] for step in (-size - 2, 0, size, 2 * size))
        for code in range(first, last + 1):
            glyph = shorts(at + 2 * size + offset + 2 * (code - first))[0] if offset else code
            advances[chr(code)] = widths[min((glyph + delta) % 65536, count - 1)] / em
    return advances
