"""Markdown and plain text: headings, tables drawn with bars, and the lists between them."""

import re
from collections.abc import Iterator
from itertools import groupby

from circumrules.tables.importers.grid import read_grid
from circumrules.tables.importers.headings import dice_in
from circumrules.tables.importers.layout import GridRow, find_start, turn_upright
from circumrules.tables.importers.lists import read_lists
from circumrules.tables.importers.markup import plain, read_inline
from circumrules.tables.importers.raw_table import RawTable, Report, SourceLine
from circumrules.tables.importers.unnumbered import raw_table_of
from circumrules.tables.table import MOST_COLUMNS

_HEADING = re.compile(r" {0,3}#{1,6}(?: +|(?=[^\W\d]))(.*)")
_UNDERLINE = re.compile(r" {0,3}(?:={3,}|-{3,}) *")
_BORDER = re.compile(r"[-=:+|─═┌┐└┘├┤┬┴┼ ]+")
_FENCE = re.compile(r" {0,3}(?:```|~~~)")
_BAR = re.compile(r"\\.|\[\[[^\[\]]{1,200}\]\]|`[^`]{1,200}`|([|│])")
_FRONT_MATTER = re.compile(r"---\n((?:[\w -]+:.*\n|[ \t-].*\n|\n){1,100}?)(?:---|\.\.\.) *\n")
_AUTOMATIC_NUMBER = re.compile(r"1[.)] ")


def read_document(text: str, report: Report, *, markdown: bool) -> list[RawTable]:
    title, lines = _lines(text, markdown)
    raw_tables = []
    for heading, section in _sections(lines):
        found = _read_section(section, report, markdown, titled=bool(heading))
        heading = read_inline(heading) if markdown else heading
        for position, raw in enumerate(found):
            if position == 0 and heading:
                raw.title = heading
                raw.doubtful = raw.doubtful and not dice_in(heading)
        raw_tables += found
    if title and len(raw_tables) == 1 and not raw_tables[0].title:
        raw_tables[0].title = title
    return raw_tables


def _lines(text: str, markdown: bool) -> tuple[str, list[SourceLine]]:
    """The title from the front matter, and the lines, of which those that are not content are emptied."""
    title = ""
    if front := _FRONT_MATTER.match(re.sub(" +\n", "\n", text[:10_000]) if markdown else ""):
        named = re.search(r"^title: *(.*)", front[1], re.MULTILINE)
        title = named[1].strip("\"' ") if named else ""
    skipped = front[0].count("\n") if front else 0
    if markdown:
        text = re.sub(r"(?s)<!--.*?(?:-->|\Z)", lambda comment: "\n" * comment[0].count("\n"), text)
        text = re.sub(r"(?m)^ {0,3}(?:> ?)+", "", text)
    return title, [
        SourceLine(number, "" if number <= skipped or _FENCE.match(line) else line.rstrip())
        for number, line in enumerate(text.split("\n"), 1)
    ]


def _sections(lines: list[SourceLine]) -> Iterator[tuple[str, list[SourceLine]]]:
    heading = ""
    section: list[SourceLine] = []
    for line in lines:
        marked = _HEADING.fullmatch(line.text)
        stands_alone = section and section[-1].text and (len(section) == 1 or not section[-2].text)
        if marked and not re.search(r"\t|\|", marked[1]):
            yield heading, section
            heading, section = marked[1].rstrip("# "), []
        elif (
            stands_alone
            and _UNDERLINE.fullmatch(line.text)
            and not re.search(r"\t|\|| {2}", section[-1].text)
        ):
            yield heading, section[:-1]
            heading, section = section[-1].text.strip(), []
        else:
            section.append(line)
    yield heading, section


def _read_section(lines: list[SourceLine], report: Report, markdown: bool, titled: bool) -> list[RawTable]:
    raw_tables: list[RawTable] = []
    text: list[SourceLine] = []
    for barred, group in groupby(_without_gaps_in_tables(lines), lambda line: _has_bars(line.text)):
        block = list(group)
        if not barred or not _is_table(block):
            text += block
            continue
        lists, above = _lists_above(text, report, markdown)
        tables = _read_table(block, report, markdown)
        if tables:
            tables[0].above = above + tables[0].above
        raw_tables += lists + tables
        text = []
    if raw_tables:
        return raw_tables + _lists_above(text, report, markdown)[0]
    return read_lists(_running_text(text, markdown), report, titled=titled)


