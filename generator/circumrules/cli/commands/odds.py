from pathlib import Path
from typing import TYPE_CHECKING

import click

from circumrules.cli.dice_or_table import dice_in
from circumrules.cli.options import content_and_language, language_option, project_option, seed_option
from circumrules.cli.terminal import warn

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
    from circumrules.tables.answers import odds_of

    name = " ".join(target)
    answer = odds_of(dice_in(name) or name, *content_and_language(project, language))
    warn(answer.warnings)
    click.echo(answer.text)
