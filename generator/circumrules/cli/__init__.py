"""The command line. It alone turns errors into messages and exit codes: 2 for usage, 1 otherwise."""

import io
import sys
from importlib import import_module
from typing import Any

import click

from circumrules.errors import CircumrulesError, RequestError
from circumrules.version import __version__

_COMMANDS = (
    *("packet", "characters", "roster", "town", "solo", "screen", "tables"),
    *("render", "reroll", "export", "roll", "odds"),
    *("init", "check", "build", "serve", "contact-sheet", "schema"),
)


class _Commands(click.Group):
    """Imports a command only when it is wanted."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        try:
            module = import_module(f"circumrules.cli.commands.{cmd_name.replace('-', '_')}")
        except ModuleNotFoundError:
            return None
        command: click.Command = module.command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except CircumrulesError as error:
            click.echo(error, err=True)
            ctx.exit(2 if isinstance(error, RequestError) else 1)
        except KeyboardInterrupt:
            click.echo("Stopped. No file was left half-written.", err=True)
            ctx.exit(130)


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(__version__, prog_name="circumrules")
def cli() -> None:
    """Printable play aids for the Circumrules, in English and Russian.

    \b
    Example: circumrules packet
    """


def main() -> None:
    # Russian must print whatever the locale says.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="surrogateescape")
    cli(prog_name="circumrules")
