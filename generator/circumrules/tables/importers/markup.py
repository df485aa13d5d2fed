"""Cleaning a cell's text, and carrying Markdown's emphasis through the readers.

Cleaning removes control characters, so two of them can stand for "bold on or off" and "italic on or off".
Text keeps its emphasis that way while it is split and joined, until `take_emphasis` sets the two apart.
"""

import html
import re
import unicodedata
from typing import Literal

from circumrules.tables.table import Emphasis

BOLD, ITALIC = "\x01", "\x02"
_STYLES: dict[str, Literal["bold", "italic"]] = {BOLD: "bold", ITALIC: "italic"}
_MARKS = {1: ITALIC, 2: BOLD, 3: BOLD + ITALIC}
_TAGS = {"b": BOLD, "strong": BOLD, "i": ITALIC, "em": ITALIC, "br": " "}

_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]{0,20}m|\xad\n?|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u2060\ufeff\u202a-\u202e\ud800-\udfff]"
)
_ODD_SPACE = re.compile(r"[^\S\t\n ]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_LINK = re.compile(r"(?<![\[\\])!?\[([^\[\]]{0,500})\]\((?:[^()]|\([^()]{0,200}\)){0,500}\)")
_TOKEN = re.compile(
    r"""\\(?P<escaped>[!-/:-@\[-`{-~]) | `(?P<code>[^`]{1,500})` | \[\[[^\[\]]{1,200}\]\]
    | </?(?P<tag>b|strong|i|em|br)\s?/?> | (?P<entity>&\#?\w{1,8};) | (?<=\d)\*(?=\d) | (?P<run>\*+|_+)""",
    re.VERBOSE | re.IGNORECASE,
)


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
    marks = ""
    for position, character in enumerate(text):
        if character in _STYLES:
            marks += character
        elif position - len(marks) == length:
            return marks + text[position:]
    return ""


def read_inline(markdown: str) -> str:
    """Links become their text. HTML other than `<b>`, `<i>` and `<br>` stays as it was typed."""
    text = _LINK.sub(r"\1", markdown)
    pieces: list[str] = []
    opened: dict[str, int] = {}
    position = 0
    for token in _TOKEN.finditer(text):
        pieces += [text[position : token.start()], _literal(token)]
        position = token.end()
        run = token["run"]
        if not run or len(run) not in _MARKS:
            continue
        before, after = text[token.start() - 1 : token.start()], text[position : position + 1]
        if run in opened and before.strip() and not (run[0] == "_" and after.isalnum()):
            pieces[opened.pop(run)] = pieces[-1] = _MARKS[len(run)]
        elif after.strip() and not (run[0] == "_" and before.isalnum()):
            opened[run] = len(pieces) - 1
    return "".join(pieces) + text[position:]


def _literal(token: re.Match[str]) -> str:
    if token["tag"]:
        return _TAGS[token["tag"].lower()]
    if token["entity"]:
        return clean(html.unescape(token["entity"]))
    return token["escaped"] or token["code"] or token[0]


def take_emphasis(text: str, cell: int) -> tuple[str, list[Emphasis]]:
    """A cell's plain text, with its white space folded, and the emphasis in it."""
    words = ""
    starts: dict[str, int] = {}
    spans = []
    for piece in re.split(f"([{BOLD}{ITALIC}])", " ".join(text.split())):
        if piece not in _STYLES:
            words += piece.lstrip() if words[-1:] in ("", " ") else piece
        elif piece in starts:
            spans.append((starts.pop(piece), len(words.rstrip()), _STYLES[piece]))
        else:
            starts[piece] = len(words)
    emphasis = [
        Emphasis(cell=cell, start=start, end=end, style=style) for start, end, style in spans if start < end
    ]
    return words.rstrip(), emphasis
