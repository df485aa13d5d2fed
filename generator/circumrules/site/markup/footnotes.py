"""Footnotes, `[^named]` or `^[written in place]`, numbered in the order of reading."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.util import AtomicString

from circumrules.site.markup.comments import CODE_SPAN

_IN_BRACKETS = r"(?:[^\[\]]|\[\[[^\[\]]*\]\]|\[[^\[\]]*\])+"
_REFERENCE = re.compile(rf"{CODE_SPAN}|\\.|\[\^(?P<label>[^\]\s]+)\]|\^\[(?P<text>{_IN_BRACKETS})\](?!\()")


def add_footnotes(root: Element, defined: Mapping[str, Element], converter: Markdown) -> None:
    """A note that nothing refers to is left out, as on GitHub."""
    notes: list[Element] = []

    def reference(found: re.Match[str]) -> str:
        note = defined.get((found["label"] or "").casefold())
        if found["text"]:
            note = Element("li")
            SubElement(note, "p").text = found["text"]
        if note is None:
            return found[0]
        if note not in notes:
            notes.append(note)
        number = notes.index(note) + 1
        link = f'<a href="#footnote-{number}">{number}</a>'
        return converter.htmlStash.store(f'<sup class="footnote" id="footnote-mark-{number}">{link}</sup>')

    def mark(element: Element) -> None:
        if element.text and "^" in element.text and not isinstance(element.text, AtomicString):
            element.text = _REFERENCE.sub(reference, element.text)
        for child in element:
            mark(child)
            child.tail = child.tail and _REFERENCE.sub(reference, child.tail)

    mark(root)
    # The list grows meanwhile, since one note may refer to another.
    for number, note in enumerate(notes, 1):
        mark(note)
        note.set("id", f"footnote-{number}")
        last = note[-1] if len(note) and note[-1].tag == "p" else SubElement(note, "p")
        SubElement(last, "a", {"class": "way-back", "href": f"#footnote-mark-{number}"}).text = "↑"
    if notes:
        SubElement(root, "ol", {"class": "footnotes"}).extend(notes)
