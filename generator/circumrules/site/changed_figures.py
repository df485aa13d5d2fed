"""Marking as the group's own each rule, in a page's Markdown, that quotes a figure which it has changed."""

import re

from circumrules.language.phrase import BLANK, BlankError, look_up
from circumrules.rules.rulebook import Rulebook

_OWN = "[project]"
_OUR_MARK = re.compile(r"\[(?:house|base|ruling|addition)\]")
# A code block, a heading, a table's row, or a paragraph or list item with the lines that continue it.
_BLOCK = re.compile(
    r"""^(?:(?P<code>```(?s:.*?)^```|::.*) | (?P<heading>\#+\ .*)
    | (?P<bullet>\|\ ?|\ *(?:[-*+:>]|\d+\.)\ +|\ *)
      (?P<text>\S.*(?:\n(?!\ *(?:[-*+:>|]|\d+\.|\#+)\ |::|\|)\ *\S.*)*))""",
    re.MULTILINE | re.VERBOSE,
)


def with_changes_marked(markdown: str, book: Rulebook) -> str:
    """No line moves. A page that has none of our marks is all the group's own already."""
    if not quotes_a_change(markdown, book) or not (_OUR_MARK.search(markdown) or "\n: " in markdown):
        return markdown
    sections = re.split(r"(?m)^(?=#{2,6} )", markdown)
    return "".join(_marked_section(section, book) for section in sections)


def _marked_section(section: str, book: Rulebook) -> str:
    heading, _, body = section.partition("\n")
    blocks = [block["text"] for block in _BLOCK.finditer(body) if block["text"]]
    under_heading = [text for text in blocks if not _OUR_MARK.match(text)]
    is_all_changed = bool(under_heading) and all(quotes_a_change(text, book) for text in under_heading)
    if is_whole := heading.startswith("##") and is_all_changed:
        section = f"{_OUR_MARK.sub('', heading).rstrip()} {_OWN}\n{body}"

    def marked(block: re.Match[str]) -> str:
        text = block["text"]
        if not text or text.startswith(_OWN) or not quotes_a_change(text, book):
            return block[0]
        if mark := _OUR_MARK.match(text):
            return f"{block['bullet']}{_OWN}{text[mark.end() :]}"
        return block[0] if is_whole else f"{block['bullet']}{_OWN} {text}"

    return _BLOCK.sub(marked, section)


def quotes_a_change(text: str, book: Rulebook) -> bool:
    paths = (blank["path"] or "" for blank in BLANK.finditer(text)) if book.unchanged else ()
    return any(_is_changed(path.removeprefix("rules."), book) for path in paths if path.startswith("rules."))


def _is_changed(path: str, book: Rulebook) -> bool:
    try:
        return look_up(book, path) != look_up(book.unchanged, path)
    except BlankError:
        return False
