from pathlib import Path

import click

from circumrules.cli.commands import export_foundry
from circumrules.cli.options import out_option
from circumrules.cli.terminal import report


@click.command("uvtt")
@click.argument("save", type=click.Path(path_type=Path))
@out_option
def _uvtt(save: Path, out: Path) -> None:
    """Write each level of a packet's map as a Universal VTT file.

    \b
    Example: circumrules export uvtt output/packet-42.json
    """
    from circumrules.files import write_files
    from circumrules.maps import uvtt_files

    if str(out) == "-":
        raise click.UsageError("There is a file for each level, so --out must be a folder.")
    report(write_files(out, uvtt_files(save)))


@click.group("export", commands=[_uvtt, export_foundry.command])
def command() -> None:
    """Write files for virtual tabletops.

    \b
    Example: circumrules export uvtt output/packet-42.json
    """
