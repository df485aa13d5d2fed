"""What our stylesheets ask of WeasyPrint and a browser cannot do: page numbers in links, running heads,
blank backs, bookmarks and hyphens.

A browser's PDF tells where each link's target came to lie. So the page is printed, given what it lacked,
and printed again until that is true. Most handouts need only bookmarks, and are printed once.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from io import BytesIO
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

import pyphen
import tinycss2
from bs4 import BeautifulSoup, Tag
from pypdf import PdfReader, PdfWriter
from pypdf.errors import PyPdfError
from pypdf.generic import Fit
from soupsieve import SelectorSyntaxError

from circumrules.bundled import TEMPLATES
from circumrules.printing.browser.running import BrowserError

_MOST_ROUNDS = 4
_LONGEST_NAME = 127
_PAGE_OF_TARGET = "target-counter(attr(href), page)"
_RUNNING_HEAD = "string(chapter)"
_IN_A_BROWSER = {
    'leader(".") ': "",
    _PAGE_OF_TARGET: "attr(data-page)",
    # A counter's style can give each page a text of its own.
    _RUNNING_HEAD: "counter(page, running-head)",
    # A browser draws no border thinner than a pixel, so a hairline is made paler instead.
    ".3pt solid #888": ".3pt solid #b4b4b4",
}
# The remainder of a page's number, divided by 2.
_SIDES = {"left": 0, "right": 1}
_BLANK = "blank-back"
# The dates, and the names of table headings, which their tags can do without.
_NEW_AT_EACH_RUN = re.compile(
    rb"/(?:CreationDate|ModDate) \(D:[^)]*\)|/ID \(node\d+\)|/Headers \[[(node\d) ]*\]|/IDTree \d+ 0 R"
)


class _Place(NamedTuple):
    """The page is counted from 1."""

    page: int
    left: float
    top: float


def paged_pdf(html: str, print_page: Callable[[str], bytes]) -> bytes:
    document = _Document(html)
    wanted = str(document.soup)
    for _ in range(_MOST_ROUNDS):
        printed = wanted
        try:
            reader = PdfReader(BytesIO(_repeatable(print_page(printed))))
            places = _places(reader)
        except PyPdfError:
            raise BrowserError("printed a damaged PDF") from None
        document.paginate(places, len(reader.pages))
        if (wanted := str(document.soup)) == printed:
            break
    return _finished(reader, document.bookmarks(places))


class _Document:
    def __init__(self, html: str) -> None:
        self.soup = BeautifulSoup(html, "html.parser")
        sheets = [style for style in self.soup.select("style") if style.get("media") != "screen"]
        css = "".join(style.get_text() for style in sheets)
        self._rules = list(_declarations(css))
        for style in sheets:
            text = style.get_text()
            for ours, theirs in _IN_A_BROWSER.items():
                text = text.replace(ours, theirs)
            style.string = text
        self._links = self.soup.select('a[href^="#"]') if _PAGE_OF_TARGET in css else []
        for link in self._links:
            link["data-page"] = "00"
        self._shorten_ids()
        self._hyphenate_table_headings()
        self._sided = self._styled("break-before", only=_SIDES)
        self._chapters = self._styled("string-set") if _RUNNING_HEAD in css else []
        self._headings = [each for each in self._styled("bookmark-level") if each[1].isdecimal()]
        self._running_heads = self._added("style")
        self._added("style").string = (TEMPLATES / "browser-pdf.css").read_text("utf-8")
        # Only the target of a link is given a place in the PDF.
        for number, (element, _) in enumerate([*self._sided, *self._chapters, *self._headings]):
            element["id"] = element.get("id") or f"place-{number}"
            self._added("a", href=f"#{element['id']}", hidden="")

    def _added(self, name: str, **attributes: str) -> Tag:
        (self.soup.body or self.soup).append(tag := self.soup.new_tag(name, attrs=attributes))
        return tag

    def _styled(self, name: str, only: Mapping[str, object] | None = None) -> list[tuple[Tag, str]]:
        """The elements that have this property, in order, with its value. The last rule wins."""
        values: dict[int, str] = {}
        for selector, declared, value in self._rules:
            if declared == name and (only is None or value in only):
                values |= dict.fromkeys(map(id, _selected(self.soup, selector)), value)
        return [(each, values[id(each)]) for each in self.soup.find_all() if id(each) in values]

    def _shorten_ids(self) -> None:
        """An id becomes a name in the PDF, where a Russian letter takes six characters of the limit."""
        short: dict[str, str] = {}
        for element in self.soup.find_all(id=True):
            if len(quote(name := str(element["id"]), safe="")) >= _LONGEST_NAME:
                element["id"] = short.setdefault(name, f"shortened-{len(short)}")
        for link in self.soup.select('a[href^="#"]') if short else ():
            if (name := unquote(str(link["href"])[1:])) in short:
                link["href"] = f"#{short[name]}"

    def _hyphenate_table_headings(self) -> None:
        """A new profile has no dictionaries. Prose can do without hyphens, but a table may then not fit."""
        language = pyphen.language_fallback(str(self.soup.html.get("lang", ""))) if self.soup.html else None
        if not language:
            return
        dictionary = pyphen.Pyphen(lang=language, left=3, right=3)
        hyphens = {id(element): value for element, value in self._styled("hyphens")}
        for text in [text for cell in self.soup.select("thead th") for text in cell.find_all(string=True)]:
            if next((hyphens[id(each)] for each in text.parents if id(each) in hyphens), None) == "auto":
                text.replace_with(
                    re.sub(r"\w+", lambda word: dictionary.inserted(word[0], "\xad"), str(text))
                )

    def paginate(self, places: Mapping[str, _Place], pages: int) -> None:
        for link in self._links:
            if place := places.get(unquote(str(link["href"])[1:])):
                link["data-page"] = str(place.page)
        self._add_blank_backs(places)
        if self._chapters:
            heads = " ".join(f'"{_in_css(head)}"' for head in self._heads(places, pages))
            self._running_heads.string = f"@counter-style running-head {{ system: fixed; symbols: {heads} }}"

    def _add_blank_backs(self, places: Mapping[str, _Place]) -> None:
        moved = 0
        for element, side, place in _placed(self._sided, places):
            if (place.page + moved) % 2 == _SIDES[side]:
                continue
            before = element.find_previous_sibling(True)
            if isinstance(before, Tag) and _BLANK in before.get_attribute_list("class"):
                before.decompose()
                moved -= 1
            else:
                element.insert_before(self.soup.new_tag("div", attrs={"class": _BLANK}))
                moved += 1

    def _heads(self, places: Mapping[str, _Place], pages: int) -> Iterator[str]:
        """For each page, the first chapter that starts on it, or else the one that runs on."""
        starts = [(place.page, _text(element)) for element, _, place in _placed(self._chapters, places)]
        for page in range(1, pages + 1):
            earlier = ["", *(title for start, title in starts if start < page)]
            yield next((title for start, title in starts if start == page), earlier[-1])

    def bookmarks(self, places: Mapping[str, _Place]) -> Iterator[tuple[int, str, _Place]]:
        labels = {id(element): label for element, label in self._styled("bookmark-label")}
        for element, level, place in _placed(self._headings, places):
            label = tinycss2.parse_one_component_value(labels.get(id(element), ""))
            if label.type == "string":
                yield int(level), label.value, place
            elif label.type == "function" and label.name == "attr":
                yield int(level), str(element.get(tinycss2.serialize(label.arguments), "")), place
            else:
                yield int(level), _text(element), place


def _declarations(css: str) -> Iterator[tuple[str, str, str]]:
    """Each selector, property and value, after the bookmarks that headings have by default."""
    yield from ((f"h{level}", "bookmark-level", str(level)) for level in range(1, 7))
    for rule in tinycss2.parse_stylesheet(css):
        if rule.type == "qualified-rule":
            for each in tinycss2.parse_blocks_contents(rule.content):
                if each.type == "declaration":
                    yield tinycss2.serialize(rule.prelude), each.name, tinycss2.serialize(each.value).strip()


def _selected(soup: BeautifulSoup, selector: str) -> list[Tag]:
    """A project's stylesheet may have any selector, and a browser skips those that it cannot read."""
    try:
        return soup.select(selector)
    except (SelectorSyntaxError, NotImplementedError):
        return []


