from contextlib import suppress
from pathlib import Path

import click

from circumrules.cli.terminal import warn
from circumrules.errors import InputError


@click.command("check")
@click.option(
    "--project",
    type=click.Path(path_type=Path, exists=True, file_okay=False),
    default=".",
    metavar="DIR",
    help="Your project.  [default: this folder]",
)
@click.pass_context
def command(ctx: click.Context, project: Path) -> None:
    """Find every problem in a project, with its file and line.

    \b
    Example: circumrules check --project my-game
    """
    from circumrules.checking import check_project
    from circumrules.cli.defaults import Defaults
    from circumrules.loading.content import in_order

    problems, warnings = check_project(project)
    # A settings file that cannot be read at all is already among the problems.
    with suppress(InputError):
        defaults = Defaults(ctx, project)
        problems += defaults.problems or ([] if problems else defaults.refusals())
    warn(warnings)
    if problems:
        raise InputError(*in_order(problems))
    click.echo("No problems found.", err=True)
