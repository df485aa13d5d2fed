"""Lists in running text, as pasted from a blog or a PDF: numbered, bulleted or bare."""

from itertools import groupby, pairwise

from circumrules.tables.coverage import possible_rolls
from circumrules.tables.importers.headings import (
    RESULT_WORDS,
    dice_in,
    heads_rolls,
    is_one_of,
    looks_like_title,
    split_header,
)
from circumrules.tables.importers.items import ListItem, read_items
from circumrules.tables.importers.markup import plain, tidy
from circumrules.tables.importers.numbered import read_numbered
from circumrules.tables.importers.raw_table import RawRow, RawTable, Report, SourceLine, quoted
from circumrules.tables.importers.rolls import follows


def read_lists(lines: list[SourceLine], report: Report, *, titled: bool = False) -> list[RawTable]:
    """Find the lists in running text. If `titled`, it has a heading, so its first line is no title."""
    items = read_items(lines)
    if not _is_numbered(items):
        return _unnumbered(items, report, titled)
    tables = []
    for between, raw in read_numbered(items, report):
        lists, between = _lists_between(between, report)
        tables += lists
        above = [item.as_line() for item in between if item.body]
        if raw:
            raw.above = above + raw.above
            tables.append(raw)
        elif above and not titled:
            report.left_out(above[0])
    return tables


def _lists_between(items: list[ListItem], report: Report) -> tuple[list[RawTable], list[ListItem]]:
    """The bulleted and the announced lists in the text round numbered ones, and the text that is left."""
    if sum(item.bulleted for item in items) > 1:
        tables, rest = _bulleted(items, report)
        for raw in tables:
            raw.doubtful = not any(looks_like_title(line.text) for line in raw.above)
        return tables, rest
    blocks = [block for block in _blocks(items) if len(block) > 3 and _announces(block[0].body)]
    taken = {item.line for block in blocks for item in block}
    return [_bare([block], report, False) for block in blocks], [
        item for item in items if item.line not in taken
    ]


def _is_numbered(items: list[ListItem]) -> bool:
    """A bare list may have entries such as "3 rats", so numbers alone do not make it a numbered one."""
    lines = [item for item in items if item.body]
    rolled = [item for item in lines if item.spans]
    if any(item.is_marked and item.text and item.spans[0].low <= 3 for item in rolled[:3]):
        return len(rolled) > 1 or len(lines) <= 3
    if len(rolled) < 2:
        is_headed = len(lines) == 2 and bool(split_header(lines[0].body))
        return is_headed and bool(lines[1].spans and lines[1].text)
    in_order = sum(follows(after.spans[0], before.spans[0]) for before, after in pairwise(rolled))
    if not any(item.text for item in rolled):
        return in_order > 0 and len(lines) >= 2 * len(rolled)
    like_rows = sum(item.is_marked or plain(item.text)[:1].isupper() for item in rolled)
    from_first = len(lines) - lines.index(rolled[0])
    if 2 * like_rows > len(rolled):
        return in_order > 0 or len(rolled) == from_first
    return 2 * in_order >= len(rolled) and (len(rolled) == from_first or in_order > 2)


def _unnumbered(items: list[ListItem], report: Report, titled: bool) -> list[RawTable]:
    if sum(item.bulleted for item in items) > 1:
        tables, rest = _bulleted(items, report)
        if not titled and (left := next((item for item in rest if item.body), None)):
            report.left_out(left.as_line())
        return tables
    lists: list[list[list[ListItem]]] = []
    for block in _blocks(items):
        if not lists or (_announces(block[0].body) and sum(map(len, lists[-1])) > 2):
            lists.append([])
        lists[-1].append(block)
    return [raw for some in lists if len((raw := _bare(some, report, titled)).entries) > 1]


def _blocks(items: list[ListItem]) -> list[list[ListItem]]:
    return [list(block) for filled, block in groupby(items, lambda item: bool(item.body)) if filled]


def _bulleted(items: list[ListItem], report: Report) -> tuple[list[RawTable], list[ListItem]]:
    """The lists, and the text after the last."""
    tables: list[RawTable] = []
    between: list[ListItem] = []
    indent = 0
    for item in items:
        if tables and item.body and not any(other.body for other in between):
            wraps = not between and not item.bulleted and not _announces(item.body)
            if wraps or item.indent > indent + 1:
                tables[-1].entries[-1].cells[0] += f" {item.body}"
                between = []
                continue
        if not item.bulleted:
            between.append(item)
            continue
        if not tables or any(other.body for other in between):
            tables.append(RawTable(above=[other.as_line() for other in between if other.body]))
        tables[-1].entries.append(RawRow(item.line, [item.body]))
        between, indent = [], item.indent
    return tables, between


def _announces(text: str) -> bool:
    """`Names:` and `Names (d6)` cannot be entries, though `2d6 goblins` can."""
    text = tidy(text[:200])
    return (
        text.endswith(":")
        or heads_rolls(text)
        or (text.endswith(")") and heads_rolls(text.rpartition("(")[2]))
    )


def _bare(blocks: list[list[ListItem]], report: Report, titled: bool) -> RawTable:
    first, *rest = items = [item for block in blocks for item in block]
    raw = RawTable()
    if _is_title(first, blocks, report, titled):
        raw.above, items = [first.as_line()], rest
    if items and is_one_of(items[0].body, RESULT_WORDS):
        raw.columns, items = [items[0].body], items[1:]
    for item in items:
        if raw.entries and item.indent > items[0].indent + 1:
            raw.entries[-1].cells[0] += f" {item.body}"
        else:
            raw.entries.append(RawRow(item.line, [item.body]))
    sentences = sum(tidy(item.body).endswith((".", ":")) for item in items)
    raw.doubtful = len(items) < 3 or 2 * sentences >= len(items)
    return raw


def _is_title(first: ListItem, blocks: list[list[ListItem]], report: Report, titled: bool) -> bool:
    entries = sum(map(len, blocks)) - 1
    dice = dice_in(first.body)
    if _announces(first.body) or (dice and len(possible_rolls(dice) or ()) == entries):
        return True
    if titled:
        sentences = [item for block in blocks for item in block if tidy(item.body).endswith(".")]
        return len(blocks[0]) == 1 and sentences == [first]
    if len(blocks[0]) == 1 and any(len(block) > 1 for block in blocks):
        report.warn(first.line, f"{quoted(first.body)} stands apart, and is read as the list's title.")
        return True
    if dice and split_header(first.body):
        report.warn(
            first.line, f"{quoted(first.body)} is read as an entry, since {entries} more do not fill {dice}."
        )
    return False
