"""A dice table as a Foundry VTT 13 roll table."""

import json
import re
from collections.abc import Iterable
from html import escape

from circumrules.dice import Dice
from circumrules.files import File, language_mark, not_a_device, safe_name
from circumrules.rules.record import Language
from circumrules.tables.rolling import dice_within
from circumrules.tables.table import Row, Table

_DIGITS = {"d66": "1d6*10+1d6", "d666": "1d6*100+1d6*10+1d6"}
# Without a version, Foundry takes an import for one older than its tenth, and migrates it.
_STATS = {"coreVersion": "13.341"}
_TAGS = {"bold": "strong", "italic": "em"}


def foundry_files(tables: Iterable[Table], language: Language) -> list[File]:
    """A file for each table, since Foundry imports one at a time."""
    files: dict[str, File] = {}
    for position, table in enumerate(tables, 1):
        name = not_a_device(safe_name(table.id or "table"))
        name += f"-{position}" if name.lower() in files else ""
        files[name.lower()] = File(
            f"{name}{language_mark(language)}.foundry.json", _roll_table(table).encode()
        )
    return list(files.values())


def _roll_table(table: Table) -> str:
    data = {
        "name": table.title,
        "description": _inert(table.note or ""),
        "formula": _formula(table.dice),
        "replacement": True,
        "displayRoll": True,
        "results": [_result(table, row) for row in table.rows],
        "_stats": _STATS,
    }
    return json.dumps(data, ensure_ascii=False, indent=2) + "\n"


def _formula(dice: Dice) -> str:
    return _DIGITS.get(str(dice)) or re.sub(r"(?<![0-9])d666?", lambda die: f"({_DIGITS[die[0]]})", str(dice))


def _result(table: Table, row: Row) -> dict[str, object]:
    """`name` is plain text. `description` is HTML: the other cells, and a button for each of the dice."""
    labels = dict(enumerate(table.columns)) if len(row.cells) > 2 else {}
    lines = [
        (f"<strong>{_inert(labels[cell])}:</strong> " if labels.get(cell) else "") + _html(row, cell)
        for cell in range(1, len(row.cells))
        if row.cells[cell]
    ]
    dice = dict.fromkeys(dice for text in row.cells for dice in dice_within(text))
    lines += [" ".join(f"[[/r {_formula(each)}]]" for each in dice)] if dice else []
    return {
        "type": "text",
        "name": "".join(run.text for run in row.runs(0)),
        "description": "".join(f"<p>{line}</p>" for line in lines),
        "weight": row.high - row.low + 1,
        "range": [row.low, row.high],
        "drawn": False,
        "_stats": _STATS,
    }


def _html(row: Row, cell: int) -> str:
    html = ""
    for text, styles in row.runs(cell):
        tags = [_TAGS[style] for style in sorted(styles)]
        html += "".join(
            [*(f"<{tag}>" for tag in tags), _inert(text), *(f"</{tag}>" for tag in reversed(tags))]
        )
    return html


def _inert(text: str) -> str:
    """Escape text. Foundry acts on `[[...]]` and `@Macro[...]`, so a word joiner breaks those up."""
    return escape(text, quote=False).replace("[", "\u2060[")
