"""The rows of the reaction and wound tables, in words."""

import re

from circumrules.language.numbers import span
from circumrules.language.wording import Wording
from circumrules.rules.record import steps
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.wounds import WoundTableId


def reaction_bands(book: Rulebook, words: Wording) -> list[str]:
    """Each band of the reaction roll, as in "3–5 indifferent"."""
    # A project's last band may start above anything that its dice can roll.
    highest = max(book.combat.reaction_dice.highest, *book.combat.reactions)
    return [
        f"{span(low, high)}\N{NO-BREAK SPACE}{words.say(f'common.reactions.{mood}')}"
        for low, high, mood in steps(book.combat.reactions, highest)
    ]


def wound_rows(book: Rulebook, words: Wording, table: WoundTableId | None = None) -> dict[int, str]:
    """Each row's effect, for the table in use unless another is named."""
    table = table or book.wounds_in_use
    rows = sorted(book.wounds[table].rows.items())
    return {row: words.say(f"wounds.{table}.rows.{row}", **dict(effect)) for row, effect in rows}


def wound_rows_for_scripts(
    book: Rulebook, words: Wording, table: WoundTableId | None = None
) -> list[dict[str, object]]:
    """The rows in order, as JSON for the site's wounds.js and a handout's damage.js."""
    effects, texts = book.wounds[table or book.wounds_in_use].rows, wound_rows(book, words, table)
    return [
        {
            "text": text,
            "marks": effects[row].marks,
            "dies": effects[row].dies,
            "cites": _cited_rows(row, texts, words),
        }
        for row, text in texts.items()
    ]


def _cited_rows(row: int, texts: dict[int, str], words: Wording) -> list[int]:
    """The rows that this one sends its reader to, as in "As row 10", and those that they do in turn."""
    mention = rf"\b{re.escape(words.say('play.row_stem'))}\w*\s(\d{{1,9}})"
    found = [row]
    for each in found:
        named = dict.fromkeys(map(int, re.findall(mention, texts[each], re.IGNORECASE)))
        found += [other for other in named if other in texts and other not in found]
    return found[1:]
