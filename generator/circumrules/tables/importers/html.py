"""The tables and numbered lists in HTML: a saved web page, or a part of a Markdown one."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from circumrules.tables.importers.grid import read_grid
from circumrules.tables.importers.layout import GridRow
from circumrules.tables.importers.markup import BOLD, EMPHASIS_TAGS, ITALIC, clean, tidy
from circumrules.tables.importers.raw_table import RawTable, Report
from circumrules.tables.importers.sections import settle_in_page

_HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]
_CELLS = ["td", "th"]
_WIDEST_SPAN = 100


def read_html(source: str, first_line: int, report: Report) -> list[RawTable]:
    from bs4 import BeautifulSoup

    soup: Any = BeautifulSoup(source, "html.parser")
    for tag in soup.find_all(["script", "style", "nav"]):
        tag.extract()
    for tag in soup.find_all([*EMPHASIS_TAGS, "br", "p", "div", "li"]):
        tag.insert_before(EMPHASIS_TAGS.get(tag.name, " "))
        tag.insert_after(EMPHASIS_TAGS.get(tag.name, " "))
    tables: list[RawTable] = []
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
            tables += map(settle_in_page, found)
    return tables


def _rows(element: Any) -> Iterator[tuple[int, list[str]]]:
    """Each row's line and cells. A cell that spans rows belongs to each, unless it is the roll."""
    if element.name == "ol":
        for number, item in enumerate(element.find_all("li", recursive=False), _number(element, "start")):
            yield item.sourceline, [str(number), _text(item)]
    hanging: dict[tuple[int, int], str] = {}
    for at, row in enumerate(element.find_all("tr")):
        cells: list[str] = []
        for cell in [*(cell for cell in row.find_all(_CELLS) if cell.find_parent("tr") is row), None]:
            while (at, len(cells)) in hanging:
                cells.append(hanging.pop((at, len(cells))))
            if cell:
                for below in range(1, min(_number(cell, "rowspan"), _WIDEST_SPAN)):
                    hanging[at + below, len(cells)] = _text(cell) if cells else ""
                cells += [_text(cell), *[""] * (min(_number(cell, "colspan"), _WIDEST_SPAN) - 1)]
        yield row.sourceline, cells


def _number(element: Any, attribute: str) -> int:
    value = element.get(attribute, "")[:7]
    return int(value) if value.isdecimal() else 1


def _text(element: Any) -> str:
    """Without the text of the next cells, which the parser puts inside one that is never closed."""
    nodes = takewhile(lambda node: node.name not in _CELLS, element.descendants)
    text = "".join(node if node in (BOLD, ITALIC) else clean(node.text) for node in nodes if not node.name)
    return " ".join(text.split()) if tidy(text) else ""
