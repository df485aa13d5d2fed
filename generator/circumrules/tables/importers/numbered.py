"""Numbered lists: telling a new row from a wrapped line, a page number and the next table."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from circumrules.tables.importers.headings import dice_in, heads_rolls, looks_like_title, split_header
from circumrules.tables.importers.items import ListItem
from circumrules.tables.importers.markup import plain, tidy
from circumrules.tables.importers.page_columns import split_cells, split_page_columns
from circumrules.tables.importers.raw_table import RawRow, RawTable, Report, quoted
from circumrules.tables.importers.rolls import follows, starts_again

_PAGE_NUMBER = re.compile(
    r"(?:page|p\.|стр\.?|страница|с\.)? ?[-–—]? ?\d{1,4} ?[-–—]?(?: (?:of|из|/) \d+)?", re.I
)
_RULE = re.compile(r"[-=_*~—–+| ]{3,}")
_LOOK_AHEAD = 30


@dataclass
class _List:
    """Each row is its first line, and then the lines that it runs on to."""

    above: list[ListItem]
    rows: list[list[ListItem]] = field(default_factory=list)
    has_paragraphs: bool = False

    @property
    def last(self) -> ListItem:
        return self.rows[-1][0]


def read_numbered(items: list[ListItem], report: Report) -> Iterator[tuple[list[ListItem], RawTable | None]]:
    """Each list with the text before it; last, the text after them all."""
    items = [item for item in items if not _RULE.fullmatch(item.body)]
    current: _List | None = None
    between: list[ListItem] = []
    for at, item in enumerate(items):
        ahead = items[at + 1 : at + _LOOK_AHEAD] if item.spans else []
        if not item.spans or not (
            _is_row(item, current, between, ahead) if current else _is_first(item, ahead)
        ):
            between.append(item)
            continue
        if current is None:
            current = _List(between)
        elif _starts_again(item, current, between):
            rest = _take_ending(current, between, report, before_another=True)
            yield _finished(current, report)
            current = _List(rest)
        else:
            _take_between(current, between, report)
        current.rows.append([item])
        report.check_length(len(current.rows), item.line)
        between = []
    if current:
        between = _take_ending(current, between, report, before_another=False)
        yield _finished(current, report)
    yield between, None


def _is_first(item: ListItem, ahead: list[ListItem]) -> bool:
    """Whether this opens a list, and is not a date, a page number or a title like "20 things"."""
    after = next((other for other in ahead if other.spans), None)
    if after and after.spans[0].low == 1 and (item.spans[0].low > 2 or not item.is_marked):
        return False
    return bool(item.text or (after and not _PAGE_NUMBER.fullmatch(item.body)) or item.spans[0].low <= 11)


def _is_row(item: ListItem, current: _List, between: list[ListItem], ahead: list[ListItem]) -> bool:
    last = current.last
    is_next = follows(item.spans[0], last.spans[0])
    rolled = [other for other in ahead if other.spans]
    next_comes_later = any(follows(other.spans[0], last.spans[0]) for other in rolled[:2])
    if not last.text and len(between) == 0:
        return is_next and (not item.text or (bool(item.mark) and item.mark == last.mark))
    if item.indent > last.indent + 1 and len(item.roll) >= len(last.roll) and last.text:
        return False
    if not item.text and not item.mark:
        return (
            (is_next and not next_comes_later)
            if last.text
            else (is_next or (not next_comes_later and bool(rolled)))
        )
    if item.is_marked and (item.mark == last.mark or is_next or not last.mark):
        return True
    if is_next:
        return not (next_comes_later and (last.is_marked or plain(item.text)[:1].islower()))
    if between and not between[-1].body:
        return not next_comes_later or item.spans[0].low <= current.rows[0][0].spans[0].low
    return not next_comes_later and not (plain(item.text)[:1].islower() and plain(last.text)[:1].isupper())


def _starts_again(item: ListItem, current: _List, between: list[ListItem]) -> bool:
    is_named = any(dice_in(other.body) for other in between[-3:])
    first, last = current.rows[0][0].spans[0], current.last.spans[0]
    is_possible = bool(between) and (len(current.rows) > 1 or is_named)
    return is_possible and starts_again(item.spans[0], first, last, is_named=is_named)


def _take_between(current: _List, between: list[ListItem], report: Report) -> None:
    repeated = {tidy(item.body) for item in current.above[-10:]}
    turns_page = any(_is_page_number(item, current) for item in between)
    apart = False
    for item in between:
        if not item.body:
            apart = bool(current.last.text or len(current.rows[-1]) > 1)
        elif _is_page_number(item, current) or tidy(item.body) in repeated:
            report.left_out(item.as_line())
        elif turns_page and apart and looks_like_title(item.body) and not plain(item.body)[:1].islower():
            # The next page's running head.
            report.left_out(item.as_line())
        else:
            if apart and item.indent <= current.last.indent:
                current.has_paragraphs = True
                report.warn(item.line, f"{quoted(item.body)} is read as part of the row above.")
            current.rows[-1].append(item)


def _is_page_number(item: ListItem, current: _List) -> bool:
    has_text = current.last.text or len(current.rows[-1]) > 1
    return bool(has_text and _PAGE_NUMBER.fullmatch(tidy(item.body)))


def _take_ending(
    current: _List, after: list[ListItem], report: Report, *, before_another: bool
) -> list[ListItem]:
    """Give the last row the lines that it runs on to, and return the others."""
    end = 0
    paragraphs = int(current.has_paragraphs or not current.last.text)
    for at, item in enumerate(after):
        if not item.body:
            continue
        if at > end and item.indent <= current.last.indent:
            if not paragraphs:
                break
            paragraphs -= 1
        elif not current.last.text and end == 0:
            paragraphs = int(current.has_paragraphs)
        end = at + 1
    if before_another and end == len(after):
        end = _before_heading(after, keep=0 if current.last.text else 1)
    own = [item for item in after[:end] if item.body]
    wraps = any(len(row) > 1 for row in current.rows) or not current.last.text
    if own and not wraps and own[0].indent <= current.last.indent and not plain(own[0].body)[:1].islower():
        report.warn(own[0].line, f"{quoted(own[0].body)} is read as part of the row above.")
    _take_between(current, after[:end], report)
    return after[end:]


def _before_heading(lines: list[ListItem], keep: int) -> int:
    """With no empty line between two lists, the last line or two are the heading of the second."""
    end = len(lines) - 1
    if end > 0 and split_header(lines[end].body) and not plain(lines[end - 1].body)[:1].islower():
        end -= 1
    return max(end, keep)


def _finished(current: _List, report: Report) -> tuple[list[ListItem], RawTable]:
    rows = split_page_columns(current.rows, current.above, report)
    raw = RawTable(entries=[RawRow(row[0].line, [_joined(row, report)], row[0].roll) for row in rows])
    above = [item for item in current.above if item.body]
    header = split_header(above[-1].body) if above else None
    if header and header[1] and _is_header(above, header[1]):
        raw.roll_heading, raw.columns = header[0], [header[1]]
        above = current.above[: current.above.index(above[-1])]
    else:
        above = current.above
    split_cells(raw, rows, report)
    return above, raw


def _is_header(above: list[ListItem], rest: str) -> bool:
    """`d6 Sound  From` is a header; `Roll on this table at dawn.` is not."""
    is_short = len(rest.split()) <= 3 and not rest.endswith((".", ":"))
    return is_short or bool(re.search(r"\t| {2}", above[-1].body)) or heads_rolls(rest)


def _joined(row: list[ListItem], report: Report) -> str:
    pieces = [row[0].text]
    for item in row[1:]:
        if re.search(r"[^\W\d]-$", pieces[-1][-2:]) and item.body[:1].islower():
            word = f"{pieces[-1].split()[-1][:-1]}{item.body.split()[0]}"
            report.warn(item.line, f"a word broken at the end of a line is read as {quoted(word)}.")
            pieces[-1] = pieces[-1][:-1]
        else:
            pieces.append(" ")
        pieces.append(item.body)
    return "".join(pieces)
