"""The filters that every template has."""

import re

from markupsafe import Markup

from circumrules.language import numbers
from circumrules.language.phrase import capitalise

# Obsidian reads %% and == as marks, but a single % or = is only text.
_MARKDOWN_MARKS = re.compile(r"[\\`*_\[\]<>|#~&${}]|^=|([%=])(?=\1)|(?<=%)%|(?<==)=")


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


FILTERS = {
    "signed": numbers.signed,
    "minus": _minus,
    "cap": capitalise,
    "boxes": _boxes,
    "css_string": _css_string,
    "md": escape_markdown,
}
