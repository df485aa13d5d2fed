"""Blocks that mean more than CommonMark sees in them: callouts, tasks, ids and tables without a header."""

import re
from xml.etree.ElementTree import Element, SubElement

from circumrules.language.conventions import DIE_LETTERS
from circumrules.site.markup.tidying import ATTRIBUTE_ID, ATTRIBUTES

_CALLOUT = re.compile(r"\[!(?P<kind>[\w -]+)(?:\|[^\]\n]*)?\](?P<fold>[+-]?) *(?P<title>.*)\n?")
# A stat block has a line for each label, as in "**Speed:** 30 ft".
_BEFORE_A_LABEL = re.compile(r"(?<![ \\]) ?\n(?=\*\*[^*\n]+(?::\*\*|\*\*:))")
_ALARMS = ("warning", "caution", "attention", "danger", "error", "failure", "bug")
_TASK = re.compile(r"\[([ xX])\](?:\s+|$)")
_HEADING_ATTRIBUTES = re.compile(rf"\s*({ATTRIBUTES})(?=(?:\s*\[\w+\])?$)")
_BOLD = re.compile(r"(\*\*|__)((?:(?!\1).)+)\1")
_DICE = re.compile(rf"\d*[{DIE_LETTERS}](?:\d+|%)", re.IGNORECASE)
_ROLLER = re.compile(rf"`?dice: *({_DICE.pattern})`?", re.IGNORECASE)


def restyle(root: Element) -> None:
    for element in list(root.iter()):
        if change := _BY_TAG.get(element.tag):
            change(element)


def _callout(quote: Element) -> None:
    """As in `> [!warning] Trap`. With `-` or `+` after the bracket it folds."""
    if not (len(quote) and quote[0].tag == "p" and (found := _CALLOUT.match(quote[0].text or ""))):
        return
    quote[0].text = found.string[found.end() :]
    if not quote[0].text and not quote[0].tail:
        del quote[0]
    for paragraph in quote.findall("p"):
        paragraph.text = _BEFORE_A_LABEL.sub("  \n", paragraph.text or "")
    title = Element("summary" if found["fold"] else "p", {"class": "callout-title"})
    title.text = found["title"].strip() or found["kind"].capitalize()
    quote.insert(0, title)
    quote.tag = "details" if found["fold"] else "div"
    quote.set("class", "callout alarm" if found["kind"].lower() in _ALARMS else "callout")
    if found["fold"] == "+":
        quote.set("open", "")


def _task(item: Element) -> None:
    first = item[0] if not item.text and len(item) and item[0].tag == "p" else item
    if found := _TASK.match(first.text or ""):
        box = Element("span", {"class": "task" if found[1] == " " else "task done"})
        first.text, box.tail = None, found.string[found.end() :]
        first.insert(0, box)


def _heading(heading: Element) -> None:
    if found := _HEADING_ATTRIBUTES.search(heading.text or ""):
        heading.text = found.string[: found.start()] + found.string[found.end() :]
        if anchor := ATTRIBUTE_ID.search(found[1]):
            heading.set("id", anchor[1])


def _terms(paragraph: Element) -> None:
    """Several terms may share a definition, though markdown-it allows only one."""
    terms, *definitions = (paragraph.text or "").split("\n: ")
    if definitions and not len(paragraph):
        paragraph.tag, paragraph.text = "dl", None
        for tag, texts in (("dt", terms.split("\n")), ("dd", definitions)):
            for text in texts:
                SubElement(paragraph, tag).text = text


def _table(table: Element) -> None:
    """Markdown demands a header, so people leave it blank, and may put the true one in bold below."""
    head, body = table[0], table.find("tbody")
    # Obsidian's Dice Roller heads a table "dice: d6".
    if found := _ROLLER.fullmatch(head[0][0].text or ""):
        head[0][0].text = found[1]
    if body is None or any(cell.text for cell in head.iter("th")):
        return
    first = body[0]
    texts = [cell.text or "" for cell in first]
    bare = [found[2] if (found := _BOLD.fullmatch(text)) else text for text in texts]
    is_bold = any(texts) and all(_BOLD.fullmatch(text) for text in texts if text)
    if len(body) > 1 and (_DICE.fullmatch(bare[0]) or (is_bold and not bare[0][:1].isdigit())):
        for cell, text in zip(head.iter("th"), bare, strict=True):
            cell.text = text
        body.remove(first)
    else:
        table.remove(head)


_BY_TAG = {"blockquote": _callout, "li": _task, "p": _terms, "table": _table}
_BY_TAG |= {f"h{n}": _heading for n in range(1, 7)}
