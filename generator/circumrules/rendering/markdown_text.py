"""Markdown from one of our own pages, for documents that have no Markdown template."""

from typing import Any

from bs4 import BeautifulSoup
from markdownify import MarkdownConverter

from circumrules.rendering.templating import escape_markdown


class _Converter(MarkdownConverter):
    def escape(self, text: str, parent_tags: Any) -> str:
        before, after = " " * text[:1].isspace(), " " * text[-1:].isspace()
        return f"{before}{escape_markdown(text)}{after}" if text.strip() else text


def from_html(html: str) -> str:
    """Pictures, and whatever has the class `print-only`, are left out."""
    page = BeautifulSoup(html, "html.parser")
    for element in page.select("head, svg, input, textarea, .print-only"):
        element.decompose()
    for link in page.select("a[href^='#']"):
        link.unwrap()
    return str(_Converter(heading_style="ATX", bullets="-", table_infer_header=True).convert_soup(page))
