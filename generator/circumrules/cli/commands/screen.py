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
    from circumrules.cli.publishing import render_and_write, request_for
    from circumrules.pipeline import load
    from circumrules.screen.model import Screen

    render_and_write(job, Screen(seed=job.seed or ""), load(request_for(job)))
