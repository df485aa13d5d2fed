"""A line or a cell of Markdown as text: emphasis is marked, and a link becomes its words."""

import re
from pathlib import PurePosixPath
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from circumrules.tables.importers.markup import EMPHASIS_TAGS, clean

_LITERAL = re.compile(r"\[\[[^\[\]]{1,200}\]\](?!\()|(?<=\d)\*(?=\d)")
_TAG = re.compile(r"</?(\w+)")
_INLINE_TAGS = ("a", "span", "u", "sup", "sub", "small", "font", "mark", "code", "img")
_BLOCK_TAGS = ("br", "p", "div", "center", "ul", "ol", "li", "details", "summary")
_TAGS = dict.fromkeys(_INLINE_TAGS, "") | dict.fromkeys(_BLOCK_TAGS, " ") | EMPHASIS_TAGS
# Obsidian's Dice Roller: `dice: 2d6`, `dice: 3[[Note^id]]` or `dice: [](note.md#^id)`, then |options.
_ROLLER = re.compile(
    r"""dice(?:-mod|[-+])?:\ *(?:(?P<times>\d*d\d+|\d+)?d?\ *
    (?:\[\[(?P<link>[^\]|]+)[^\]]*\]\] | \[[^\]]*\]\(<?(?P<path>[^|>]+)>?\))
    | (?P<dice>[^|]+?(?=(?<=66)%|\||$)))""",
    re.VERBOSE,
)


def _literal(state: StateInline, silent: bool) -> bool:
    """`[[a_b_]]` and `3d6*10` hold no emphasis."""
    if found := _LITERAL.match(state.src, state.pos, state.posMax):
        state.pending += "" if silent else found[0]
        state.pos = found.end()
    return bool(found)


_PARSER = MarkdownIt("commonmark")
_PARSER.inline.ruler.before("emphasis", "literal", _literal)


def read_inline(markdown: str) -> str:
    text = markdown.strip()
    if re.search(r"[*_`\[<&\\]", text):
        text = "".join(map(_text, _PARSER.parseInline(text.removesuffix("\\"))[0].children or ()))
    return markdown[: len(markdown) - len(markdown.lstrip())] + text


def _text(token: Token) -> str:
    if token.type == "html_inline" and (tag := _TAG.match(token.content)):
        return _TAGS.get(tag[1].lower(), token.content)
    if token.type == "code_inline" and (roller := _ROLLER.match(token.content.strip()[:500])):
        note, _, block = unquote(roller["link"] or roller["path"] or "").partition("^")
        note = PurePosixPath(note.rstrip("#")).name.removesuffix(".md")
        reference = clean(f"[[{note}#^{block}|{block}]]" if block else f"[[{note}]]")
        return roller["dice"] or (f"{roller['times']} × {reference}" if roller["times"] else reference)
    return EMPHASIS_TAGS.get(token.tag) or clean(token.content)
