"""Tables on pages: narrow ones side by side, a long list folded into columns, and wide ones across."""

from collections.abc import Iterator
from itertools import zip_longest
from math import ceil
from typing import NamedTuple, TypeVar

from circumrules.bundled import LANGUAGES
from circumrules.printing.edition import Document, Edition
from circumrules.tables.built_in import built_in_tables
from circumrules.tables.model import Tables
from circumrules.tables.table import Chart, Table

# Real cells take several times the time and memory of lines, so a table longer than this is set as lines.
_MOST_ROWS_IN_CELLS = 300
_COUNTS_WITH_CONTENTS = range(12, 301)
# Of the tables' 9 pt type, in millimetres.
_LETTER, _CELL_PADDING, _ROW, _GUTTER = 1.5, 2.4, 4.7, 6.0
_TITLE_HEIGHT = 62
_LETTERS_ACROSS_A5 = 64
_MOST_ROWS_BESIDE_ANOTHER = 21
AnyTable = TypeVar("AnyTable", Table, Chart)


class Piece(NamedTuple):
    """A table as it is laid out. `folds` are the ranges of its rows that stand side by side."""

    anchor: str
    source: Table | Chart
    folds: tuple[tuple[int, int], ...]
    is_narrow: bool

    @property
    def as_lines(self) -> bool:
        return isinstance(self.source, Table) and len(self.source.rows) > _MOST_ROWS_IN_CELLS

    @property
    def breaks_words(self) -> bool:
        """Whether its longest words would not fit across the page. Ours always do."""
        rows = (self.source.columns, *(row.cells for row in self.source.rows))
        columns = (" ".join(column).split() for column in zip_longest(*rows, fillvalue=""))
        letters = sum(2 + max(map(len, words), default=0) for words in columns)
        return letters > _LETTERS_ACROSS_A5 and self.source.origin in (None, "project")

    @property
    def is_short(self) -> bool:
        """Short enough to be kept on one page, without leaving much of the page before it empty."""
        rows = self.source.rows
        return len(self.folds) > 1 or (
            len(rows) <= 15 and sum(len("".join(row.cells)) for row in rows) < 1200
        )


def documents(result: Tables, edition: Edition) -> list[Document]:
    sources = result.in_order()
    pieces = [_piece(f"table-{number}", source, edition) for number, source in enumerate(sources, 1)]
    context = {
        "pieces": pieces,
        "bands": list(_bands(pieces)),
        "has_contents": len(pieces) in _COUNTS_WITH_CONTENTS,
    }
    title = sources[0].title if len(sources) == 1 else edition.words.say("tables.title")
    return [Document("", title, "tables/tables.html", context, markdown="tables/tables.md")]


def _piece(anchor: str, source: Table | Chart, edition: Edition) -> Piece:
    page_width, page_height = edition.text_area
    count = len(source.rows)
    width = _width(source)
    abreast = min(3, int((page_width + _GUTTER) / (width + _GUTTER)))
    needed = ceil(count * _ROW / (page_height - _TITLE_HEIGHT))
    if count <= _MOST_ROWS_BESIDE_ANOTHER or abreast < max(2, needed):
        # A table of phrases may wrap a little; one of figures cannot.
        squeezed = width * (0.8 if max(source.widths(), default=0) > 20 else 1)
        is_narrow = 2 * squeezed + _GUTTER <= page_width and count <= _MOST_ROWS_BESIDE_ANOTHER
        return Piece(anchor, source, ((0, count),), is_narrow)
    each = ceil(count / max(2, needed))
    return Piece(anchor, source, tuple((first, first + each) for first in range(0, count, each)), False)


def _width(source: Table | Chart) -> float:
    """What a table needs for none of its rows to wrap."""
    headings = [max(map(len, name.split()), default=0) for name in source.columns]
    letters = [max(width, *headings[at : at + 1], 1) for at, width in enumerate(source.widths())]
    if isinstance(source, Table):
        letters += [max(4, len(source.rows[-1].rolls) + 1), 4 if source.chances()[0].is_round else 11]
    return sum(letters) * _LETTER + len(letters) * _CELL_PADDING


def _bands(pieces: list[Piece]) -> Iterator[list[Piece]]:
    """Group the pieces into bands across the page: one piece each, or two narrow neighbours."""
    band: list[Piece] = []
    for piece in pieces:
        if band and not (len(band) == 1 and band[0].is_narrow and piece.is_narrow):
            yield band
            band = []
        band.append(piece)
    yield band


def translated(result: Tables, edition: Edition) -> Tables:
    """Put a save's built-in tables into the edition's language. Edited and own tables stay as written."""
    content, language = edition.content, edition.language
    ours = {each: built_in_tables(content.book, content.wording(each)) for each in LANGUAGES}

    def in_language(table: AnyTable) -> AnyTable:
        name = table.id or ""
        wanted = ours[language].get(name)
        if isinstance(wanted, type(table)) and any(_same(table, each[name]) for each in ours.values()):
            return wanted
        return table

    tables, charts = map(in_language, result.tables), map(in_language, result.charts)
    return result.but(tables=tuple(tables), charts=tuple(charts))


def _same(saved: Table | Chart, ours: Table | Chart) -> bool:
    chances = {"rows": {"__all__": {"chance"}}}
    return saved.model_dump(exclude=chances) == ours.model_dump(exclude=chances)
