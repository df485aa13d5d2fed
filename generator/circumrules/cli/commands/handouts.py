"""The commands that make something to play from."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from circumrules.cli.options import Job, choice, job_options, naming_seed_option, option, origins_option
from circumrules.request import PartyFiles, PeopleFiles

_characters_option = option(
    "--characters",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Your own party: a save, CSV or YAML.",
)


def _roll(job: Job, name: str, options: dict[str, Any]) -> None:
    """Roll and write a result of the named kind. `options` are keyed as that kind's options model is."""
    from circumrules.cli.head_start import head_start

    with head_start(name, job):
        from circumrules.cli.publishing import roll_and_write
        from circumrules.kinds import KINDS

        checked = KINDS[name].options(**options)

    # In the browser, the context brings a function that shows the result and writes nothing.
    finish = click.get_current_context().obj or roll_and_write
    finish(job, KINDS[name], checked)


def _with_party_files(job: Job, characters: Path | None, after: Path | None, size_option: str) -> Job:
    """A default level or size, even a project's, gives way to the party's own."""
    if not (characters or after):
        return job
    source = click.get_current_context().get_parameter_source
    level, size = (source(name) is ParameterSource.COMMANDLINE for name in ("level", size_option))
    return replace(job, party_files=PartyFiles(characters, after, level, size))


def _read_level(ctx: click.Context, param: click.Parameter, level: str) -> int | str:
    if level.lower() == "auto":
        return "auto"
    try:
        return int(level)
    except ValueError:
        raise click.BadParameter(f'"{level}" is neither a number nor "auto".') from None


def _without_overruled_defaults(options: dict[str, Any]) -> dict[str, Any]:
    """A project's default gives way to a typed option that cannot go with it."""
    source = click.get_current_context().get_parameter_source
    typed = {name: value for name, value in options.items() if source(name) is ParameterSource.COMMANDLINE}
    is_unfitted = typed.get("pace") == "as-written" or typed.get("key") == "live"
    overruled = {
        "rooms": "hours" in typed or "map" in typed,
        "hours": is_unfitted or "rooms" in typed or "map" in typed,
        "map": "rooms" in typed or "hours" in typed,
        "difficulty": is_unfitted,
    }
    return options | {name: None for name, gives_way in overruled.items() if gives_way and name not in typed}


@click.command
@option("--rooms", type=int, metavar="N", help="Rooms, counting the finale.  [default: 12 for a one-shot]")
@option(
    "--pace",
    type=click.Choice(["one-shot", "as-written"]),
    default="one-shot",
    help="Reach a finale in one evening, or roll until the rules end the dungeon.",
)
@option(
    "--level",
    default="6",
    callback=_read_level,
    metavar="N|auto",
    help="The party's level. auto finds the lowest that usually beats the dungeon as rolled.",
)
@option("--party", type=int, default=5, metavar="N", help="Characters in the party.")
@option(
    "--difficulty",
    type=click.Choice(["easy", "fair", "deadly", "as-rolled"]),
    help="Fit the monsters to the party.  [default: fair for a one-shot]",
)
@option("--hours", type=float, metavar="H", help="Hours of play; this chooses the number of rooms.")
@option(
    "--key",
    type=click.Choice(["rooms", "entry", "live"]),
    default="rooms",
    help="List the contents by room, list them in order of entry, or roll them at the table.",
)
@option("--story", metavar="ID", help="Which story to tell, such as salt-mother.  [default: rolled]")
@option(
    "--map",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Your own map: a list of rooms in YAML, or One Page Dungeon’s JSON.",
)
@option("--town", is_flag=True, help="Add a town as the party's base.")
@_characters_option
@option(
    "--after",
    type=click.Path(path_type=Path),
    metavar="SAVE",
    help="Roll the next adventure for that save’s party and town.",
)
@origins_option
@job_options()
def packet(job: Job, characters: Path | None, after: Path | None, **options: Any) -> None:
    """Print a dungeon to play tonight: the referee's book, sheets and handouts.

    \b
    Example: circumrules packet --seed 42 --rooms 8 --level auto
    """
    job = _with_party_files(job, characters, after, "party")
    options = _without_overruled_defaults(options)
    if options["map"]:
        from circumrules.dungeon.own_map.reading import read_map

        options["map"] = read_map(options["map"])
    _roll(job, "packet", options)


