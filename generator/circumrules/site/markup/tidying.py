"""Rewriting the lines that CommonMark would misread: other programs' directives, our embeds, small slips."""

import re
from collections.abc import Callable
from textwrap import dedent

from circumrules.site.markup.comments import ADMONITION, CODE_SPAN, FENCED_CODE

ATTRIBUTE_ID = re.compile(r"(?<![^\s{:])#([\w:.-]+)")
_ATTRIBUTE = r"""(?:[#.][\w:.-]+|[\w-]+=(?:"[^"\n]*"|'[^'\n]*'|[\w%-]+))"""
# As in {#id}, {: .note } and {:target="_blank"}.
ATTRIBUTES = rf"\{{(?::[^{{}}\n]*| *(?=[#.]){_ATTRIBUTE}(?: +{_ATTRIBUTE})* *)\}}"

_UNSPLIT = re.compile(rf"{CODE_SPAN}|\[\[[^\[\]\n]*\]\]")
_FENCE = re.compile(f"{ADMONITION}|{FENCED_CODE}", re.MULTILINE)
_SETTINGS = re.compile(r"\A(?:title: *(.*)\n|(?:collapse|icon|color):.*\n)*")
_OPENS_MARKDOWN = re.compile(r"<details\b|</summary>|\smarkdown=")
_CONTENTS = r"(?:[-*]|1\.) [^\n]*\n *\{: *toc *\} *"
_FOLDED_CONTENTS = rf"<details\b.*\s+<summary\b[^<]*</summary>\s*(?:{ATTRIBUTES}\s*)?{_CONTENTS}\s*</details>"


def _attribute_line(found: re.Match[str]) -> str:
    """Only an id is kept. Within a list or a quotation, a blank line in its place would change the layout."""
    anchor = ATTRIBUTE_ID.search(found[0])
    lines = [f'{found["indent"]}<div id="{anchor[1]}"></div>\n', f"{found['indent']}\n"] if anchor else []
    return "".join(lines) or ("" if found["indent"] else "\n")


def _callout(kind: str, title: str | None, inside: str) -> str:
    lines = [f"[!{kind}] {title or ''}", *tidied(inside).splitlines()]
    return "\n" + "".join(f"> {line}\n" for line in lines) + "\n"


def _anchors_only(html: re.Match[str]) -> str:
    return "".join(f'<div id="{name}"></div>' for name in re.findall(r' id="([^"]+)"', html[0])) + "\n"


def _whole_cells(row: re.Match[str]) -> str:
    """A bar in code or in a [[link|with its text]] does not end a cell."""
    return _UNSPLIT.sub(lambda found: re.sub(r"(?<!\\)\|", r"\\|", found[0]), row[0])


def _wide_enough(table: re.Match[str]) -> str:
    """Jekyll shows the cells for which a blank header has no column, and CommonMark would drop them."""
    rule = table["rule"].strip().strip("|").split("|")
    width = max(len(re.split(r"(?<!\\)\|", row.strip().strip("|"))) for row in table["rows"].splitlines())
    rule += ["---"] * (width - len(rule))
    return f"{'| ' * len(rule)}|\n|{'|'.join(rule)}|\n{table['rows']}"


_CHANGES: dict[str, str | Callable[[re.Match[str]], str]] = {
    # Jekyll's ways to write an address.
    r"\{\{ *site\.(?:baseurl|url) *\}\}": "",
    r"""\{\{ *(["'])([^\n{}]*?)\1 *\| *(?:relative_url|absolute_url|prepend: *site\.baseurl) *\}\}""": r"\2",
    r"\{% *link +/?([^\n%]*?) *%\}": r"/\1",
    r"\{%-? *(?:end)?raw *-?%\}": "",
    # Every page has its contents list already.
    _FOLDED_CONTENTS: _anchors_only,
    rf"^{_CONTENTS}$|^\[(?:TOC|\[_TOC_\])\] *$": "",
    # A callout of MkDocs.
    r'^(?:!!!|\?\?\?\+?) ([\w-]+)(?: "(.*)")? *((?:\n+(?: {4}|\t).*)+)': (
        lambda found: _callout(found[1], found[2], dedent(found[3]))
    ),
    # Text pasted from a web page may have a no-break space after its marks.
    r"^( *(?:#{1,6}|[-*+]|\d+\.))\xa0": r"\1 ",
    rf"^(?P<indent>[ >]*){ATTRIBUTES} *(?:\n|\Z)": _attribute_line,
    # Obsidian's name for the block above.
    r"^\^([A-Za-z\d-]+) *$": r'\n<div id="\1"></div>\n',
    # An embed is a paragraph of its own, even where the writer left no blank line.
    r"^::[a-z].*": r"\n\g<0>\n",
    # A heading may lack its space, unless it could be a #tag.
    r"^(#{2,6})(?=[^\s#])": r"\1 ",
    r"\A\s*#(?=[A-ZА-ЯЁ][^\s#/]* +[^#\s][^#\n]*$)": "# ",
    # This is "about", not the start of a definition.
    r"^([ >]*)~(?= )": r"\1\\~",
    r"^[ >]*\|.*": _whole_cells,
    r"^\|[ |]*\n(?P<rule>\|[ :|-]*-[ :|-]*)\n(?P<rows>(?:\|.*\n?)+)": _wide_enough,
}
_PATTERNS = [(re.compile(pattern, re.MULTILINE), change) for pattern, change in _CHANGES.items()]


def tidied(text: str) -> str:
    """Fenced code is left as it is."""
    parts, start = [], 0
    for code in _FENCE.finditer(text):
        before = _changed(text[start : code.start()])
        if code["kind"]:
            title = found[1] if (found := _SETTINGS.match(code["inside"])) else None
            parts += [before, _callout(code["kind"], title, _SETTINGS.sub("", code["inside"]))]
        else:
            # Without a blank line, CommonMark would take the code for more of the HTML.
            parts += [before, "\n" * bool(_OPENS_MARKDOWN.search(before.rpartition("\n\n")[2])), code[0]]
        start = code.end()
    return "".join([*parts, _changed(text[start:])])


def _changed(text: str) -> str:
    for pattern, change in _PATTERNS:
        text = pattern.sub(change, text)
    return text
