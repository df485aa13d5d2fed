"""The marks within a line that GitHub and Obsidian add to Markdown."""

import re
import string
from collections.abc import Callable
from urllib.parse import quote
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.util import AtomicString

from circumrules.site.attachments import is_image
from circumrules.site.markup.tidying import ATTRIBUTE_ID, ATTRIBUTES

_SIZE = re.compile(r"(\d+)(?:x\d+)?")
_ROLL = re.compile(r"\d*[dдк]\d+[\d\s+*×/−-]*", re.IGNORECASE)
_HIGHLIGHT = r"(?<!=)==(?=[^\s=>])(.+?)(?<=[^\s=<])=="
# Python-Markdown stands these round the parts of a line that it has already read.
_READ = "\x02\x03"
_RAW_HTML = r"<a\b[^<>]*>.*?</a>|<[^<>]*>"
_IN_ADDRESS = rf"[^\s<>(){_READ}]"
_ADDRESS = (
    rf"(?<![\w/@.-])(?:https?://|www\.)(?:{_IN_ADDRESS}|\({_IN_ADDRESS}*\))+"
    r"""(?<![?!.,:;*_~='"»”’\]])"""
)


Make = Callable[[re.Match[str]], Element | str | None]


class _Mark(InlineProcessor):
    """What `make` gives takes the place of the match; None leaves it as it is."""

    def __init__(self, pattern: str, make: Make) -> None:
        super().__init__(pattern)
        self._make = make

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element | str | None, int, int]:  # type: ignore[override]
        return self._make(m), m.start(), m.end()


class _MarkOutsideLinks(_Mark):
    ANCESTOR_EXCLUDES = ("a",)


def add_inline_marks(converter: Markdown) -> None:
    converter.ESCAPED_CHARS = list(string.punctuation)
    # Python-Markdown reads code at 190, escapes at 180, links from 170, HTML at 90 and emphasis at 60.
    marks = {
        ("note-link", 186): _Mark(r"(?<!\\)(!?)\[\[([^\[\]\n]+)\]\](?!\()", _note_link),
        ("line-break", 185): _Mark(r"(?<!\\)\\\n", lambda _: Element("br")),
        ("bare-link", 96): _MarkOutsideLinks(rf"{_RAW_HTML}|(?P<address>{_ADDRESS})", _bare_link),
        ("attributes", 75): _Mark(rf"(?:(?<=\x03)|(?=\{{[:#][^{{}}]*\}}\s*$)){ATTRIBUTES}", _attributes),
        ("block-id", 74): _Mark(r"\s\^([A-Za-z\d-]+)$", lambda found: Element("span", id=found[1])),
        ("tag", 73): _MarkOutsideLinks(r"(?<!\S)#(?=[\w/-]*[^\W\d])[\w/-]+", _tag),
        ("strike", 72): _Mark(r"(?<!~)~~(?=[^\s~])(.+?)(?<=\S)~~", lambda found: _holding("del", found[1])),
        ("highlight", 71): _Mark(_HIGHLIGHT, lambda found: _holding("mark", found[1])),
    }
    for (name, priority), mark in marks.items():
        converter.inlinePatterns.register(mark, name, priority)


def _holding(tag: str, text: str, **attributes: str) -> Element:
    element = Element(tag, attributes)
    element.text = text
    return element


def _note_link(found: re.Match[str]) -> Element | None:
    """`[[note#heading|text]]` or `![[picture|width]]`. Its address keeps the brackets, for `prose` to see."""
    target, *labels = (part.strip() for part in re.split(r"\\?\|", found[2]))
    address = quote(f"[[{target}]]")
    if found[1] and is_image(target.partition("#")[0]):
        widths = [size[1] for label in labels if (size := _SIZE.fullmatch(label))]
        name = target.rpartition("/")[2].rpartition(".")[0]
        alt = next((label for label in labels if not _SIZE.fullmatch(label)), name)
        return Element("img", {"src": address, "alt": alt} | ({"width": widths[0]} if widths else {}))
    if _ROLL.fullmatch(target):
        return None
    place = " / ".join(part for part in target.split("#") if part and not part.startswith("^"))
    return _holding("a", "|".join(labels) or AtomicString(place or target.lstrip("#^")), href=address)


def _bare_link(found: re.Match[str]) -> Element | None:
    if not (address := found["address"]):
        return None
    return _holding("a", AtomicString(address), href=f"https://{address}" if address[0] == "w" else address)


def _attributes(found: re.Match[str]) -> Element | str:
    anchor = ATTRIBUTE_ID.search(found[0])
    return Element("span", id=anchor[1]) if anchor else ""


def _tag(found: re.Match[str]) -> Element:
    return _holding("span", AtomicString(found[0]), **{"class": "tag"})
