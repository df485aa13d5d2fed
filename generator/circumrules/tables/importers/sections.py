"""The text under one heading: tables drawn with bars, and the lists among them.

Cells are split here, since a Markdown parser silently drops those after a stray bar, cuts `[[a|b]]` in two,
and ends a table at the empty lines that pasting leaves between its rows.
"""

import re
from collections.abc import Callable

from circumrules.tables.importers.grid import read_grid
from circumrules.tables.importers.headings import dice_in
from circumrules.tables.importers.layout import GridRow
from circumrules.tables.importers.lists import read_lists
from circumrules.tables.importers.markup import tidy
from circumrules.tables.importers.raw_table import RawTable, RawTables, Report, SourceLine, Standing

_BORDER = re.compile(r"[-=:+|─═┌┐└┘├┤┬┴┼\s]{3,}")
_BAR = re.compile(r"\\.|\[\[[^\[\]]{1,200}\]\]|`[^`]{1,200}`|([|│])")
Lines = list[SourceLine]
Inline = Callable[[str], str]


def read_section(
    heading: str, lines: Lines, report: Report, inline: Inline | None, apart: RawTables
) -> RawTables:
    """`inline` reads the markup of a page, and `apart` is what has already been read from it."""
    drawn = _drawn_tables(lines)
    grids = [[_cells(line, inline or str) for line in block if not _is_border(line)] for block in drawn]
    tables = [*apart, *(raw for rows in grids for raw in read_grid(rows, report, "|", headed=True))]
    taken = {line.number for block in drawn for line in block}
    text = {number: (inline or str)(line) for number, line in lines if line and number not in taken}
    running = [SourceLine(number, text.get(number, "")) for number, _ in lines]
    # Prose is expected in a page and beside a table, so nothing is said of leaving it out.
    lists = read_lists(running, Report(report.place) if inline or tables else report, titled=bool(heading))
    lists = [raw for raw in lists if not _is_prose(raw, heading, bool(tables), bool(inline))]
    found, end = sorted(tables + lists, key=lambda raw: raw.line), lines[0].number - 1 if lines else 0
    for raw in found:
        if raw.line not in text:
            while end in text and end + 1 in text:
                end += 1  # The last item of a list runs on.
            raw.above[:0] = [SourceLine(at, text[at]) for at in range(end, raw.line) if at in text]
        raw.above = [line for line in raw.above if line.number > end and tidy(line.text)]
        raw.fallback_title, end = heading, raw.entries[-1].line
    # The heading is the title of whatever is most like a table.
    for raw in sorted(found, key=lambda raw: -min(raw.standing, Standing.LIKELY))[:1]:
        raw.title = raw.title or heading
    return found


def _is_prose(raw: RawTable, heading: str, beside_table: bool, in_page: bool) -> bool:
    """Bare lines are notes beside a table. In a page, so are paragraphs that wrap, or are few or long."""
    lines = [tidy(entry.cells[0]) for entry in raw.entries]
    is_wrapped = lines[-1].endswith(".") and any(line[:1].islower() for line in lines)
    is_text = is_wrapped or (raw.standing is Standing.PROSE and (not lines[3:] or max(map(len, lines)) > 160))
    is_bare = not raw.has_rolls and raw.standing is not Standing.LIST
    return is_bare and (beside_table or (in_page and is_text and not dice_in(heading)))


def _drawn_tables(lines: Lines) -> list[Lines]:
    """Runs of lines with bars. Empty lines end a run only if a header comes next."""
    filled = [line for line in lines if line.text]
    runs: list[Lines] = [[]]
    for at, line in enumerate(filled):
        is_header = any(map(_is_border, filled[at + 1 : at + 2]))
        has_bars = _is_border(line) or any(found[1] for found in _BAR.finditer(line.text))
        if not has_bars or (is_header and runs[-1] and runs[-1][-1].number < line.number - 1):
            runs.append([])
        runs[-1] += [line] if has_bars else []
    has_edge = [all(line.text.lstrip()[0] in "|│" for line in run) for run in runs]
    return [run for at, run in enumerate(runs) if run[1:] and (has_edge[at] or any(map(_is_border, run[:4])))]


def _is_border(line: SourceLine) -> bool:
    return bool(_BORDER.fullmatch(line.text) and re.search(r"\||\+[-=]|─", line.text))


def _cells(line: SourceLine, inline: Inline) -> GridRow:
    text = line.text.strip()
    bars = [found.start() for found in _BAR.finditer(text) if found[1]]
    cells = [text[start + 1 : end] for start, end in zip([-1, *bars], [*bars, len(text)], strict=True)]
    cells = cells[bars[:1] == [0] : -1 if bars[-1:] == [len(text) - 1] else None]
    cells = [inline(cell.replace("\\|", "|")).strip() for cell in cells]
    return GridRow(line.number, [cell if tidy(cell) else "" for cell in cells])
