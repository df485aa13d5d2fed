"""A page's paragraphs, lists, tables and headings, found by markdown-it as CommonMark has them."""

import re
from collections.abc import Iterable
from functools import cache
from html import escape
from textwrap import dedent
from typing import Any
from xml.etree.ElementTree import Element, ElementTree, SubElement

from markdown import Markdown
from markdown.blockparser import BlockParser
from markdown.util import AtomicString
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin

from circumrules.site.markup.footnotes import add_footnotes
from circumrules.site.markup.restyling import restyle

# The tags within which Markdown goes on, though CommonMark would wait for a blank line.
_OPENS_MARKDOWN = r"<details\b[^<>]*>|<\w+\b[^<>]*\smarkdown\b[^<>]*>"
_HOLDS_MARKDOWN = re.compile(rf"{_OPENS_MARKDOWN}|</(?:details|summary)>|<summary\b[^<>]*>", re.IGNORECASE)
_FRAME = re.compile(
    rf"<summary\b[^<>]*>(?P<summary>.*?)</summary>|{_OPENS_MARKDOWN}|</?(?:details|summary|div)\b[^<>]*>",
    re.DOTALL | re.IGNORECASE,
)


class CommonMarkBlocks(BlockParser):
    """Builds the tree whose text Python-Markdown goes on to render."""

    def parseDocument(self, lines: Iterable[str]) -> ElementTree:
        builder, root = _TreeBuilder(self.md), Element(self.md.doc_tag)
        builder.add("\n".join(lines), root)
        restyle(root)
        add_footnotes(root, builder.footnotes, self.md)
        return ElementTree(root)


class _TreeBuilder:
    def __init__(self, converter: Markdown) -> None:
        self._converter = converter
        self.footnotes: dict[str, Element] = {}

    def add(self, text: str, parent: Element) -> None:
        found: dict[str, Any] = {}
        path, after_html = [parent], False
        for token in _parser().parse(text, found):
            # HTML that is indented after a blank line is still HTML.
            is_html = token.type == "html_block" or (
                after_html and token.type == "code_block" and token.content.lstrip().startswith("<")
            )
            if is_html:
                self._add_html(token.content, path[-1])
            elif token.nesting == 1:
                path.append(self._open(token, path[-1]))
            elif token.nesting == -1:
                path.pop()
            else:
                _add_leaf(token, path[-1])
            after_html = is_html
        for label, link in found.get("references", {}).items():
            self._converter.references.setdefault(label.lower(), (link["href"], link["title"] or None))

    def _open(self, token: Token, parent: Element) -> Element:
        if token.type == "footnote_reference_open":
            return self.footnotes.setdefault(token.meta["label"].casefold(), Element("li"))
        # The paragraphs of a tight list have no tags.
        if token.hidden:
            return parent
        element = SubElement(parent, token.tag)
        if style := token.attrs.get("style"):
            element.set("align", str(style).removeprefix("text-align:"))
        if "start" in token.attrs:
            element.set("start", str(token.attrs["start"]))
        return element

    def _add_html(self, html: str, parent: Element) -> None:
        if not _HOLDS_MARKDOWN.search(html):
            self._add_raw(html, parent)
            return
        start = 0
        for tag in _FRAME.finditer(html):
            self._add_inside(html[start : tag.start()], parent)
            if tag["summary"] is None:
                self._add_raw(tag[0], parent)
            else:
                anchor = re.match(r'<summary[^<>]* id="([^"]+)"', tag[0])
                summary = SubElement(parent, "summary", {"id": anchor[1]} if anchor else {})
                summary.text = " ".join(tag["summary"].split())
            start = tag.end()
        self._add_inside(html[start:], parent)

    def _add_inside(self, text: str, parent: Element) -> None:
        """What stands between two tags may be indented to match them."""
        first, _, rest = text.partition("\n")
        self.add(f"{first.strip()}\n{dedent(rest)}", parent)

    def _add_raw(self, html: str, parent: Element) -> None:
        _add_text(f"\n{self._converter.htmlStash.store(html.rstrip())}\n", parent)


def _add_leaf(token: Token, parent: Element) -> None:
    if token.type == "inline":
        _add_text(token.content, parent)
    elif token.type == "hr":
        SubElement(parent, "hr")
    else:
        SubElement(SubElement(parent, "pre"), "code").text = AtomicString(escape(token.content, quote=False))


def _add_text(text: str, parent: Element) -> None:
    if len(parent):
        parent[-1].tail = (parent[-1].tail or "") + text
    else:
        parent.text = (parent.text or "") + text


class _BlockParser(MarkdownIt):
    """Leaves addresses as they were written: they are checked and cleaned later."""

    def normalizeLink(self, url: str) -> str:
        return url

    def validateLink(self, url: str) -> bool:
        return True


@cache
def _parser() -> MarkdownIt:
    # Beyond `maxNesting` it would drop text without a word.
    parser = _BlockParser("commonmark", {"maxNesting": 10_000})
    parser.use(deflist_plugin).use(footnote_plugin, inline=False, move_to_end=False)
    return parser.enable("table").disable("inline")
