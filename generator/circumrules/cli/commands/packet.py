from typing import Any

import click

from circumrules.cli.options import Job, job_options, origins_option


def _read_level(ctx: click.Context, param: click.Parameter, level: str) -> int | str:
    if level.lower() == "auto":
        return "auto"
    try:
        return int(level)
    except ValueError:
        raise click.BadParameter(f'"{level}" is neither a number nor "auto".') from None


@click.command("packet")
@click.option(
    "--rooms", type=int, metavar="N", help="Rooms, the finale among them.  [default: 12 for a one-shot]"
)
@click.option(
    "--pace",
    type=click.Choice(["one-shot", "as-written"]),
    default="one-shot",
    show_default=True,
    help="Reach a finale in one evening, or roll until the temple ends.",
)
@click.option(
    "--level",
    default="6",
    show_default=True,
    callback=_read_level,
    metavar="N|auto",
    help="The party's level; auto finds the lowest that wins two times in three.",
)
@click.option("--party", type=int, default=5, show_default=True, metavar="N", help="Characters in the party.")
@click.option(
    "--key",
    type=click.Choice(["rooms", "entry", "live"]),
    default="rooms",
    show_default=True,
    help="Contents by map room, in order of entry, or rolled at the table.",
)
@click.option("--town", is_flag=True, help="Add a town as the party's base.")
@origins_option
@job_options()
def command(job: Job, **options: Any) -> None:
    """Print a dungeon to play tonight: the referee's book, sheets and handouts.

    \b
    Example: circumrules packet --seed 42 --rooms 8 --level auto
    """
    from circumrules.cli.publishing import roll_and_write
    from circumrules.kinds import PACKET
    from circumrules.packet.model import PacketOptions

    roll_and_write(job, PACKET, PacketOptions(**options))
