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
    from circumrules.api.printing import stamp
    from circumrules.api.tables import Shelf
    from circumrules.cli.publishing import content_for, edition_for, publish
    from circumrules.language.table_reports import listing
    from circumrules.world.tables import gather

    content = content_for(job)
    with content.answerable():
        shelf = Shelf(content, edition_for(job, content).language)
        if only_list:
            click.echo(listing(shelf.choose(targets or shelf.ids()), shelf.words))
            warn(shelf.warnings)
            return
        chosen = shelf.choose(targets) if targets else shelf.everything()
        shelf.check(chosen)
    warn(shelf.warnings)
    publish(job, stamp(gather(chosen, job.seed or ""), content), content)
