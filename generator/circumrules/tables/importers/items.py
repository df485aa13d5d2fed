"""A line of a list, split into its bullet, its roll and its text."""

import re
from dataclasses import dataclass, replace

from circumrules.tables.importers.markup import cut, plain
from circumrules.tables.importers.raw_table import SourceLine
from circumrules.tables.importers.rolls import DASH, ROLL, Span, read_roll

_BULLET = re.compile(r"(?:[-*+–—]\s|[•◦▪▫‣⁃●○■□·►▸➤✦◆\uf0a7\uf0b7])\s*")
_MARK = rf"\.?[)\]]|\.(?![0-9.])|:(?![0-9])|\ *\t|\ +(?:{DASH}{{1,2}}|[=|:])(?=\s)|[–—](?=[^\W\d])|\ {{2,}}"
_LABEL = re.compile(
    rf"(?:[(\[#№] ?)?(?P<roll>{ROLL})(?:(?P<mark>{_MARK})|(?= |$))(?:\s*(?:{DASH}|[|:])(?=\s))?\s*",
    re.IGNORECASE,
)
_RUN_IN = re.compile(r"[^:\d\s][^:]{0,100}: (?=1[.)] .*\s2[.)] )")
_LETTER = re.compile(r"\(?([^\W\d_])[.)]\s+")
# In "5 - 2 rats" the dash is a mark, since a range cannot run backwards.
_NUMBER_ALONE = re.compile(rf"(?P<roll>[0-9]{{1,7}})(?P<mark> {DASH})? +(?=[0-9])")


@dataclass(frozen=True)
class ListItem:
    """`body` is the line without its bullet, and `text` is without its roll too."""

    line: int
    indent: int
    bulleted: bool
    body: str
    text: str
    roll: str = ""
    mark: str = ""
    spans: tuple[Span, ...] = ()

    @property
    def is_marked(self) -> bool:
        """`3.`, `3)` and `3–5 Rats` look like rolls, while `3 rats` may be only text."""
        is_range = bool(self.spans) and not self.roll.isdecimal()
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
        if found and len(spans) == 1 and spans[0].low <= spans[0].high:
            mark = found["mark"] or ""
            rest = cut(body, found.end())
            return replace(item, text=rest, roll=found["roll"], mark=mark.strip() or mark[-1:], spans=spans)
    return item


def read_items(lines: list[SourceLine]) -> list[ListItem]:
    return _without_letters(
        _with_dashes_as_marks([read_item(part) for line in lines for part in _parts(line)])
    )


def _parts(line: SourceLine) -> list[SourceLine]:
    """`Beasts: 1. Rats; 2. Bats` is a title and a list."""
    found = _RUN_IN.match(line.text[:2000])
    cuts = (line.text[: found.end()], line.text[found.end() :]) if found else (line.text,)
    return [SourceLine(line.number, text) for text in cuts]


def _with_dashes_as_marks(items: list[ListItem]) -> list[ListItem]:
    """Among rows like `1 - Rats`, `4 - 10 gp` is not a range."""
    dash = re.compile(DASH)
    if not any(dash.fullmatch(item.mark) and item.roll.isdecimal() for item in items):
        return items

    def reread(item: ListItem) -> ListItem:
        found = None if item.mark else re.fullmatch(rf"([0-9]+) ({DASH}) ([0-9]+)", item.roll)
        if not found:
            return item
        return replace(
            item, roll=found[1], mark=found[2], text=f"{found[3]} {item.text}", spans=read_roll(found[1])
        )

    return [reread(item) for item in items]


def _without_letters(items: list[ListItem]) -> list[ListItem]:
    """`a)`, `b)`, `c)` serve as bullets."""
    lettered = {at: found for at, item in enumerate(items) if (found := _LETTER.match(item.body))}
    letters = "".join(found[1] for found in lettered.values()).lower()
    if len(letters) < 3 or not letters.startswith(("abc", "абв")):
        return items
    rests = {at: items[at].body[found.end() :] for at, found in lettered.items()}
    return [
        replace(item, bulleted=True, body=rests[at], text=rests[at]) if at in rests else item
        for at, item in enumerate(items)
    ]
