"""A referee's note, with its paragraphs, line breaks and lists. Every other mark in it is only text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from markupsafe import Markup, escape

_ITEM = re.compile(r"(?:[-*+•–]|(?P<number>[0-9]{1,3})[.)])\s+(?P<text>.+)")
_DEEPEST = 4


@dataclass
class NoteBlock:
    """A paragraph or, with a `bullet`, an item of a list. A numbered item's bullet is its number."""

    lines: list[str]
    bullet: int | str | None = None
    indent: int = -1
    items: list["NoteBlock"] = field(default_factory=list)


def blocks(note: str) -> list[NoteBlock]:
    top = NoteBlock([])
    open_items, after_gap = [top], True
    for line in note.expandtabs(4).splitlines():
        text, indent = line.strip(), len(line) - len(line.lstrip())
        if item := _ITEM.fullmatch(text):
            while open_items[-1].indent >= indent or len(open_items) > _DEEPEST:
                open_items.pop()
            block = NoteBlock([item["text"]], int(item["number"]) if item["number"] else "-", indent)
            open_items[-1].items.append(block)
            open_items.append(block)
        elif text and open_items[-1] is not top and indent > open_items[-1].indent:
            open_items[-1].lines.append(text)
        elif text and not after_gap and open_items[-1] is top:
            top.items[-1].lines.append(text)
        elif text:
            top.items.append(NoteBlock([text]))
            open_items = [top]
        after_gap = not text
    return top.items


def runs(siblings: list[NoteBlock]) -> Iterator[list[NoteBlock]]:
    """Each paragraph alone, and the items of each list together. A jump in the numbers starts a new list."""
    run: list[NoteBlock] = []
    for block in siblings:
        last = run[-1].bullet if run else None
        if run and (last is None or block.bullet != (last + 1 if isinstance(last, int) else last)):
            yield run
            run = []
        run.append(block)
    if run:
        yield run


def note_html(note: str, label: str = "") -> Markup:
    """The `label` leads the first paragraph, or stands above a list."""
    found = blocks(note)
    if label and found and found[0].bullet is None:
        found[0].lines[0] = Markup("{} {}").format(label, found[0].lines[0])
    elif label:
        found.insert(0, NoteBlock([label]))
    return Markup('<div class="noted typed">{}</div>').format(_html(found))


def _html(siblings: list[NoteBlock]) -> Markup:
    parts = []
    for run in runs(siblings):
        texts = [Markup("<br>").join(map(escape, block.lines)) + _html(block.items) for block in run]
        items, first = Markup().join(Markup("<li>{}</li>").format(text) for text in texts), run[0].bullet
        if first is None:
            parts.append(Markup("<p>{}</p>").format(texts[0]))
        elif isinstance(first, int):
            # WeasyPrint ignores `start`, and Markdown is made from nothing else.
            style = f"counter-reset: list-item {first - 1}"
            parts.append(Markup('<ol start="{}" style="{}">{}</ol>').format(first, style, items))
        else:
            parts.append(Markup("<ul>{}</ul>").format(items))
    return Markup().join(parts)
