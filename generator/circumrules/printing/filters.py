"""The filters that every template has."""

import re

from markupsafe import Markup

from circumrules.language import numbers
from circumrules.language.phrase import capitalise
from circumrules.printing import notes

# Obsidian reads %% and == as marks, but a single % or = is only text.
_MARKDOWN_MARKS = re.compile(r"[\\`*_\[\]<>|#~&${}]|^=|([%=])(?=\1)|(?<=%)%|(?<==)=")
# The last mark of what would begin a list or a rule, if a paragraph began with it.
BLOCK_MARK = re.compile(r"^(\s*(?:\d+(?=[.)](?:\s|$))|(?=[-+](?:[-\s]|$))))")


def _minus(number: int) -> str:
    return str(number).replace("-", numbers.MINUS)


def _boxes(count: int, group: int = 5) -> Markup:
    """Boxes to tick, in groups that are easy to count. Nobody would tick a thousand."""
    count = count if count < 1000 else 0
    groups = ("☐" * min(group, count - start) for start in range(0, count, group))
    return Markup('<span class="boxes">{}</span>').format(" ".join(groups))


def _css_string(text: str) -> Markup:
    escaped = (letter if letter.isalnum() or letter == " " else f"\\{ord(letter):06x} " for letter in text)
    return Markup(f'"{"".join(escaped)}"')


def escape_markdown(text: object) -> str:
    """Text that stays text on one line of Markdown, in a table's cell too."""
    return _MARKDOWN_MARKS.sub(
        lambda mark: "&lt;" if mark[0] == "<" else f"\\{mark[0]}", " ".join(str(text).split())
    )


def _note_markdown(note: str, label: str = "") -> str:
    return "\n\n".join(filter(None, (label, _blocks_markdown(notes.blocks(note)))))


def _blocks_markdown(siblings: list[notes.NoteBlock]) -> str:
    def written(block: notes.NoteBlock) -> str:
        text = "  \n".join(BLOCK_MARK.sub(r"\1\\", escape_markdown(line)) for line in block.lines)
        if block.bullet is None:
            return text
        bullet = "-" if block.bullet == "-" else f"{block.bullet}."
        # Only after a blank line can a list start from a number other than 1.
        gap = "\n\n" if block.items and block.items[0].bullet not in ("-", 1) else "\n"
        whole = gap.join(filter(None, (text, _blocks_markdown(block.items))))
        return f"{bullet} " + whole.replace("\n", "\n" + " " * max(4, len(bullet) + 1))

    return "\n\n".join("\n".join(map(written, run)) for run in notes.runs(siblings))


FILTERS = {
    "note": notes.note_html,
    "note_md": _note_markdown,
    "signed": numbers.signed,
    "minus": _minus,
    "cap": capitalise,
    "boxes": _boxes,
    "css_string": _css_string,
    "md": escape_markdown,
}
