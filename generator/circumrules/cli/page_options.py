"""Which of the commands' options the site's generator has, and their defaults."""

from pathlib import Path

import click

from circumrules.cli.commands import handouts
from circumrules.cli.defaults import Defaults

COMMANDS = {
    each.name or "": each for each in (handouts.packet, handouts.characters, handouts.roster, handouts.solo)
}
_ONLY_FOR_A_TERMINAL = ("format", "out", "project", "open", "force", "batch", "booklet", "tagged", "lang")


def page_options(command: click.Command) -> dict[str, click.Option]:
    """By their names on the command line, without the dashes."""
    options = {
        each.opts[0].removeprefix("--"): each for each in command.params if isinstance(each, click.Option)
    }
    return {name: option for name, option in options.items() if name not in _ONLY_FOR_A_TERMINAL}


def is_file(option: click.Option) -> bool:
    return isinstance(option.type, click.Path)


def page_defaults(ctx: click.Context, project: Path | None) -> dict[str, dict[str, str]]:
    """As they would be typed, a project's in place of ours. The page cannot take its files, seed or town."""
    of_project = Defaults(ctx, project).values if project else {}
    defaults: dict[str, dict[str, str]] = {kind: {} for kind in COMMANDS}
    for kind, command in COMMANDS.items():
        for name, option in page_options(command).items():
            value = of_project.get(command, {}).get(option.name or "", option.default)
            if option.is_flag:
                defaults[kind][name] = "true" if value == "True" and name != "town" else "false"
            elif isinstance(value, str | int | float) and not is_file(option) and name != "seed":
                defaults[kind][name] = str(value)
    return defaults
