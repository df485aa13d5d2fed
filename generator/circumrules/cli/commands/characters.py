import click

from circumrules.cli.options import Job, job_options, origins_option


@click.command("characters")
@click.option("--count", default=6, show_default=True, metavar="N", help="How many sheets.")
@click.option("--level", default=1, show_default=True, metavar="N", help="Their level.")
@click.option("--race", metavar="ID", help="human, hobgoblin, half-hobgoblin or kenku.")
@click.option("--class", "class_", metavar="ID", help="fighter, magic-user, thief, gladiator or ranger.")
@click.option("--blank", is_flag=True, help="Empty sheets, to fill in by hand or on screen.")
@origins_option
@job_options()
def command(
    job: Job, count: int, level: int, race: str | None, class_: str | None, blank: bool, origins: bool
) -> None:
    """Roll characters and print their sheets.

    \b
    Example: circumrules characters --count 4 --level 3 --race kenku
    """
    from dataclasses import replace

    from circumrules.characters.model import CharactersOptions
    from circumrules.cli.publishing import roll_and_write
    from circumrules.kinds import CHARACTERS

    options = CharactersOptions(
        count=count, level=level, race=race, class_=class_, origins=origins, blank=blank
    )
    if blank and job.seed is None:
        job = replace(job, seed="blank")
    roll_and_write(job, CHARACTERS, options)