@click.command
@option("--count", default=6, metavar="N", help="How many sheets.")
@option("--level", default=1, metavar="N", help="Their level.")
@option("--race", metavar="ID", help="human, hobgoblin, half-hobgoblin or kenku.")
@option("--class", "class_", metavar="ID", help="fighter, magic-user, thief, gladiator or ranger.")
@option("--blank", is_flag=True, help="Empty sheets, to fill in by hand or on screen.")
@_characters_option
@origins_option
@job_options()
def characters(job: Job, characters: Path | None, **options: Any) -> None:
    """Roll characters and print their sheets.

    \b
    Example: circumrules characters --count 4 --level 3 --race kenku
    """
    if options["blank"] and characters:
        raise click.UsageError("Blank sheets have no characters: give --blank or --characters, not both.")
    job = _with_party_files(job, characters, None, "count")
    if options["blank"] and job.seed is None:
        job = replace(job, seed="blank")
    _roll(job, "characters", options)


def _read_levels(ctx: click.Context, param: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    found = re.fullmatch(r"\s*([0-9]{1,3})\s*(?:[-–—]\s*([0-9]{1,3})\s*)?", text)
    lowest, highest = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    if not 1 <= lowest <= highest:
        raise click.BadParameter(f'"{text}" is not a level from 1 up, such as 3, or a range, such as 1-4.')
    return lowest, highest


@click.command
@option("--count", type=click.IntRange(1, 1000), default=20, metavar="N", help="How many people.")
@option(
    "--type", default="mixed", metavar="ID", help="townsfolk, hirelings, rivals, garrison, cult or mixed."
)
@option("--race", metavar="ID", help="Everyone is of this race.")
@option("--class", "class_", metavar="ID", help="Everyone has this class.")
@option(
    "--level", "levels", callback=_read_levels, metavar="N|A-B", help="Everyone has a class, of these levels."
)
@option("--people", type=click.Path(path_type=Path), metavar="FILE", help="Your own people: CSV or YAML.")
@option(
    "--from",
    "from_",
    type=click.Path(path_type=Path),
    metavar="SAVE",
    help="Start from the people of that town or packet.",
)
@job_options(csv=True)
def roster(job: Job, people: Path | None, from_: Path | None, **options: Any) -> None:
    """Roll a cast of people, with an index and cards to cut out.

    \b
    Example: circumrules roster --type rivals --count 6 --level 2-4
    """
    if people or from_:
        count_asked = click.get_current_context().get_parameter_source("count") is ParameterSource.COMMANDLINE
        job = replace(job, people_files=PeopleFiles(people, from_, count_asked))
    _roll(job, "roster", options)


@click.command
@option(
    "--size",
    type=choice("small", "middling", "large"),
    default="middling",
    help="How far the town has grown.",
)
@job_options()
def town(job: Job, **options: Any) -> None:
    """Roll a Muscovite town, with its map, keepers, prices and rumours.

    \b
    Example: circumrules town --size large --lang ru
    """
    _roll(job, "town", options)


@click.command
@option("--level", type=click.IntRange(1), default=6, metavar="N", help="The party's level.")
@option("--party", type=click.IntRange(1), default=5, metavar="N", help="Characters in the party.")
@origins_option
@job_options()
def solo(job: Job, **options: Any) -> None:
    """Print a kit for play without a referee, with a party and its first errand.

    \b
    Example: circumrules solo --party 4 --lang ru
    """
    _roll(job, "solo", options)


@click.command
@naming_seed_option
@job_options(seeded=False)
def screen(job: Job) -> None:
    """Print the referee’s screen: four landscape panels.

    \b
    Example: circumrules screen --lang ru --paper letter
    """
    from circumrules.cli.publishing import render_and_write
    from circumrules.pipeline import load
    from circumrules.screen.model import Screen

    render_and_write(job, Screen(seed=job.seed or ""), load(job))