def _placed(styled: list[tuple[Tag, str]], places: Mapping[str, _Place]) -> Iterator[tuple[Tag, str, _Place]]:
    """Those that were printed."""
    return ((each, value, places[str(each["id"])]) for each, value in styled if each["id"] in places)


def _text(element: Tag) -> str:
    return " ".join(element.get_text().split())


def _in_css(text: str) -> str:
    return "".join(letter if letter.isalnum() else f"\\{ord(letter):06x}" for letter in text)


def _repeatable(pdf: bytes) -> bytes:
    """Spaces take their place, so that every object stays where the PDF's index has it."""
    return _NEW_AT_EACH_RUN.sub(lambda found: b" " * len(found[0]), pdf)


def _places(reader: PdfReader) -> dict[str, _Place]:
    return {
        unquote(name[1:]): _Place(
            (reader.get_destination_page_number(to) or 0) + 1, to.left or 0, to.top or 0
        )
        for name, to in reader.named_destinations.items()
    }


def _finished(reader: PdfReader, bookmarks: Iterator[tuple[int, str, _Place]]) -> bytes:
    writer = PdfWriter(clone_from=reader)
    above: list[tuple[int, Any]] = [(0, None)]
    for level, title, place in bookmarks:
        while len(above) > 1 and above[-1][0] >= level:
            above.pop()
        view = Fit.xyz(place.left, place.top)
        mark = writer.add_outline_item(title=title, page_number=place.page - 1, parent=above[-1][1], fit=view)
        above.append((level, mark))
    writer.write(file := BytesIO())
    return file.getvalue()
