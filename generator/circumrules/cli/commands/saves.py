"""The commands that work from a save."""

from pathlib import Path

import click

from circumrules.cli.options import Job, job_options, seed_option
from circumrules.errors import RequestError


@click.command
@click.argument("save", type=click.Path(path_type=Path))
@job_options(from_save=True, csv=True, formats="pdf,html")
def render(job: Job, save: Path) -> None:
    """Print a save again, with your edits and without rolling.

    It writes no save, so --format json is only for --out -.

    \b
    Example: circumrules render output/packet-42.json --lang ru --paper a5
    """
    from circumrules.cli.publishing import print_saved, write_output
    from circumrules.saves.reading import open_save

    if job.formats == ("json",) and not job.to_stdout:
        raise RequestError(
            "This command writes no save; choose --format from pdf, html, md and, for a roster, csv."
        )
    write_output(job, print_saved(job, open_save(save)))


@click.command
@click.argument("save", type=click.Path(path_type=Path))
@click.argument("part")
@seed_option
@job_options(from_save=True, csv=True, formats="pdf,html")
def reroll(job: Job, save: Path, part: str) -> None:
    """Roll one part of a save again, and print it.

    PART is party/N, people/N or room/N, counted from 1; a town also has official/N and hireling/N.
    The save as it was is kept beside it, numbered.

    \b
    Example: circumrules reroll output/packet-42.json room/5
    """
    from circumrules import pipeline
    from circumrules.cli.publishing import print_saved, write_output
    from circumrules.files import locked
    from circumrules.loading.text import read_bytes
    from circumrules.saves.reading import open_save
    from circumrules.saves.replacing import replacement_with_backup

    old = read_bytes(save)
    new = pipeline.reroll(open_save(save), part, job.seed)
    printed = print_saved(job, new)
    with locked(save):
        write_output(job, printed, last=replacement_with_backup(save, old, new))
