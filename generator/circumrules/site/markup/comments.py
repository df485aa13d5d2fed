"""Taking a writer's comments out of a page, before anything else reads it."""

import re
from typing import NamedTuple

# A fence that is never closed protects nothing, so that it cannot publish the comments below it.
FENCED_CODE = (
    r"^(?:[ \t>]|[-*+] |\d+[.)] )*(?P<fence>(?P<mark>[`~])(?P=mark){2,})(?!(?P=mark)|ad-)[^`\n]*\n"
    r"(?:[^\n]*\n)*?[ \t>]*(?P=fence)(?P=mark)*[ \t]*$"
)
# Obsidian's Admonition plugin shows this fence as a callout, not as code.
ADMONITION = r"^(?P<bars>`{3,}|~{3,})ad-(?P<kind>[\w-]+) *\n(?P<inside>(?:[^\n]*\n)*?)(?P=bars) *$"
CODE_SPAN = r"(?<![`\\])(?P<ticks>`+)(?!`)[^\n]+?(?<!`)(?P=ticks)(?!`)"

_ENDS = {"%%": "%%", "<!--": "-->", "{%": "{% endcomment %}", "{::comment}": "{:/comment}"}
_COMMENT = (
    r"%%.*?%%|<!--.*?-->|\{%-?\s*comment\s*-?%\}.*?\{%-?\s*endcomment\s*-?%\}"
    r"|\{::comment\}.*?\{:/(?:comment)?\}"
)
_UNCLOSED = r"(?P<opening>%%|<!--|\{%(?=-?\s*comment\s*-?%\})|\{::comment\}).*"
_CODE_OR_COMMENT = re.compile(
    rf"{ADMONITION}|{FENCED_CODE}|{CODE_SPAN}|\\[%<]|(?P<comment>{_COMMENT}|{_UNCLOSED})",
    re.MULTILINE | re.DOTALL,
)
_PLACE = "\0"
_LINE_OF_COMMENTS = re.compile(rf"^[ \t>]*(?:{_PLACE}[ \t]*)+(?:\n|\Z)", re.MULTILINE)
_OPENS_A_LINE = re.compile(rf"^([ \t>]*)(?:{_PLACE}[ \t]*)+", re.MULTILINE)


class Unclosed(NamedTuple):
    """A comment that runs to the end of the page. `line` counts from 1."""

    line: int
    end: str


def without_comments(text: str) -> tuple[str, Unclosed | None]:
    """Code keeps them. One that fills its lines takes those too, and so cuts no list or table in two."""
    text, unclosed = text.replace(_PLACE, ""), None
    if not any(opening in text for opening in _ENDS):
        return text, None

    def place(found: re.Match[str]) -> str:
        nonlocal unclosed
        if found["inside"]:
            inside = without_comments(found["inside"])[0].removesuffix("\n")
            return f"{found['bars']}ad-{found['kind']}\n{inside}\n{found['bars']}"
        if found["opening"]:
            unclosed = Unclosed(text.count("\n", 0, found.start()) + 1, _ENDS[found["opening"]])
        return _PLACE if found["comment"] else found[0]

    marked = _LINE_OF_COMMENTS.sub("", _CODE_OR_COMMENT.sub(place, text))
    return _OPENS_A_LINE.sub(r"\1", marked).replace(_PLACE, ""), unclosed
