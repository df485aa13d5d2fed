"""Numbered lists: telling a new row from a wrapped line, a page number and the next table."""

import re
from collections.abc import Iterator
from itertools import pairwise

from circumrules.tables.importers.headings import dice_in, heads_rolls, looks_like_title, split_header
from circumrules.tables.importers.items import ListItem
from circumrules.tables.importers.markup import plain, tidy
from circumrules.tables.importers.page_columns import split_cells, split_page_columns
from circumrules.tables.importers.raw_table import RawRow, RawTable, Report, Standing, quoted
from circumrules.tables.importers.rolls import follows, starts_again

_PAGE = re.compile(r"(?i)(?:page|p\.|стр\.?|страница|с\.)? ?[-–—]? ?\d{1,4} ?[-–—]?(?: (?:of|из|/) \d+)?")
_RULE = re.compile(r"[-=_*~—–+| ]{3,}")
_LOOK_AHEAD = 30


def read_numbered(items: list[ListItem], place: str) -> Iterator[tuple[list[ListItem], RawTable | None]]:
    """Each list with the text before it; last, the text after them all."""
    items = [item for item in items if not _RULE.fullmatch(item.body)]
    current: _List | None = None
    between: list[ListItem] = []
    for at, item in enumerate(items):
        ahead = [other for other in items[at + 1 : at + _LOOK_AHEAD] if other.roll] if item.roll else []
        if not item.roll or not (current.is_row(item, between, ahead) if current else _is_first(item, ahead)):
            between.append(item)
            continue
        if current and not current.starts_again(item, between):
            current.take_between(between)
            current.rows.append([item])
        else:
            if current:
                between = current.take_ending(between, before_another=True)
                yield current.finished()
            current = _List(between, item, Report(place))
        between = []
    if current:
        between = current.take_ending(between, before_another=False)
        yield current.finished()
    yield between, None


def _is_first(item: ListItem, ahead: list[ListItem]) -> bool:
    """Whether this opens a list, and is not a date, a page number or a title like "20 things"."""
    if ahead and ahead[0].span.low == 1 and (item.span.low > 2 or not item.is_marked):
        return False
    return bool(item.text or (ahead and not _PAGE.fullmatch(item.body)) or item.span.low <= 11)


def _is_lower(text: str) -> bool:
    return plain(text)[:1].islower()


