from pathlib import Path

import click

from circumrules.cli.options import out_option
from circumrules.cli.terminal import report


@click.command("schema")
@out_option
def command(out: Path) -> None:
    """Write the JSON Schema with which an editor can check a save.

    \b
    Example: circumrules schema --out .
    """
    from circumrules.files import File, write_files
    from circumrules.saves.schema import save_schema

    file = File("save.schema.json", save_schema().encode())
    if str(out) == "-":
        click.echo(file.data, nl=False)
    else:
        report(write_files(out, [file]))
