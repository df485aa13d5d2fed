from pathlib import Path
from typing import TYPE_CHECKING

import click

from circumrules.cli.options import content_and_language, language_option, out_option, project_option
from circumrules.cli.terminal import report, warn

if TYPE_CHECKING:
    from circumrules.rules.record import Language


@click.command("foundry")
@click.argument("targets", nargs=-1, required=True, metavar="ID_OR_FILE...")
@language_option
@out_option
@project_option
def command(targets: tuple[str, ...], language: "Language | None", out: Path, project: Path | None) -> None:
    """Write each dice table as a roll table for Foundry VTT 13.

    \b
    Example: circumrules export foundry threat reward rumours.csv
    """
    from circumrules.files import write_files
    from circumrules.tables.finding import TableFinder
    from circumrules.tables.foundry import foundry_files

    content, language = content_and_language(project, language)
    finder = TableFinder(content, language)
    tables = finder.choose_rolled(targets)
    finder.check(tables)
    warn(finder.warnings)
    files = foundry_files(tables, language)
    if str(out) != "-":
        report(write_files(out, files))
    elif len(files) == 1:
        click.echo(files[0].data, nl=False)
    else:
        raise click.UsageError(f"--out - takes one table, not {len(files)}. Pick one with FILE#TITLE.")
