from pathlib import Path
from typing import TYPE_CHECKING

import click

from circumrules.cli.dice_or_table import content_and_language, dice_in
from circumrules.cli.options import language_option, project_option, seed_option

if TYPE_CHECKING:
    from circumrules.rules.record import Language


@click.command("odds")
@click.argument("target", nargs=-1, required=True, metavar="DICE_OR_TABLE")
@seed_option
@language_option
@project_option
def command(
    target: tuple[str, ...], seed: str | None, language: "Language | None", project: Path | None
) -> None:
    """Give the exact odds of dice, of a table’s rows, or of “stocking”.

    Nothing is rolled, so the seed makes no difference.

    \b
    Example: circumrules odds 2d6
    """
    from circumrules.language import table_reports

    name = " ".join(target)
    dice = dice_in(name)
    content, language = content_and_language(project, language)
    words = content.wording(language)
    if dice:
        click.echo(table_reports.dice_odds(dice, words))
    elif name.lower() == "stocking":
        from circumrules.rules.stocking_odds import stocking_odds

        click.echo(table_reports.stocking_figures(stocking_odds(content.book.stocking), words))
    else:
        from circumrules.api.tables import Shelf
        from circumrules.cli.publishing import warn

        shelf = Shelf(content, language)
        tables = shelf.choose_rolled([name])
        warn(shelf.warnings)
        click.echo("\n\n".join(table_reports.table_odds(table, words) for table in tables))
