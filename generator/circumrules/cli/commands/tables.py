"""The commands that print tables, roll on them and give their odds."""

from pathlib import Path

import click

from circumrules.cli.options import (
    Job,
    content_and_language,
    job_options,
    language_option,
    naming_seed_option,
    option,
    project_option,
    seed_option,
)
from circumrules.cli.terminal import warn
from circumrules.dice import Stream
from circumrules.dice.notation import dice_if_any
from circumrules.dice.seeds import fresh_seed
from circumrules.loading.text import as_typed


@click.command
@click.argument("targets", nargs=-1, metavar="[ID_OR_FILE]...")
@option("--list", "only_list", is_flag=True, help="List the tables instead of printing them.")
@naming_seed_option
@job_options(seeded=False)
def tables(job: Job, targets: tuple[str, ...], only_list: bool) -> None:
    """Print tables, ours or yours, with the chance of each row.

    With no id or file, it prints them all. A file may be CSV, TSV, XLSX, Markdown, HTML, YAML or pasted text.

    \b
    Example: circumrules tables threat reward rumours.csv
    """
    from circumrules.cli.publishing import render_and_write
    from circumrules.pipeline import edition_for, load
    from circumrules.tables.describe import listing
    from circumrules.tables.finding import TableFinder

    content = load(job)
    finder = TableFinder(content, edition_for(job, content).language)
    if only_list:
        click.echo(listing(finder.choose(targets or finder.ids()), finder.words))
        warn(finder.warnings)
        return
    result = finder.to_print(targets, job.seed or "")
    warn(finder.warnings)
    render_and_write(job, result, content)


@click.command
@click.argument("target", nargs=-1, required=True, metavar="DICE_OR_TABLE")
@seed_option
@language_option
@project_option
def roll(target: tuple[str, ...], seed: str | None, language: str | None, project: Path | None) -> None:
    """Roll dice, or roll on a table: give its id or its file.

    Dice and [[other tables]] in a result are rolled too. FILE#TITLE picks one table of a file.

    \b
    Example: circumrules roll reward
    """
    name, chosen = " ".join(target), seed or fresh_seed()
    if dice := dice_if_any(as_typed(name)):
        click.echo(Stream(chosen, "roll").roll(dice))
    else:
        from circumrules.tables.describe import roll_text
        from circumrules.tables.finding import TableFinder

        finder = TableFinder(*content_and_language(project, language))
        text = roll_text(finder, name, chosen)
        warn(finder.warnings)
        click.echo(text)
    if seed is None:
        click.echo(f"Seed: {chosen}", err=True)


@click.command
@click.argument("target", nargs=-1, required=True, metavar="DICE_OR_TABLE")
@seed_option
@language_option
@project_option
def odds(target: tuple[str, ...], seed: str | None, language: str | None, project: Path | None) -> None:
    """Give the exact odds of dice, of a table’s rows, or of “stocking”.

    Nothing is rolled, so the seed makes no difference.

    \b
    Example: circumrules odds 2d6
    """
    from circumrules.tables.describe import odds_text
    from circumrules.tables.finding import TableFinder

    name = " ".join(target)
    dice = dice_if_any(as_typed(name))
    finder = TableFinder(*content_and_language(project, language))
    text = odds_text(finder, dice or name)
    warn(finder.warnings)
    click.echo(text)
