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


def rows_named_in(wound: str, words: Wording) -> list[int]:
    """The rows that a wound's text sends its reader to, as in "As row 10"."""
    mention = rf"\b{re.escape(words.say('play.row_stem'))}\w*\s(\d{{1,9}})"
    return list(dict.fromkeys(map(int, re.findall(mention, wound, re.IGNORECASE))))
