from pathlib import Path
from typing import TYPE_CHECKING

import click

from circumrules.cli.options import content_and_language, folder_option, language_option, project_option
from circumrules.cli.terminal import report

if TYPE_CHECKING:
    from circumrules.rules.record import Language


@click.command("contact-sheet")
@click.option(
    "--kind",
    type=click.Choice(("temple", "town"), case_sensitive=False),
    default="temple",
    show_default=True,
    help="What to map.",
)
@click.option(
    "--seed",
    type=click.IntRange(0, 10**12),
    default=1,
    metavar="N",
    show_default=True,
    help="The first seed.",
)
@click.option("--count", type=click.IntRange(1, 100), default=24, show_default=True, help="How many seeds.")
@click.option("--rooms", type=int, metavar="N", help="Rooms in each temple, as for packet.")
@language_option
@folder_option("Where to write.")
@project_option
def command(
    kind: str,
    seed: int,
    count: int,
    rooms: int | None,
    language: "Language | None",
    out: Path,
    project: Path | None,
) -> None:
    """The maps of consecutive seeds on one PNG, to choose from.

    \b
    Example: circumrules contact-sheet --seed 100 --rooms 20
    """
    from circumrules.files import write_files
    from circumrules.maps import contact_sheet_file

    if kind == "town" and rooms is not None:
        raise click.UsageError("--rooms is for temples; a town has none.")
    if str(out) == "-":
        raise click.UsageError("A picture cannot go to standard output; give --out a folder.")
    sheet = contact_sheet_file(
        kind, range(seed, seed + count), rooms, *content_and_language(project, language)
    )
    report(write_files(out, [sheet]))
