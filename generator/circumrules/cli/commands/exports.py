"""The commands that write files for other programs, and the contact sheet."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from circumrules.cli.options import (
    choice,
    content_and_language,
    folder_option,
    language_option,
    option,
    project_option,
)
from circumrules.cli.terminal import report, warn

if TYPE_CHECKING:
    from circumrules.files import File


_out_option = folder_option("Where to write. A dash sends the JSON to standard output.")


def _write(out: Path, files: Sequence["File"]) -> None:
    from circumrules.files import write_files

    if str(out) == "-":
        click.echo(files[0].data, nl=False)
    else:
        report(write_files(out, files))


@click.command
@click.argument("targets", nargs=-1, required=True, metavar="ID_OR_FILE...")
@language_option
@_out_option
@project_option
def foundry(targets: tuple[str, ...], language: str | None, out: Path, project: Path | None) -> None:
    """Write each dice table as a roll table for Foundry VTT 13.

    \b
    Example: circumrules export foundry threat reward rumours.csv
    """
    from circumrules.tables.finding import TableFinder
    from circumrules.tables.foundry import foundry_files

    content, language = content_and_language(project, language)
    finder = TableFinder(content, language)
    tables = finder.choose_rolled(targets)
    finder.check(tables)
    warn(finder.warnings)
    files = foundry_files(tables, language)
    if str(out) == "-" and len(files) != 1:
        raise click.UsageError(f"--out - takes one table, not {len(files)}. Pick one with FILE#TITLE.")
    _write(out, files)


@click.command
@click.argument("save", type=click.Path(path_type=Path))
@folder_option("Where to write.", "There is a file for each level, so --out must be a folder.")
@project_option
def uvtt(save: Path, out: Path, project: Path | None) -> None:
    """Write each level of a packet's map as a Universal VTT file.

    \b
    Example: circumrules export uvtt output/packet-42.json
    """
    from circumrules.maps import uvtt_files

    files, notes = uvtt_files(save)
    _write(out, files)
    for note in notes:
        click.echo(note, err=True)


@click.group(commands=[uvtt, foundry])
def export() -> None:
    """Write files for virtual tabletops.

    \b
    Example: circumrules export uvtt output/packet-42.json
    """


@click.command("contact-sheet")
@option(
    "--kind",
    type=choice("dungeon", "temple", "town"),
    help="Any dungeons, only temples, or towns.  [default: dungeon]",
)
@option("--seed", type=click.IntRange(0, 10**12), default=1, metavar="N", help="The first seed.")
@option("--count", type=click.IntRange(1, 100), default=24, metavar="N", help="How many seeds.")
@option("--rooms", type=int, metavar="N", help="Rooms in each dungeon, as for packet.")
@language_option
@folder_option("Where to write.", "A picture cannot go to standard output; give --out a folder.")
@project_option
def contact_sheet(
    kind: str | None,
    seed: int,
    count: int,
    rooms: int | None,
    language: str | None,
    out: Path,
    project: Path | None,
) -> None:
    """Draw the maps of consecutive seeds on one PNG, to choose from.

    \b
    Example: circumrules contact-sheet --seed 100 --rooms 20
    """
    from circumrules.maps import contact_sheet_file

    if kind == "town" and rooms is not None:
        raise click.UsageError("--rooms is for dungeons; a town has none.")
    seeds = range(seed, seed + count)
    _write(out, [contact_sheet_file(kind, seeds, rooms, *content_and_language(project, language))])


@click.command
@_out_option
@project_option
def schema(out: Path, project: Path | None) -> None:
    """Write the JSON Schema with which an editor can check a save.

    \b
    Example: circumrules schema --out .
    """
    from circumrules.files import File
    from circumrules.saves.schema import save_schema

    _write(out, [File("save.schema.json", save_schema().encode())])
