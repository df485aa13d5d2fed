"""The tables and numbered lists in HTML: a saved web page, or a part of a Markdown one."""

import re
from collections.abc import Iterator
from typing import Any

from circumrules.tables.importers.grid import read_grid
from circumrules.tables.importers.layout import GridRow
from circumrules.tables.importers.markup import BOLD, EMPHASIS_TAGS, ITALIC, clean, tidy
from circumrules.tables.importers.raw_table import RawTables, Report

_HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]
# End tags may be left out, but the parser would then put each cell inside the last.
_OPEN_CELL = re.compile(r"(?is)<(t[dh])\b(?:(?!</?t(?:[dhr]|able)\b).)*+(?=<t[dhr]\b)")
_OPEN_ROW = re.compile(r"(?is)<tr\b(?:(?!</?t(?:r|able)\b).)*+(?=<tr\b)")
_LARGEST = 100  # Of a span, or of a list's first number.


def read_html(source: str, first_line: int, report: Report) -> RawTables:
    from bs4 import BeautifulSoup

    closed = _OPEN_ROW.sub(r"\g<0></tr>", _OPEN_CELL.sub(r"\g<0></\1>", source))
    soup: Any = BeautifulSoup(closed, "html.parser")
    for tag in soup.find_all(["script", "style", "nav"]):
        tag.extract()
    for tag in soup.find_all([*EMPHASIS_TAGS, "br", "p", "div", "li"]):
        tag.insert_before(EMPHASIS_TAGS.get(tag.name, " "))
        tag.insert_after(EMPHASIS_TAGS.get(tag.name, " "))
    tables: RawTables = []
    heading = ""
    for element in soup.find_all([*_HEADINGS, "table", "ol"]):
        if element.name in _HEADINGS:
            heading = _text(element)
        # A table with another in it only lays out the page.
        elif not element.find("table") and (element.name == "table" or not element.find_parent(["li", "td"])):
            rows = [GridRow(first_line + line - 1, cells) for line, cells in _rows(element)]
            found = read_grid(rows, report, headed=True)
            for raw in found[:1]:
                raw.title, heading = _text(element.caption) if element.caption else heading, ""
            tables += found
    return tables


def _rows(element: Any) -> Iterator[tuple[int, list[str]]]:
    """Each row's line and cells. A cell that spans rows belongs to each, unless it is the roll."""
    if element.name == "ol":
        for number, item in enumerate(element.find_all("li", recursive=False), _number(element, "start")):
            yield item.sourceline, [str(number), _text(item)]
    hanging: dict[tuple[int, int], str] = {}
    for at, row in enumerate(element.find_all("tr")):
        cells: list[str] = []
        for cell in [*row.find_all(["td", "th"]), None]:
            while (at, len(cells)) in hanging:
                cells.append(hanging.pop((at, len(cells))))
            if cell:
                for below in range(1, _number(cell, "rowspan")):
                    hanging[at + below, len(cells)] = _text(cell) if cells else ""
                cells += [_text(cell), *[""] * (_number(cell, "colspan") - 1)]
        yield row.sourceline, cells


def _number(element: Any, attribute: str) -> int:
    return min(int(value), _LARGEST) if (value := element.get(attribute, "")[:7]).isdecimal() else 1


def _text(element: Any) -> str:
    text = "".join(part if part in (BOLD, ITALIC) else clean(part) for part in element.strings)
    return " ".join(text.split()) if tidy(text) else ""
