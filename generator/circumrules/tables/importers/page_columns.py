"""Columns in pasted text: a list that was set in two columns, and rows with several results."""

import re
from dataclasses import replace

from circumrules.tables.importers.headings import dice_in, split_header
from circumrules.tables.importers.items import ListItem, read_item
from circumrules.tables.importers.markup import plain
from circumrules.tables.importers.raw_table import RawTable, Report, SourceLine
from circumrules.tables.importers.rolls import follows

Rows = list[list[ListItem]]

_NUMBER = re.compile(r"(?<=\s)[(\[]?[0-9]")
_CELL_GAPS = (re.compile(r"\t+"), re.compile(r" \| "), re.compile(r" {2,}"))
_LONGEST_LINE = 2000
_MOST_PAGE_COLUMNS = 5


def split_page_columns(rows: Rows, above: list[ListItem], report: Report) -> Rows:
    """`1 Rats   4 Bats` is two rows, if the rolls then run on down the columns or across them."""
    named = next(filter(None, (dice_in(item.body) for item in reversed(above[-4:]))), None)
    firsts = [row[0] for row in rows]
    split = _across(firsts) if _has_gaps(firsts) or len(rows) == 1 else _down(firsts)
    if len(split) == len(rows) or (named and firsts[-1].spans[0].high == named.highest):
        return rows
    if any(len(row) > 1 for row in rows):
        cause = "this list is set in columns, and its lines wrap, so they cannot be told apart."
        report.error(firsts[0].line, f"{cause} Paste one column at a time.")
    report.warn(firsts[0].line, "each line is read as several rows, since the rolls carry on within it.")
    return [[item] for item in split]


def _has_gaps(items: list[ListItem]) -> bool:
    return len(items) > 1 and not follows(items[1].spans[0], items[0].spans[0])


def _split(item: ListItem, before: ListItem) -> tuple[ListItem, ListItem] | None:
    """A line cut where the roll after `before` stands in it."""
    for found in _NUMBER.finditer(item.text[:_LONGEST_LINE]):
        rest = read_item(SourceLine(item.line, item.text[found.start() :]))
        if not (rest.spans and rest.text and follows(rest.spans[0], before.spans[0])):
            continue
        left = item.text[: found.start()]
        if rest.is_marked or left.endswith(("  ", "\t")) or plain(rest.text)[:1].isupper():
            return replace(item, text=left.rstrip(" \t,;|")), rest
    return None


def _across(items: list[ListItem]) -> list[ListItem]:
    split = []
    for item in items:
        while len(item.text) <= _LONGEST_LINE and (halves := _split(item, item)):
            split.append(halves[0])
            item = halves[1]
        split.append(item)
    return split


def _down(items: list[ListItem]) -> list[ListItem]:
    done: list[ListItem] = []
    for _ in range(_MOST_PAGE_COLUMNS):
        left: list[ListItem] = []
        right: list[ListItem] = []
        for item in items:
            halves = _split(item, (right or items)[-1])
            if not halves:
                break
            left.append(halves[0])
            right.append(halves[1])
        if 2 * len(right) < len(items) or (len(right) < 2 and len(items) > 2):
            break
        done += left + items[len(left) :]
        items = right
    return done + items


def split_cells(raw: RawTable, rows: Rows, report: Report) -> None:
    """Split the rows and the header at tabs, bars or wide gaps, if they agree on how many cells there are."""
    if raw.columns:
        raw.columns = [_first_header(raw.columns[0], raw.roll_heading)]
    for gap in _CELL_GAPS:
        names = gap.split(raw.columns[0]) if raw.columns else []
        cells = [gap.split(entry.cells[0].strip(" |")) for entry in raw.entries]
        widths = {len(row) for row in cells}
        if max(widths) == 1 or (len(cells) == 1 and not names):
            continue
        if gap is _CELL_GAPS[0] or (len(widths) == 1 and (not names or len(names) in widths)):
            _warn_of_wrapping(rows, report)
            raw.columns = names
            for entry, row in zip(raw.entries, cells, strict=True):
                entry.cells = row
            return
    if raw.columns and re.search(r"\t| {2}", raw.columns[0]):
        report.warn(
            raw.line, "the columns cannot be told apart, so each row is one result. Part them with tabs."
        )


def _first_header(names: str, roll_heading: str) -> str:
    """Over a list in two columns, the header stands twice."""
    first, again, rest = names.partition(roll_heading)
    return first.strip() if again and first.strip() and split_header(again + rest) else names


def _warn_of_wrapping(rows: Rows, report: Report) -> None:
    for row in rows:
        if len(row) > 1:
            report.warn(row[1].line, "this line is joined to the last cell of the row above.")
