"""The rows of the reaction and wound tables, in words."""

from circumrules.language.wording import Wording
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.wounds import WoundTableId


def reaction_bands(book: Rulebook, words: Wording) -> list[str]:
    """As in "3–5 indifferent"."""
    starts = sorted(book.combat.reactions)
    ends = [*(start - 1 for start in starts[1:]), book.combat.reaction_dice.highest]
    spans = (f"{start}–{end}" if end > start else str(start) for start, end in zip(starts, ends, strict=True))
    names = (words.say(f"common.reactions.{book.combat.reactions[start]}") for start in starts)
    return [f"{span}\u00a0{name}" for span, name in zip(spans, names, strict=True)]


def wound_rows(book: Rulebook, words: Wording, table: WoundTableId | None = None) -> dict[int, str]:
    """Each row's effect, for the table in use unless another is named."""
    table = table or book.wounds_in_use
    rows = sorted(book.wounds[table].rows.items())
    return {row: words.say(f"wounds.{table}.rows.{row}", **dict(effect)) for row, effect in rows}
