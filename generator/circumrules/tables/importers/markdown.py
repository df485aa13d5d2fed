"""Markdown, cut into sections by markdown-it. Of plain text, it is asked only for the headings."""

import re
from collections.abc import Iterator
from dataclasses import replace

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from circumrules.tables.importers.html import read_html
from circumrules.tables.importers.inline import read_inline
from circumrules.tables.importers.raw_table import RawTables, Report, SourceLine, Standing
from circumrules.tables.importers.sections import read_section

_MARKDOWN = MarkdownIt("commonmark").enable("table").disable("inline")
_HEADINGS = MarkdownIt("zero").enable(["heading", "lheading"]).disable("inline")
_FRONT_MATTER = re.compile(r"(?m)\s*---\s*\n[\w -]+:.*\n(?:.*\n){0,300}?(?:---|\.\.\.)[ \t]*$")
# Comments; Kramdown's attributes; the mark of a callout; a Dice Roller button alone; footnotes.
_UNSEEN = re.compile(
    r"<!--(?s:.*?)(?:-->|\Z)|%%(?s:.*?)%%|\{[:#][^{}\n]{1,200}\}|(?<=>) ?\[![\w-]+\][-+]?"
    r"|^[ >]*`dice[-+\w]*: *[^`\n]{0,9}\[[^`\n]*` *$|(?<!\[)\[\^\w+\](?::.*)?",
    re.MULTILINE,
)
_HTML, _HTML_END = re.compile(r"(?i)(?<!`)<table\b|^<ol\b"), re.compile(r"(?i)</table|</ol>$")
_BLOCK_ID = re.compile(r"(?:^|\s)\^([A-Za-z0-9-]+)$")


def read_plain_text(text: str, report: Report) -> RawTables:
    lines = [line.rstrip() for line in text.split("\n")]
    sections = _sections(_parse(_HEADINGS, text), lines)
    return [raw for heading, part in sections for raw in read_section(heading, part, report, None, [])]


def read_markdown(source: str, report: Report) -> RawTables:
    front = found[0] if (found := _FRONT_MATTER.match(source)) else ""
    text = "\n" * front.count("\n") + source[len(front) :]
    text = _UNSEEN.sub(lambda unseen: "\n" * unseen[0].count("\n"), text)
    lines = [re.sub(r"^(?: *> ?)+", "", line).rstrip() for line in text.split("\n")]
    blocks = _parse(_MARKDOWN, text)
    apart = _take_code_and_html(blocks, lines, report)
    block_ids = {at: found[1] for at, line in enumerate(lines, 1) if (found := _BLOCK_ID.search(line))}
    lines = [_BLOCK_ID.sub("", line) for line in lines]
    for block in blocks:
        # Markdown numbers a list itself when every item is typed as "1."
        if block.type == "ordered_list" and {item.info for item in block.children} in ({"1"}, {"0"}):
            for number, item in enumerate(block.children, 1):
                lines[_span(item).start] = lines[_span(item).start].replace(item.info, str(number), 1)
    tables = []
    for heading, part in _sections(blocks, lines):
        own = [raw for raw in apart if part and part[0].number <= raw.line <= part[-1].number]
        tables += read_section(read_inline(heading), part, report, read_inline, own)
    for line, block_id in block_ids.items():
        if raw := next((raw for raw in reversed(tables) if raw.line <= line), None):
            raw.block_id = raw.block_id or block_id
            raw.has_roller = bool(re.search(rf"`dice[^`\n]*\^{raw.block_id}\b", source))
    rolled = [raw for raw in tables if raw.has_rolls] or tables
    if (title := re.search(r"(?m)^title: *(.*)", front)) and len(rolled) == 1 and not rolled[0].title:
        rolled[0].title = title[1].strip("\"' ")
    return tables


def _parse(parser: MarkdownIt, text: str) -> list[SyntaxTreeNode]:
    """Every block, in order. `##Title` is taken for a heading, but `#tag` is not."""
    text = re.sub(r"(?m)^(#{2,6}(?=[^\W\d])|#(?=[A-ZА-ЯЁ]))", r"\1 ", text)
    return list(SyntaxTreeNode(parser.parse(text)).walk(include_self=False))


def _span(block: SyntaxTreeNode) -> range:
    return range(*block.map or (0, 0))


def _sections(blocks: list[SyntaxTreeNode], lines: list[str]) -> Iterator[tuple[str, list[SourceLine]]]:
    """Each heading, and the lines under it. Rows over a line of dashes are no heading."""
    numbered = [SourceLine(*line) for line in enumerate(lines, 1)]
    heading, start = "", 0
    for block in blocks:
        if block.type == "heading" and block.parent and block.parent.type != "list_item":
            words = block.children[0].content
            if not re.search(r"\t| \| " if "#" in block.markup else r"[\n\t|]|  ", words):
                yield heading, numbered[start : _span(block).start]
                heading, start = words, _span(block).stop
    yield heading, numbered[start:]


def _take_code_and_html(blocks: list[SyntaxTreeNode], lines: list[str], report: Report) -> RawTables:
    """Read them, and empty their lines."""
    tables: RawTables = []
    for block in blocks:
        span = _span(block)
        if block.type in ("fence", "code_block"):
            code = [SourceLine(at + 1, re.sub(r"^\s*(?:```|~~~).*", "", lines[at])) for at in span]
            found = read_section("", code, Report(report.place), None, [])
            tables += [replace(raw, standing=Standing.CODE) for raw in found]
        elif block.type in ("html_block", "paragraph") and any(_HTML.search(lines[at]) for at in span):
            # An empty line ends a block of HTML, but not the table in it.
            ends = (at for at in range(span.start, len(lines)) if _HTML_END.search(lines[at]))
            span = range(span.start, max(span.stop, next(ends, len(lines) - 1) + 1))
            tables += read_html("\n".join(lines[at] for at in span), span.start + 1, report)
        elif block.type != "hr":
            continue
        lines[span.start : span.stop] = [""] * len(span)
    return tables