def _lists_above(
    lines: list[SourceLine], report: Report, markdown: bool
) -> tuple[list[RawTable], list[SourceLine]]:
    """Next to a table, lines with no number or bullet are its notes, and bullets may well be."""
    lines = _running_text(lines, markdown)
    starts = {line.number: line.text.lstrip()[:1] for line in lines}
    lists = []
    for raw in read_lists(lines, report, titled=True):
        if raw.entries[0].roll is not None or (not starts[raw.line].isalnum() and starts[raw.line] in "-*+•"):
            is_named = any(dice_in(line.text) for line in raw.above[-1:])
            raw.doubtful = raw.entries[0].roll is None and not is_named
            lists.append(raw)
    end = lists[-1].entries[-1].line if lists else 0
    return lists, [line for line in lines if line.number > end and plain(line.text).strip()]


def _running_text(lines: list[SourceLine], markdown: bool) -> list[SourceLine]:
    if not markdown:
        return lines
    return [SourceLine(line.number, read_inline(line.text.removesuffix("\\"))) for line in _counted(lines)]


def _counted(lines: list[SourceLine]) -> list[SourceLine]:
    """Markdown numbers a list itself when every item is typed as `1.`."""
    numbered = [line for line in lines if re.match(r"\d+[.)] ", line.text)]
    if not all(_AUTOMATIC_NUMBER.match(line.text) for line in numbered):
        return lines
    counts = {line.number: count for count, line in enumerate(numbered, 1)}
    return [
        SourceLine(number, f"{counts[number]}{text[1:]}" if number in counts else text)
        for number, text in lines
    ]


def _without_gaps_in_tables(lines: list[SourceLine]) -> Iterator[SourceLine]:
    """Pasting often leaves an empty line between a table's rows. A header still starts a new table."""
    filled = [line for line in lines if line.text]
    inside = {
        number
        for before, line, after in zip(filled, filled[1:], [*filled[2:], SourceLine(0, "")], strict=False)
        if _has_bars(before.text) and _has_bars(line.text) and not _BORDER.fullmatch(after.text)
        for number in range(before.number + 1, line.number)
    }
    return (line for line in lines if line.number not in inside)


def _has_bars(text: str) -> bool:
    return "|" in text or "│" in text or (("+-" in text or "─" in text) and bool(_BORDER.fullmatch(text)))


def _is_table(lines: list[SourceLine]) -> bool:
    has_border = any(_BORDER.fullmatch(line.text) and len(line.text) > 2 for line in lines[:4])
    return len(lines) > 1 and (has_border or all(line.text.lstrip()[0] in "|│" for line in lines))


def _read_table(lines: list[SourceLine], report: Report, markdown: bool) -> list[RawTable]:
    rows = [_cells(line, markdown) for line in lines if not _BORDER.fullmatch(line.text)]
    rows = turn_upright([row for row in rows if row.filled])
    if find_start(rows, 0) or any(len(row.cells) > MOST_COLUMNS for row in rows):
        return read_grid(rows, report, "|")
    return [raw_table_of(rows[0], rows[1:], report)] if len(rows) > 1 else []


def _cells(line: SourceLine, markdown: bool) -> GridRow:
    text = line.text.strip()
    bars = [found.start() for found in _BAR.finditer(text) if found[1]]
    cells = [text[start + 1 : end] for start, end in zip([-1, *bars], [*bars, len(text)], strict=True)]
    cells = cells[bars[:1] == [0] : -1 if bars[-1:] == [len(text) - 1] else None]
    cells = [cell.replace("\\|", "|").strip() for cell in cells]
    cells = [read_inline(cell).strip() for cell in cells] if markdown else cells
    return GridRow(line.number, [cell if plain(cell).strip() else "" for cell in cells])
