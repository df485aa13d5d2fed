from pathlib import Path

import click

from circumrules.cli.commands import export_foundry
from circumrules.cli.options import out_option


@click.command("uvtt")
@click.argument("save", type=click.Path(path_type=Path))
@out_option
def _uvtt(save: Path, out: Path) -> None:
    """Write each level of a packet's map as a Universal VTT file.

    \b
    Example: circumrules export uvtt output/packet-42.json
    """
    from circumrules.cli.publishing import report
    from circumrules.errors import RequestError
    from circumrules.exports.uvtt import universal_vtt
    from circumrules.files import File, write_files
    from circumrules.saves.reading import blaming_edits, open_save
    from circumrules.saves.writing import stem
    from circumrules.world.packet import Packet

    packet = open_save(save)
    if not isinstance(packet, Packet):
        raise RequestError(f"{save} is a {packet.kind} save; only a packet has a map to export.")
    if str(out) == "-":
        raise click.UsageError("There is a file for each level, so --out must be a folder.")
    with blaming_edits(packet, str(save)):
        levels = packet.dungeon.levels.items()
        files = [File(f"{stem(packet)}-level-{n}.dd2vtt", universal_vtt(rooms)) for n, rooms in levels]
    report(write_files(out, files))


@click.group("export", commands=[_uvtt, export_foundry.command])
def command() -> None:
    """Write files for virtual tabletops.

    \b
    Example: circumrules export uvtt output/packet-42.json
    """
