"""Telling the user of characters that none of the bundled fonts has."""

import re
import unicodedata
from collections.abc import Iterable
from html import unescape

from circumrules.printing.type_widths import is_bundled

_UNPRINTED = re.compile(r"<(?:style\b.*?</style|title\b.*?</title|!--.*?--|[^<>]*)>", re.DOTALL)
# Controls, spaces, joiners and the like, which need no glyph.
_BLANK = ("Cc", "Cf", "Zs", "Zl", "Zp")
_MOST_NAMED = 12
_AROUND = 20


def without_markup(html: str) -> str:
    return _UNPRINTED.sub("\n", html)


def glyph_warnings(pages: Iterable[str]) -> list[str]:
    """One warning for all these pages of HTML, or none."""
    text = unicodedata.normalize("NFC", unescape("".join(map(without_markup, pages))))
    missing = sorted(filter(_is_missing, set(text)), key=text.index)
    if not missing:
        return []
    names = ", ".join(f"{each} (U+{ord(each):04X})" for each in missing[:_MOST_NAMED])
    more = f" and {len(missing) - _MOST_NAMED} more" if len(missing) > _MOST_NAMED else ""
    (place, *_) = re.findall(f".{{0,{_AROUND}}}{re.escape(missing[0])}.{{0,{_AROUND}}}", text)
    return [
        f'no bundled font has {names}{more}, as in "{place.strip()}". '
        "A PDF leaves such characters out, unless a font on this computer has them."
    ]


def _is_missing(character: str) -> bool:
    if is_bundled(character) or unicodedata.category(character) in _BLANK:
        return False
    if unicodedata.name(character, "").startswith("VARIATION SELECTOR"):
        return False
    # A PDF is given a plain hyphen for a non-breaking one, and builds an accented letter from its parts.
    stand_in = unicodedata.normalize("NFD", character.replace("\N{NON-BREAKING HYPHEN}", "\N{HYPHEN}"))
    return not is_bundled(stand_in)
