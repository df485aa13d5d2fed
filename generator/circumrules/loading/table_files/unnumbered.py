"""Grids with no column of rolls: plain lists, and rows with weights."""

from itertools import groupby

from circumrules.loading.table_files.draft import Draft, Entry, Line, Report, quoted
from circumrules.loading.table_files.headings import WEIGHT_WORDS, heads_rolls, is_one_of
from circumrules.loading.table_files.layout import GridRow
from circumrules.loading.table_files.lists import read_lists


def blocks(rows: list[GridRow]) -> list[list[GridRow]]:
    return [list(block) for filled, block in groupby(rows, lambda row: bool(row.filled)) if filled]


def is_list(rows: list[GridRow]) -> bool:
    return all(len(row.filled) <= 1 for row in rows)


def read_unnumbered(rows: list[GridRow], report: Report, separator: str | None) -> list[Draft]:
    filled = [row for row in rows if row.filled]
    wide = [row for row in filled if len(row.filled) > 1]
    if len(wide) == 1 and len(filled) == 1 and any(map(heads_rolls, wide[0].filled)):
        return []
    if len(wide) < 2 or (separator and 2 * len(wide) <= len(filled)):
        return _one_column(rows, report, f"{separator or ':'} ")
    body = max(blocks(rows), key=len)
    top = filled.index(next((row for row in body if len(row.filled) > 1), wide[0]))
    header, *entries = filled[top:]
    if not entries:
        return []
    draft = draft_of(header, entries, report)
    draft.above = [row.as_line() for row in filled[:top]]
    if draft.doubtful:
        first = quoted(header.as_line().text)
        report.warn(
            header.line, f"there are no rolls, so {first} is read as a header, over equally likely rows."
        )
    return [draft]


def _one_column(rows: list[GridRow], report: Report, joint: str) -> list[Draft]:
    drafts = read_lists([Line(row.line, joint.join(row.filled)) for row in rows], report)
    for draft in drafts[:1]:
        first = draft.entries[0]
        if first.roll is None and not draft.columns and not draft.above:
            cure = 'If it is a header, call it "Result" or end it with a colon.'
            report.warn(first.line, f"{quoted(first.cells[0])} is read as an entry. {cure}")
    return drafts


def draft_of(header: GridRow, rows: list[GridRow], report: Report) -> Draft:
    used = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})
    weights = next((at for at in used if is_one_of(header[at], WEIGHT_WORDS)), None)
    if weights is not None:
        report.warn(
            header.line, f"there are no rolls, so {quoted(header[weights])} is read as each row's chance."
        )
    columns = [at for at in used if at != weights]
    heading = next((cell for at, cell in enumerate(header.cells) if at not in used and heads_rolls(cell)), "")
    return Draft(
        entries=[
            Entry(row.line, [row[at] for at in columns], weight=None if weights is None else row[weights])
            for row in rows
        ],
        roll_heading=heading,
        columns=[header[at] for at in columns],
        doubtful=weights is None and not heading,
    )
