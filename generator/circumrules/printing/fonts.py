"""The bundled fonts, as CSS."""

from base64 import b64encode
from collections.abc import Callable
from functools import cache
from pathlib import Path

from circumrules.bundled import TEMPLATES

FOLDER = TEMPLATES / "fonts"

_FACES = (
    ("Alegreya", "normal", "normal", "Alegreya-Regular"),
    ("Alegreya", "normal", "italic", "Alegreya-Italic"),
    ("Alegreya", "bold", "normal", "Alegreya-Bold"),
    ("Alegreya SC", "bold", "normal", "AlegreyaSC-Bold"),
    ("Fira Sans Condensed", "normal", "normal", "FiraSansCondensed-Regular"),
    ("Fira Sans Condensed", "bold", "normal", "FiraSansCondensed-SemiBold"),
    ("Ruslan Display", "normal", "normal", "RuslanDisplay-Regular"),
    ("Noto Sans Symbols 2", "normal", "normal", "NotoSansSymbols2-Regular"),
)
NAMES = tuple(name for *_, name in _FACES)


def font_faces(address: Callable[[Path], str]) -> str:
    """The `@font-face` rules. `address` gives the URL of a font's file."""
    return "".join(
        f'@font-face{{font-family:"{family}";font-weight:{weight};font-style:{style};'
        f"src:url({address(FOLDER / f'{name}.ttf')})}}\n"
        for family, weight, style, name in _FACES
    )


@cache
def embedded_font_faces() -> str:
    return font_faces(lambda path: f"data:font/ttf;base64,{b64encode(path.read_bytes()).decode()}")
