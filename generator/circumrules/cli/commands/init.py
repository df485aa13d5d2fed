from pathlib import Path

import click

from circumrules.cli.terminal import report


@click.command("init")
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
def command(folder: Path) -> None:
    """Start a project: your own rules, tables and pages.

    \b
    Example: circumrules init my-game
    """
    from circumrules.loading.project.starter import start_project

    report(start_project(folder))
    click.echo(f"Next, in {folder}: edit circumrules.toml, then run circumrules check.", err=True)
