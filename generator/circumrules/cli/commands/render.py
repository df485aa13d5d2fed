from pathlib import Path

import click

from circumrules.cli.options import Job, job_options
from circumrules.errors import RequestError


@click.command("render")
@click.argument("save", type=click.Path(path_type=Path))
@job_options(from_save=True, formats="pdf,html")
def command(job: Job, save: Path) -> None:
    """Print a save again, with your edits and without rolling.

    \b
    Example: circumrules render output/packet-42.json --lang ru --paper a5
    """
    from circumrules.cli.publishing import print_saved, write_output
    from circumrules.saves.reading import open_save

    if job.formats == ("json",) and not job.to_stdout:
        raise RequestError("This command writes no save; choose --format from pdf, html, md and csv.")
    result = open_save(save)
    write_output(job, print_saved(job, result))
