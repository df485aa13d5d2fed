from typing import TYPE_CHECKING

import click

from circumrules.cli.options import Job, job_options

if TYPE_CHECKING:
    from circumrules.rules.setting.town import TownSize


@click.command("town")
@click.option(
    "--size",
    type=click.Choice(("small", "middling", "large"), case_sensitive=False),
    default="middling",
    show_default=True,
    help="How far the town has grown.",
)
@job_options()
def command(job: Job, size: "TownSize") -> None:
    """A Muscovite town: its map, keepers, prices and rumours.

    \b
    Example: circumrules town --size large --lang ru
    """
    from circumrules.cli.publishing import roll_and_write
    from circumrules.kinds import TOWN
    from circumrules.town.model import TownOptions

    roll_and_write(job, TOWN, TownOptions(size=size))
