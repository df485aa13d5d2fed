"""A line of a list, split into its bullet, its roll and its text."""

import re
from typing import NamedTuple

from circumrules.tables.importers.headings import STAT_LINE
from circumrules.tables.importers.markup import cut, plain
from circumrules.tables.importers.raw_table import SourceLine
from circumrules.tables.importers.rolls import DASH, ROLL, Span, read_roll

_BULLET = re.compile(r"(?:[-*+–—]\s|[•◦▪▫‣⁃●○■□·►▸➤✦◆\uf0a7\uf0b7])\s*")
_MARK = rf"\.?[)\]]|\.(?![0-9.])|:(?![0-9])|\ *\t|\ +(?:{DASH}{{1,2}}|[=|:])(?=\s)|[–—](?=[^\W\d])|\ {{2,}}"
_LABEL = re.compile(
    rf"(?:[(\[#№] ?)?(?P<roll>{ROLL})(?:(?P<mark>{_MARK})|(?= |$))(?:\s*(?:{DASH}|[|:])(?=\s))?\s*",
    re.IGNORECASE,
)
# "Beasts: 1. Rats; 2. Bats" is a title and a list.
_RUN_IN = re.compile(r"^([^:\d\s][^:]{0,100}: )(?=1[.)] .*\s2[.)] )")
# "a)", "b)" and "c)" serve as bullets.
_LETTER = re.compile(r"^\s*\(?([^\W\d_])[.)]\s+")
# In "5 - 2 rats" the dash is a mark, since a range cannot run backwards.
_NUMBER_ALONE = re.compile(rf"(?P<roll>[0-9]{{1,7}})(?P<mark> {DASH})? +(?=[0-9])")


class ListItem(NamedTuple):
    """`body` is the line without its bullet, and `text` is without its roll too."""

    line: int
    indent: int
    bulleted: bool
    body: str
    text: str
    roll: str = ""
    mark: str = ""
    span: Span = Span(0, 0)

    @property
    def is_marked(self) -> bool:
        """`3.`, `3)` and `3–5 Rats` look like rolls, while `3 rats` may be only text."""
        is_range = bool(self.roll) and not self.roll.isdecimal()
        return bool(self.mark) or (is_range and not plain(self.text)[:1].islower())

    def as_line(self) -> SourceLine:
        return SourceLine(self.line, self.body)


def read_item(line: SourceLine) -> ListItem:
    text = line.text.strip()
    indent = len(line.text[: len(line.text) - len(line.text.lstrip())].expandtabs(4))
    bullet = _BULLET.match(text)
    body = text[bullet.end() :] if bullet else text
    item = ListItem(line.number, indent, bool(bullet), body, body)
    for pattern in (_LABEL, _NUMBER_ALONE):
        found = pattern.match(plain(body[:200]))
        spans = read_roll(found["roll"]) if found else ()
        if found and len(spans) == 1 and spans[0].low <= spans[0].high and not STAT_LINE.match(found.string):
            mark = found["mark"] or ""
            rest = cut(body, found.end())
            return item._replace(text=rest, roll=found["roll"], mark=mark.strip() or mark[-1:], span=spans[0])
    return item


def read_items(lines: list[SourceLine]) -> list[ListItem]:
    letters = "".join(found[1] for line in lines if (found := _LETTER.match(line.text)))
    if letters.lower().startswith(("abc", "абв")):
        lines = [SourceLine(number, _LETTER.sub("- ", text)) for number, text in lines]
    items = [read_item(SourceLine(at, part)) for at, text in lines for part in _RUN_IN.split(text)[-2:]]
    has_dashes = any(re.fullmatch(DASH, item.mark) and item.roll.isdecimal() for item in items)
    return [_with_dash_as_mark(item) for item in items] if has_dashes else items


def _with_dash_as_mark(item: ListItem) -> ListItem:
    """Among rows like `1 - Rats`, `4 - 10 gp` is not a range."""
    if item.mark or not (found := re.fullmatch(rf"([0-9]+) ({DASH}) ([0-9]+)", item.roll)):
        return item
    roll, mark, start = found.groups()
    return item._replace(roll=roll, mark=mark, text=f"{start} {item.text}", span=read_roll(roll)[0])