class _List:
    """Each of its `rows` is a numbered line, and then the lines that it runs on to."""

    def __init__(self, above: list[ListItem], first: ListItem, report: Report) -> None:
        self.above, self.first, self.report = above, first, report
        self.rows = [[first]]
        self.has_paragraphs = False

    @property
    def last(self) -> ListItem:
        return self.rows[-1][0]

    def is_row(self, item: ListItem, between: list[ListItem], ahead: list[ListItem]) -> bool:
        """A line may start with a number and be no row. It is one if it fits the count or the marks."""
        last = self.last
        is_next = follows(item.span, last.span)
        next_comes_later = any(follows(other.span, last.span) for other in ahead[:2])
        if not last.text and not between:  # The last roll stood alone, and still waits for its text.
            return is_next and (not item.text or (bool(item.mark) and item.mark == last.mark))
        if item.indent > last.indent + 1 and len(item.roll) >= len(last.roll) and last.text:
            return False
        if not item.text and not item.mark and last.text:  # Perhaps a page number.
            return is_next and not next_comes_later
        if not item.text and not item.mark:
            return is_next or (bool(ahead) and not next_comes_later)
        if item.is_marked and (item.mark == last.mark or is_next or not last.mark):
            return True
        if is_next:
            return not (next_comes_later and (last.is_marked or _is_lower(item.text)))
        if between and not between[-1].body:
            return not next_comes_later or item.span.low <= self.first.span.low
        return not next_comes_later and not (_is_lower(item.text) and plain(last.text)[:1].isupper())

    def starts_again(self, item: ListItem, between: list[ListItem]) -> bool:
        is_named = any(dice_in(other.body) for other in between[-3:])
        is_possible = bool(between) and (len(self.rows) > 1 or is_named)
        return is_possible and starts_again(item.span, self.first.span, self.last.span, is_named)

    def take_between(self, between: list[ListItem]) -> None:
        """Join lines to the last row, but for page numbers, running heads and a repeated header."""
        repeated = {tidy(item.body) for item in self.above[-10:]}
        turns_page = any(_PAGE.fullmatch(tidy(item.body)) for item in between)
        apart = False
        for item in between:
            has_text = bool(self.last.text or self.rows[-1][1:])
            is_page_number = has_text and bool(_PAGE.fullmatch(tidy(item.body)))
            is_head = turns_page and apart and looks_like_title(item.body) and not _is_lower(item.body)
            if not item.body:
                apart = has_text
            elif is_page_number or is_head or tidy(item.body) in repeated:
                self.report.left_out(item.as_line())
            else:
                if apart and item.indent <= self.last.indent:
                    self.has_paragraphs = True
                    self.report.warn(item.line, f"{quoted(item.body)} is read as part of the row above.")
                self.rows[-1].append(item)

    def take_ending(self, after: list[ListItem], *, before_another: bool) -> list[ListItem]:
        """Give the last row the lines that it runs on to, and return the others."""
        # Where each paragraph starts that is not indented under the row.
        last, pairs = self.last, enumerate(pairwise(after), 1)
        breaks = [at for at, (gap, new) in pairs if new.body and not gap.body and new.indent <= last.indent]
        own_paragraphs = self.has_paragraphs + (not last.text and bool(after) and not after[0].body)
        end = [*breaks[own_paragraphs:], len(after)][0]
        if before_another and end == len(after) and after[-1].body:
            # With no empty line between two lists, the last line or two are the heading of the second.
            has_header = end > 1 and split_header(after[-1].body) and not _is_lower(after[-2].body)
            end = max(end - (2 if has_header else 1), 0 if last.text else 1)
        own = next((item for item in after[:end] if item.body), None)
        wraps = any(row[1:] for row in self.rows) or not last.text
        if own and not wraps and own.indent <= last.indent and not _is_lower(own.body):
            self.report.warn(own.line, f"{quoted(own.body)} is read as part of the row above.")
        self.take_between(after[:end])
        return after[end:]

    def finished(self) -> tuple[list[ListItem], RawTable]:
        rows, above = self._in_one_column(), self.above
        raw = RawTable(self.report, [RawRow(row[0].line, [self._joined(row)], row[0].roll) for row in rows])
        # "- 1 torch" over "- 2 ropes" may be a list of gear.
        if all(first.bulleted and first.body == f"{first.span.low} {first.text}" for first, *_ in rows):
            raw.standing = Standing.LIST
        nearest = next((item for item in reversed(above) if item.body), None)
        if nearest and (header := _header(nearest.body)):
            raw.roll_heading, above = header[0], above[: above.index(nearest)]
        if split_cells(raw, header[1] if nearest and header else ""):
            for row in filter(lambda row: row[1:], rows):
                self.report.warn(row[1].line, "this line is joined to the last cell of the row above.")
        return above, raw

    def _in_one_column(self) -> list[list[ListItem]]:
        named = next(filter(None, (dice_in(item.body) for item in reversed(self.above[-4:]))), [""])
        split = split_page_columns([row[0] for row in self.rows])
        if len(split) == len(self.rows) or re.fullmatch(rf"1?\D{self.last.span.high}", named[0]):
            return self.rows
        if any(row[1:] for row in self.rows):
            cause = "this list is set in columns, and its lines wrap, so they cannot be told apart."
            self.report.error(self.first.line, f"{cause} Paste one column at a time.")
        self.report.warn(self.first.line, "each line is read as several rows, as the rolls run on in it.")
        return [[item] for item in split]

    def _joined(self, row: list[ListItem]) -> str:
        pieces = [row[0].text]
        for item in row[1:]:
            if re.search(r"[^\W\d]-$", pieces[-1][-2:]) and item.body[:1].islower():
                pieces[-1] = pieces[-1][:-1]
                word = pieces[-1].split()[-1] + item.body.split()[0]
                self.report.warn(item.line, f"a word broken at the end of a line is read as {quoted(word)}.")
            else:
                pieces.append(" ")
            pieces.append(item.body)
        return "".join(pieces)


def _header(line: str) -> tuple[str, str] | None:
    """`d6 Sound  From` is a header; `Roll on this table at dawn.` and `d4 tools [d6]` are not."""
    heading, rest = split_header(line) or ("", "")
    is_short = len(rest.split()) <= 3 and not rest.endswith((".", ":")) and not dice_in(rest)
    is_header = is_short or re.search(r"\t| {2}", line) or heads_rolls(rest)
    return (heading, rest) if rest and is_header else None
