"""Cleaning a cell's text, and carrying Markdown's emphasis through the readers.

Cleaning removes control characters, so two of them can stand for "bold on or off" and "italic on or off".
Text keeps its emphasis that way while it is split and joined, until `take_emphasis` sets the two apart.
"""

import re
import unicodedata
from typing import Literal

from circumrules.tables.table import Emphasis

BOLD, ITALIC = "\x01", "\x02"
_STYLES: dict[str, Literal["bold", "italic"]] = {BOLD: "bold", ITALIC: "italic"}
EMPHASIS_TAGS = {"b": BOLD, "strong": BOLD, "i": ITALIC, "em": ITALIC}

_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]{0,20}m|\xad\n?|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u2060\ufeff\u202a-\u202e\ud800-\udfff]"
)
_ODD_SPACE = re.compile(r"[^\S\t\n ]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")


def clean(text: str) -> str:
    """Without what PDFs, terminals and web pages leave in copied text. Lines and tabs stay."""
    text = _INVISIBLE.sub("", text.replace("\xad\n", "-\n"))
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return unicodedata.normalize("NFC", _ODD_SPACE.sub(" ", text))


def plain(text: str) -> str:
    return text.replace(BOLD, "").replace(ITALIC, "")


def tidy(text: str) -> str:
    return " ".join(plain(text).split())


def cut(text: str, length: int) -> str:
    """Drop the first `length` visible characters, and keep the emphasis that starts among them."""
    rest = re.sub(f"^(?:[{BOLD}{ITALIC}]*.){{{length}}}", "", text)
    return re.sub(f"[^{BOLD}{ITALIC}]", "", text.removesuffix(rest)) + rest if plain(rest) else ""


def take_emphasis(text: str, cell: int) -> tuple[str, list[Emphasis]]:
    """A cell's plain text, with its white space folded, and the emphasis in it."""
    words = ""
    starts: dict[str, int] = {}
    spans = []
    for piece in re.split(f"([{BOLD}{ITALIC}])", " ".join(text.split())):
        if piece not in _STYLES:
            words += piece.lstrip() if words[-1:] in ("", " ") else piece
        elif piece in starts:
            start, end = starts.pop(piece), len(words.rstrip())
            spans += [Emphasis(cell=cell, start=start, end=end, style=_STYLES[piece])] if start < end else []
        else:
            starts[piece] = len(words)
    return words.rstrip(), spans
