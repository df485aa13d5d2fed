"""Markdown from one of our own pages, for documents that have no Markdown template."""

import re
from typing import Any

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from circumrules.printing.filters import BLOCK_MARK, escape_markdown


class _Converter(MarkdownConverter):
    def escape(self, text: str, parent_tags: Any) -> str:
        before, after = " " * text[:1].isspace(), " " * text[-1:].isspace()
        return f"{before}{escape_markdown(text)}{after}" if text.strip() else text

    def convert_ol(self, el: Any, text: str, parent_tags: Any) -> str:
        # Only after a blank line can a list start from a number other than 1.
        gap = "" if el.get("start", "1") == "1" else "\n"
        return gap + str(super().convert_ol(el, text, parent_tags))  # type: ignore[misc]

    def convert_p(self, el: Any, text: str, parent_tags: Any) -> str:
        lines = re.sub(r"(?<! ) *\n", lambda end: end[0] if _is_typed(el) else " ", text.strip()).split("\n")
        line = "\n".join(BLOCK_MARK.sub(r"\1\\", each) for each in lines)
        return f" {line} " if "_inline" in parent_tags else f"\n\n{line}\n\n"


def _is_typed(paragraph: Tag) -> bool:
    """A referee's note keeps its line breaks."""
    return paragraph.find_parent(class_="noted") is not None


def from_html(html: str) -> str:
    """Convert a page, leaving out pictures and whatever has the class `print-only`."""
    page = BeautifulSoup(html, "html.parser")
    for element in page.select("head, nav, svg, .print-only"):
        element.decompose()
    for field in page.select("input, textarea"):
        field.replace_with(" ")
    for link in page.select("a.see"):
        link.string = f"({link.get_text()})"
    for link in page.select("a[href^='#']"):
        link.unwrap()
    for cell in page.select(".stops"):
        cell.replace_with(*(page.new_tag(cell.name, string=figure) for figure in cell.get_text().split()))
    for table in page.select("table"):
        if not table.select_one("th"):
            _undo_layout(table, page)
    for cell in page.select("[rowspan]"):
        _fill_under(cell, page)
    _spell_out_styling(page)
    return str(_Converter(heading_style="ATX", bullets="-", table_infer_header=True).convert_soup(page))


def _undo_layout(table: Tag, page: BeautifulSoup) -> None:
    """Turn a table that only places things into blocks, or into a list if it is one row of figures."""
    rows = table.select("tr")
    is_strip = len(rows) == 1 and not table.select_one("p, h2, h3, table")
    if len(rows) > 1 and not table.select_one("p"):
        across = sum(int(str(cell.get("colspan", "1"))) for cell in rows[0].select("td"))
        table.insert(0, header := page.new_tag("tr"))
        header.extend(page.new_tag("th") for _ in range(across))
        return
    for line_break in table.select("br") if is_strip else ():
        line_break.replace_with(" ")
    for part in table.select("tbody, tr, col"):
        part.unwrap()
    for cell in table.select("td"):
        cell.name = "li" if is_strip else "div"
    table.name = "ul" if is_strip else "div"


def _fill_under(cell: Tag, page: BeautifulSoup) -> None:
    """Add empty cells under one that spans rows, which Markdown cannot do. It must start or end its row."""
    is_first = cell.find_previous_sibling(True) is None
    for row in cell.find_all_next("tr", limit=int(str(cell["rowspan"])) - 1):
        row.insert(0 if is_first else len(row.contents), page.new_tag("td"))


def _spell_out_styling(page: BeautifulSoup) -> None:
    for aside in page.select(":is(h1, h2, h3, h4) small"):
        aside.insert_before("· ")
    for die in page.select("h3 > .die"):
        die.insert_after(" ·")
    for label in page.select("p > span.label"):
        label.name = "b"
        label.append(":" if label.next_sibling else "")
    for label in page.select("p.label"):
        label.string = label.get_text()
        label.name = "h3"
