"""Lists in running text, as pasted from a blog or a PDF: numbered, bulleted, bare or weighted."""

import re
from itertools import groupby, pairwise

from circumrules.tables.importers.headings import dice_in, heads_rolls, kind_of, split_header
from circumrules.tables.importers.items import ListItem, read_items
from circumrules.tables.importers.markup import plain, tidy
from circumrules.tables.importers.numbered import read_numbered
from circumrules.tables.importers.numbering import count_rolls
from circumrules.tables.importers.raw_table import RawRow, RawTable, Report, SourceLine, Standing, quoted
from circumrules.tables.importers.rolls import follows

# "Raft,3", but not "A purse of 1,000".
WEIGHTED = re.compile(r"([^\t]*[^\d\t])[,;\t]([1-9][0-9]{0,3})")
Block = list[ListItem]


def read_lists(lines: list[SourceLine], report: Report, *, titled: bool = False) -> list[RawTable]:
    """Find the lists in running text. If `titled`, it has a heading, so its first line is no title."""
    items = read_items(lines)
    is_numbered = _is_numbered(items)
    tables = []
    for text, numbered in read_numbered(items, report.place) if is_numbered else [(items, None)]:
        if sum(item.bulleted for item in text) > 1:
            lists, rest = _bulleted(text, report)
        else:
            lists, rest = _bare(text, report, titled=titled and not is_numbered, alone=not is_numbered)
        tables += lists
        if numbered:
            numbered.above = [item.as_line() for item in rest]
            tables.append(numbered)
        elif rest and not titled:
            report.left_out(rest[0].as_line())
    return tables


def _is_numbered(items: Block) -> bool:
    """A bare list may have entries such as "3 rats", so numbers alone do not make it a numbered one."""
    lines = [item for item in items if item.body]
    rolled = [item for item in lines if item.roll]
    if any(item.is_marked and item.text and item.span.low <= 3 for item in rolled[:3]):
        return len(rolled) > 1 or len(lines) <= 3
    if len(rolled) < 2:
        return len(lines) == 2 and bool(split_header(lines[0].body) and lines[1].roll and lines[1].text)
    in_order = sum(follows(after.span, before.span) for before, after in pairwise(rolled))
    if not any(item.text for item in rolled):
        return in_order > 0 and len(lines) >= 2 * len(rolled)
    like_rows = sum(item.is_marked or plain(item.text)[:1].isupper() for item in rolled)
    are_all_rolled = len(rolled) == len(lines) - lines.index(rolled[0])
    if 2 * like_rows > len(rolled):
        return in_order > 0 or are_all_rolled
    return 2 * in_order >= len(rolled) and (are_all_rolled or in_order > 2)


def _bulleted(items: Block, report: Report) -> tuple[list[RawTable], Block]:
    """The lists, and the text after the last."""
    lists: list[tuple[Block, Block]] = []
    entries: Block = []
    text: Block = []
    for before, item in pairwise([*items[:1], *items]):
        if item.bulleted and (text or not entries):
            lists.append((text, entries := [item]))
            text = []
        elif item.body and entries and not text:
            wraps = item.indent > entries[0].indent + 1 or (before.body and not _announces(item))
            (entries if item.bulleted or wraps else text).append(item)
        elif item.body:
            text.append(item)
    return [_list_of(above, own, Report(report.place), Standing.LIST) for above, own in lists], text


def _bare(items: Block, report: Report, *, titled: bool, alone: bool) -> tuple[list[RawTable], Block]:
    """The lists and the other text. Beside a numbered list, a bare one counts only if it is announced."""
    lists: list[list[Block]] = []
    text: Block = []
    for block in [list(block) for filled, block in groupby(items, lambda item: bool(item.body)) if filled]:
        if not alone and not (len(block) > 3 and _announces(block[0])):
            text += block
        elif not lists or _heads_weights(block) or (_announces(block[0]) and sum(map(len, lists[-1])) > 2):
            lists.append([block])
        else:
            lists[-1].append(block)
    tables = [_bare_list(blocks, Report(report.place), titled) for blocks in lists]
    return [raw for raw in tables if len(raw.entries) > 1 or any(row.weight for row in raw.entries)], text


def _bare_list(blocks: list[Block], report: Report, titled: bool) -> RawTable:
    lines = [item for block in blocks for item in block]
    top = int(_has_title(blocks, report, titled))
    count, sentences = len(lines) - top, sum(tidy(item.body).endswith((".", ":")) for item in lines[top:])
    is_prose = (count < 3 or 2 * sentences >= count) and not _heads_weights(lines)
    return _list_of(lines[:top], lines[top:], report, Standing.PROSE if is_prose else Standing.SURE)


def _announces(item: ListItem) -> bool:
    """`Names:` and `Names (d6)` cannot be entries, though `2d6 goblins` can."""
    text = tidy(item.body[:200])
    return text.endswith(":") or heads_rolls(text.rpartition("(")[2] if text.endswith(")") else text)


def _heads_weights(block: Block) -> bool:
    first, *rest = (bool(WEIGHTED.fullmatch(item.body)) for item in block)
    return bool(rest) and all(rest) and not first


def _has_title(blocks: list[Block], report: Report, titled: bool) -> bool:
    first, *rest = lines = [item for block in blocks for item in block]
    dice = dice_in(first.body)
    if _announces(first) or _heads_weights(lines) or len(rest) in map(count_rolls, dice):
        return True
    if titled:
        return len(blocks[0]) == 1 and [item for item in lines if tidy(item.body).endswith(".")] == [first]
    if len(blocks[0]) == 1 and len(lines) > len(blocks):
        report.warn(first.line, f"{quoted(first.body)} stands apart, and is read as the list's title.")
        return True
    if dice and split_header(first.body):
        cause = f"is read as an entry, since {len(rest)} more do not fill {dice[0]}."
        report.warn(first.line, f"{quoted(first.body)} {cause}")
    return False


def _list_of(above: Block, items: Block, report: Report, standing: Standing) -> RawTable:
    raw = RawTable(report, above=[item.as_line() for item in above], standing=standing)
    if items and not items[0].bulleted and kind_of(items[0].body) == "result":
        raw.columns, items = [items[0].body], items[1:]
    for item in items:
        if item.indent > items[0].indent + 1 or (items[0].bulleted and not item.bulleted):
            raw.entries[-1].cells[0] += f" {item.body}"
        else:
            raw.entries.append(RawRow(item.line, [item.body]))
    weighted = [(row.line, found) for row in raw.entries if (found := WEIGHTED.fullmatch(row.cells[0]))]
    if weighted and len(weighted) == len(raw.entries):
        raw.entries = [RawRow(line, [found[1]], weight=found[2]) for line, found in weighted]
        raw.report.warn(raw.line, "the number that ends each line is read as its weight.")
    return raw
