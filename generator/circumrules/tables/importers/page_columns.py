"""Columns in pasted text: a list that was set in two columns, and rows with several results."""

import re
from dataclasses import replace

from circumrules.tables.importers.headings import split_header
from circumrules.tables.importers.items import ListItem, read_item
from circumrules.tables.importers.markup import plain
from circumrules.tables.importers.raw_table import RawTable, SourceLine
from circumrules.tables.importers.rolls import follows

_NUMBER = re.compile(r"(?<=\s)[(\[]?[0-9]")
_CELL_GAPS = (r"\t+", r" \| ", r" {2,}")
_LONGEST_LINE = 2000


def split_page_columns(items: list[ListItem]) -> list[ListItem]:
    """`1 Rats   4 Bats` is two rows, if the rolls then run on down the columns or across them."""
    runs_down = len(items) > 1 and follows(items[1].span, items[0].span)
    done: list[ListItem] = []
    while items:
        # Each pass cuts off the first column, and leaves the rest in `right`.
        left: list[ListItem] = []
        right: list[ListItem] = []
        for item in items:
            if halves := _split(item, (right or items)[-1] if runs_down else item):
                right.append(halves[1])
            left.append(halves[0] if halves else item)
        if runs_down and (2 * len(right) < len(items) or len(right) < 2 < len(items)):
            return done + items
        done, items = done + left, right
    return sorted(done, key=lambda item: item.span)


def _split(item: ListItem, before: ListItem) -> tuple[ListItem, ListItem] | None:
    """A line cut where the roll after `before` stands in it."""
    for found in _NUMBER.finditer(item.text if len(item.text) <= _LONGEST_LINE else ""):
        left, rest = item.text[: found.start()], read_item(SourceLine(item.line, item.text[found.start() :]))
        is_row = rest.is_marked or left.endswith(("  ", "\t")) or plain(rest.text)[:1].isupper()
        if is_row and rest.roll and rest.text and follows(rest.span, before.span):
            return item._replace(text=left.rstrip(" \t,;|")), rest
    return None


def split_cells(raw: RawTable, header: str) -> bool:
    """Split the rows and the header at tabs, bars or wide gaps, if they agree on how many cells there are."""
    # Over a list in two columns, the header stands twice.
    first, again, rest = header.partition(raw.roll_heading) if header else ("", "", "")
    header = first.strip() if first.strip() and split_header(again + rest) else header
    for gap in _CELL_GAPS:
        raw.columns = re.split(gap, header) if header else []
        cells = [re.split(gap, entry.cells[0].strip(" |")) for entry in raw.entries]
        widths = {len(row) for row in cells}
        agree = gap is _CELL_GAPS[0] or widths == {len(raw.columns or cells[0])}
        if agree and max(widths) > 1 and (header or len(cells) > 1):
            raw.entries = [replace(entry, cells=row) for entry, row in zip(raw.entries, cells, strict=True)]
            return True
    raw.columns = [header] if header else []
    if re.search(r"\t| {2}", header):
        cause = "the columns cannot be told apart, so each row is one result. Part them with tabs."
        raw.report.warn(raw.line, cause)
    return False
