"""What `roll` and `odds` say. Tables and the stocking odds are slow to import, so each waits until wanted."""

from collections.abc import Sequence
from typing import NamedTuple

from circumrules.dice import Dice
from circumrules.errors import Problem
from circumrules.loading.content import Content
from circumrules.rules.record import Language
from circumrules.tables import describe as table_reports


class Answer(NamedTuple):
    text: str
    warnings: Sequence[Problem] = ()


def roll_on(target: str, seed: str, content: Content, language: Language) -> Answer:
    """`target` is a table's id or its file."""
    from circumrules.tables.finding import TableFinder

    finder = TableFinder(content, language)
    texts = [table_reports.rolled_text(*result, finder.words) for result in finder.roll(target, seed)]
    return Answer("\n\n".join(texts), finder.warnings)


def odds_of(target: Dice | str, content: Content, language: Language) -> Answer:
    """`target` is dice, "stocking", a table's id or its file."""
    words = content.wording(language)
    if isinstance(target, Dice):
        return Answer(table_reports.dice_odds(target, words))
    if target.lower() == "stocking":
        from circumrules.rules.stocking_odds import stocking_odds

        return Answer(table_reports.stocking_figures(stocking_odds(content.book.stocking), words))
    from circumrules.tables.finding import TableFinder

    finder = TableFinder(content, language)
    texts = [table_reports.table_odds(table, words) for table in finder.choose_rolled([target])]
    return Answer("\n\n".join(texts), finder.warnings)
