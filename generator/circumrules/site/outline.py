"""What a page's finished HTML holds: anchors, headings, links, and the passages that search leads to."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from html import escape, unescape
from typing import NamedTuple
from urllib.parse import urlsplit

from markupsafe import Markup

# Within a tag. A pattern that starts with plain letters is many times quicker to find.
_ID = re.compile(r'(id="(?<=\sid="))([^"]+)"(?=[^<>]*>)')
_ADDRESS = re.compile(r'(<(?:a|img|script)\s(?:[^<>]*\s)?(?:href|src)=")([^"]*)"')
_TITLE = re.compile(r'<(h[2-6]|dt|th|b)\s[^<>]*?\bid="([^"]+)"[^<>]*>(.*?)</\1>', re.DOTALL)
# Templates put these round tools and ways about the site, which are neither searched nor printed.
_SCREEN_ONLY = re.compile(r"<!--screen-->.*?<!--/screen-->", re.DOTALL)
_MARK_OR_ROLL = re.compile(r'<span class="origin[^<]*</span>|<th class="roll"[^<]*</th>')
_INLINE_TAG = re.compile(r"</?(?:a|b|i|em|strong|code|del|mark)\b[^<>]*>")
_TAG = re.compile(r"<[^<>]*>")


class Heading(NamedTuple):
    level: int
    anchor: str
    title: str


class SearchPassage(NamedTuple):
    """The text from one title up to the next. A page's opening has no anchor and no title.

    `kind` is the title's tag, and `link` is where the title leads if it is a link, as in the glossary.
    """

    anchor: str
    title: str
    under: str
    text: str
    kind: str = "h1"
    link: str = ""


class Outline(NamedTuple):
    anchors: frozenset[str]
    addresses: tuple[str, ...]
    headings: tuple[Heading, ...]
    passages: tuple[SearchPassage, ...]


def outline(html: str) -> Outline:
    titles = (title for title in _TITLE.findall(html) if title[0] in ("h2", "h3"))
    return Outline(
        anchors_in(html),
        tuple(dict.fromkeys(unescape(address) for _, address in _ADDRESS.findall(html))),
        tuple(Heading(int(tag[1]), unescape(at), plain(title)) for tag, at, title in titles),
        _passages(without_screen_parts(html)),
    )


def anchors_in(html: str) -> frozenset[str]:
    return frozenset(unescape(anchor) for _, anchor in _ID.findall(html))


def _passages(html: str) -> tuple[SearchPassage, ...]:
    opening, *parts = _TITLE.split(html)
    passages = [SearchPassage("", "", "", plain(opening))]
    section = ""
    for tag, anchor, title, text in zip(*(parts[start::4] for start in range(4)), strict=True):
        name = plain(title).rstrip(".")
        under = "" if tag == "h2" else section
        link = unescape(found[2]) if (found := _ADDRESS.match(title)) else ""
        passages.append(SearchPassage(unescape(anchor), name, under, plain(text), tag, link))
        section = name if tag == "h2" else section
    return tuple(passages)


def without_screen_parts(html: str) -> str:
    return _SCREEN_ONLY.sub("", html)


def plain(html: str) -> str:
    if "<" in html:
        html = _TAG.sub(" ", _INLINE_TAG.sub("", _MARK_OR_ROLL.sub("", html)))
    return " ".join(unescape(html).split())


def slug(title: str) -> str:
    """Letters of any alphabet, digits and hyphens. The layout's own ids have an underscore."""
    letters = unicodedata.normalize("NFC", title).lower().replace("’", "")
    return "-".join(re.findall(r"[^\W_]+", letters))


def letters_of(title: str) -> str:
    return slug(title).replace("-", "")


def is_internal(address: str) -> bool:
    try:
        parts = urlsplit(address)
    except ValueError:
        return True
    return not (parts.scheme or parts.netloc)


def readdress(html: str, change: Callable[[str], str]) -> Markup:
    """Move a page's body elsewhere, by changing the address of each of our own links and images."""

    def changed(found: re.Match[str]) -> str:
        address = unescape(found[2])
        return f'{found[1]}{escape(change(address))}"' if is_internal(address) else found[0]

    return Markup(_ADDRESS.sub(changed, html))


def with_anchor_prefix(html: str, prefix: str) -> str:
    return _ID.sub(lambda found: f'{found[1]}{escape(prefix)}{found[2]}"', html)


def with_unique_anchors(html: str) -> str:
    if len(ids := _ID.findall(html)) == len(set(ids)):
        return html
    seen: Counter[str] = Counter()

    def numbered(found: re.Match[str]) -> str:
        seen[found[2]] += 1
        return found[0] if seen[found[2]] == 1 else f'{found[1]}{found[2]}--{seen[found[2]]}"'

    return _ID.sub(numbered, html)
