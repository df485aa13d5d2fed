"""A book that is laid out a part at a time, so that an edit to one part spares the others.

No part can see the pages of another. So each is given the page numbers that it must print, and is laid out
again until those are true.
"""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from html import unescape
from io import BytesIO
from typing import Any, NamedTuple

from circumrules.printing import tags
from circumrules.printing.pdf import laid_out

# A template puts this between children of <body>, where a page begins.
PART = "<!--part-->"
# And this at the end of a part's text. The element is shown only if the last page would look empty.
_END = "part_end"
_START = "part_start"
_BODY = "<body>"
_LINK = re.compile(r'<a href="#([^"]*)"')
_PAGE_OF_TARGET = "target-counter(attr(href), page)"
_UNKNOWN_PAGE = "00"
_IN_BOOK = "book:"
_POINTS_PER_PIXEL = 0.75
# The share of its last page's first column below which a part gains its ornament.
_LOOKS_EMPTY = 0.55


class BookPart(NamedTuple):
    """A part once it is laid out. Each anchor has its page, from 0, and its place on that page in points."""

    pages: int
    anchors: dict[str, tuple[int, float, float]]
    looks_empty: bool
    pdf: bytes

    def to_bytes(self) -> bytes:
        return json.dumps(self[:3]).encode() + b"\n" + self.pdf

    @classmethod
    def from_bytes(cls, data: bytes) -> "BookPart":
        figures, _, pdf = data.partition(b"\n")
        pages, anchors, looks_empty = json.loads(figures)
        return cls(pages, anchors, looks_empty, pdf)


@dataclass(frozen=True)
class Pagination:
    """For each part, its first page and whether its last looks empty; for each anchor, its page."""

    starts: Sequence[int] = ()
    look_empty: Sequence[bool] = ()
    pages: Mapping[str, int] = field(default_factory=dict)

    @classmethod
    def of(cls, parts: Sequence[BookPart]) -> "Pagination":
        starts, pages = [1], dict[str, int]()
        for part in parts:
            pages = {name: starts[-1] + at for name, (at, _, _) in part.anchors.items()} | pages
            starts.append(starts[-1] + part.pages)
        return cls(starts[:-1], [part.looks_empty for part in parts], pages)


def numbered_parts(html: str, pagination: Pagination) -> list[str]:
    """Each part as a document of its own, with its page numbers written in."""
    head, body, rest = html.replace(_PAGE_OF_TARGET, "attr(data-page)").partition(_BODY)

    def link(found: re.Match[str]) -> str:
        return f'{found[0]} data-page="{pagination.pages.get(unescape(found[1]), _UNKNOWN_PAGE)}"'

    parts = []
    for number, text in enumerate(rest.split(PART)):
        is_known = number < len(pagination.starts)
        style = f"#{_END} > * {{ display: none }}" if not (is_known and pagination.look_empty[number]) else ""
        # A blank page, which is dropped, takes whatever the style gives to the book's first.
        before = pagination.starts[number] - 1 if is_known else 0
        if number:
            style += f"@page :first {{ counter-reset: page {before} }}"
            text = f'<div id="{_START}" style="break-after: page"></div>{text}'
        parts.append(f"{head}{body}<style>{style}</style>{_LINK.sub(link, text)}")
    return parts


def lay_out_part(html: str, *, only_measured: bool = False) -> BookPart:
    with laid_out(html) as (pages, write):
        if _START in pages[0].anchors:
            del pages[0]
        anchors: dict[str, tuple[int, float, float]] = {}
        looks_empty = False
        for at, page in enumerate(pages):
            for name, (x, y, *_) in page.anchors.items():
                anchors.setdefault(name, (at, x * _POINTS_PER_PIXEL, (page.height - y) * _POINTS_PER_PIXEL))
                looks_empty |= name == _END and x < page.width / 3 and y < page.height * _LOOKS_EMPTY
            page.anchors = {}
            page.links = [_across_parts(*link) for link in page.links]
        pdf = b"" if only_measured else write()
    return BookPart(len(pages), anchors, looks_empty, pdf)


def _across_parts(kind: str, target: str, *place: Any) -> tuple[Any, ...]:
    """WeasyPrint drops a link whose anchor is in another part, so for now it leads out of the book."""
    return (
        ("external", _IN_BOOK + target.encode().hex(), *place)
        if kind == "internal"
        else (kind, target, *place)
    )


def joined(parts: Sequence[BookPart]) -> bytes:
    from pypdf import PdfWriter
    from pypdf.generic import ArrayObject, FloatObject, NameObject, NumberObject

    book = PdfWriter(clone_from=BytesIO(parts[0].pdf))
    for part in parts[1:]:
        tags.append(book, part.pdf)
    pages, numbers = list(book.pages), Pagination.of(parts).pages
    places = {name: place for part in reversed(parts) for name, (_, *place) in part.anchors.items()}
    for link in (each.get_object() for page in pages for each in page.annotations or ()):
        address = str(link.get("/A", {}).get("/URI", ""))
        if address.startswith(_IN_BOOK):
            del link["/A"]
            if (name := bytes.fromhex(address.removeprefix(_IN_BOOK)).decode()) in places:
                view = [NameObject("/XYZ"), *map(FloatObject, places[name]), NumberObject(0)]
                link[NameObject("/Dest")] = ArrayObject([pages[numbers[name] - 1].indirect_reference, *view])
    book.write(file := BytesIO())
    return file.getvalue()
