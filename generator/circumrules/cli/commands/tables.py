import click

from circumrules.cli.options import Job, job_options, seed_option
from circumrules.cli.terminal import warn


@click.command("tables")
@click.argument("targets", nargs=-1, metavar="[ID_OR_FILE]...")
@click.option("--list", "only_list", is_flag=True, help="Name the tables, and print none.")
@seed_option
@job_options(seeded=False)
def command(job: Job, targets: tuple[str, ...], only_list: bool) -> None:
    """Print tables with the chance of each row: the rules’, your own files’, or all.

    A file may be CSV, TSV, XLSX, Markdown, YAML or pasted text.

    \b
    Example: circumrules tables threat reward rumours.csv
    """
    from circumrules.cli.publishing import render_and_write, request_for
    from circumrules.pipeline import edition_for, load
    from circumrules.tables.describe import listing
    from circumrules.tables.finding import TableFinder
    from circumrules.tables.model import gather

    request = request_for(job)
    content = load(request)
    finder = TableFinder(content, edition_for(request, content).language)
    if only_list:
        click.echo(listing(finder.choose(targets or finder.ids()), finder.words))
        warn(finder.warnings)
        return
    chosen = finder.choose(targets) if targets else finder.everything()
    finder.check(chosen)
    warn(finder.warnings)
    render_and_write(job, gather(chosen, job.seed or ""), content)
