from pathlib import Path

import click

from circumrules.cli.options import Job, job_options


@click.command("render")
@click.argument("save", type=click.Path(path_type=Path))
@job_options(from_save=True, formats="pdf,html")
def command(job: Job, save: Path) -> None:
    """Print a save again, with your edits and without rolling.

    \b
    Example: circumrules render output/packet-42.json --lang ru --paper a5
    """
    from circumrules.cli.publishing import publish_saved
    from circumrules.saves.reading import open_save

    publish_saved(job, open_save(save))
