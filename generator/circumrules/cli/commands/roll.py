from pathlib import Path
from typing import TYPE_CHECKING

import click

from circumrules.cli.dice_or_table import dice_in
from circumrules.cli.options import content_and_language, language_option, project_option, seed_option
from circumrules.cli.terminal import warn
from circumrules.dice import Stream
from circumrules.dice.seeds import fresh_seed

if TYPE_CHECKING:
    from circumrules.rules.record import Language


@click.command("roll")
@click.argument("target", nargs=-1, required=True, metavar="DICE_OR_TABLE")
@seed_option
@language_option
@project_option
def command(
    target: tuple[str, ...], seed: str | None, language: "Language | None", project: Path | None
) -> None:
    """Roll dice, or on a table by its id or its file.

    Dice and [[other tables]] in a result are rolled too. FILE#TITLE picks one table of a file.

    \b
    Example: circumrules roll reward
    """
    name, chosen = " ".join(target), seed or fresh_seed()
    if dice := dice_in(name):
        click.echo(Stream(chosen, "roll").roll(dice))
    else:
        from circumrules.tables.answers import roll_on

        answer = roll_on(name, chosen, *content_and_language(project, language))
        warn(answer.warnings)
        click.echo(answer.text)
    if seed is None:
        click.echo(f"Seed: {chosen}", err=True)
