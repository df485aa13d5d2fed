import click

from circumrules.cli.options import Job, job_options, origins_option


@click.command("solo")
@click.option(
    "--level", type=click.IntRange(1), default=6, show_default=True, metavar="N", help="The party's level."
)
@click.option(
    "--party",
    type=click.IntRange(1),
    default=5,
    show_default=True,
    metavar="N",
    help="Characters in the party.",
)
@origins_option
@job_options()
def command(job: Job, level: int, party: int, origins: bool) -> None:
    """Print a kit for play without a referee, with a party and its first errand.

    \b
    Example: circumrules solo --party 4 --lang ru
    """
    from circumrules.cli.publishing import roll_and_write
    from circumrules.kinds import SOLO
    from circumrules.solo.model import SoloOptions

    roll_and_write(job, SOLO, SoloOptions(level=level, party=party, origins=origins))
