from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from circumrules.cli.options import language_option, project_option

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
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="output",
    show_default=True,
    metavar="DIR",
    help="Where to write.",
)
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
    from circumrules.cli.dice_or_table import content_and_language
    from circumrules.cli.publishing import report
    from circumrules.files import File, write_files
    from circumrules.rendering.contact_sheet import contact_sheet, temple_map, town_map

    if kind == "town" and rooms is not None:
        raise click.UsageError("--rooms is for temples; a town has none.")
    if str(out) == "-":
        raise click.UsageError("A picture cannot go to standard output; give --out a folder.")
    content, language = content_and_language(project, language)
    draw = town_map if kind == "town" else partial(temple_map, rooms=rooms)
    words = content.wording(language)
    seeds = [str(number) for number in range(seed, seed + count)]
    sheet = contact_sheet(
        [(words.say("map.labels.seed", seed=each), draw(content.book, each, words)) for each in seeds]
    )
    suffix = "" if language == "en" else f".{language}"
    report(write_files(out, [File(f"{kind}s-{seeds[0]}-{seeds[-1]}{suffix}.png", sheet)]))
