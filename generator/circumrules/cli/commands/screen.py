import click

from circumrules.cli.options import Job, job_options, seed_option


@click.command("screen")
@seed_option
@job_options(seeded=False)
def command(job: Job) -> None:
    """Print the referee’s screen: four landscape panels.

    \b
    Example: circumrules screen --lang ru --paper letter
    """
    from circumrules.api.printing import stamp
    from circumrules.cli.publishing import content_for, publish
    from circumrules.world.screen import Screen

    content = content_for(job)
    publish(job, stamp(Screen(seed=job.seed or ""), content), content)
