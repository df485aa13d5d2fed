import re

import click

from circumrules.cli.options import Job, job_options


def _read_levels(ctx: click.Context, param: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    found = re.fullmatch(r"\s*([0-9]{1,3})\s*(?:[-–—]\s*([0-9]{1,3})\s*)?", text)
    lowest, highest = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    if not 1 <= lowest <= highest:
        raise click.BadParameter(f'"{text}" is not a level from 1 up, such as 3, or a range, such as 1-4.')
    return lowest, highest


@click.command("roster")
@click.option("--count", type=click.IntRange(1, 1000), default=20, show_default=True, help="How many people.")
@click.option(
    "--type",
    "type_",
    default="mixed",
    show_default=True,
    metavar="ID",
    help="townsfolk, hirelings, rivals, garrison, cult or mixed.",
)
@click.option("--race", metavar="ID", help="Everyone is of this race.")
@click.option("--class", "class_", metavar="ID", help="Everyone has this class.")
@click.option(
    "--level", "levels", callback=_read_levels, metavar="N|A-B", help="Everyone has a class, of these levels."
)
@job_options()
def command(
    job: Job, count: int, type_: str, race: str | None, class_: str | None, levels: tuple[int, int] | None
) -> None:
    """Roll a cast of people, with an index and cards to cut out.

    \b
    Example: circumrules roster --type rivals --count 6 --level 2-4
    """
    from circumrules.cli.publishing import roll_and_write
    from circumrules.kinds import ROSTER
    from circumrules.roster.model import RosterOptions

    options = RosterOptions(type=type_, count=count, race=race, class_=class_, levels=levels)
    roll_and_write(job, ROSTER, options)
