from pathlib import Path

import click

from circumrules.cli.options import Job, job_options, seed_option


@click.command("reroll")
@click.argument("save", type=click.Path(path_type=Path))
@click.argument("part")
@seed_option
@job_options(from_save=True, formats="pdf,html")
def command(job: Job, save: Path, part: str) -> None:
    """Roll one part of a save again, and print it.

    PART is party/N, people/N or room/N, counted from 1. The save as it was is kept beside it, numbered.

    \b
    Example: circumrules reroll output/packet-42.json room/5
    """
    from circumrules.cli.publishing import print_saved, write_output
    from circumrules.files import locked
    from circumrules.loading.text import read_bytes
    from circumrules.pipeline import reroll
    from circumrules.saves.keeping import replacement_with_backup
    from circumrules.saves.reading import open_save

    old = read_bytes(save)
    new = reroll(open_save(save), part, job.seed)
    printed = print_saved(job, new)
    with locked(save):
        write_output(job, printed, last=replacement_with_backup(save, old, new))
