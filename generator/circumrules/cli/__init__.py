"""The command line. It alone turns errors into messages and exit codes: 2 for usage, 70 for a bug, else 1."""

import errno
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from circumrules.cli.commands import exports, handouts, projects, saves, tables
from circumrules.cli.terminal import logged_warnings_shown, speak_utf_8
from circumrules.errors import CircumrulesError, RequestError, suggestion
from circumrules.version import __version__

_OBJECTS_BETWEEN_COLLECTIONS = 700_000
# In the order of `--help`.
_COMMANDS = (
    *(handouts.packet, handouts.characters, handouts.roster, handouts.town, handouts.solo, handouts.screen),
    *(tables.tables, saves.render, saves.reroll, exports.export, tables.roll, tables.odds),
    *(projects.init, projects.check, projects.build, projects.serve, exports.contact_sheet, exports.schema),
)
_TRACEBACK = "--traceback"
_EXIT_ON_A_BUG = 70


class _Commands(click.Group):
    """Keeps the commands in their order, and turns our errors into messages."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0] not in self.commands and not args[0].startswith("-") and not ctx.resilient_parsing:
            ctx.fail(f'There is no command "{args[0]}".{suggestion(args[0], self.commands)}')
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Each summary whole, where click would cut it short."""
        with formatter.section("Commands"):
            formatter.write_dl([(name, each.get_short_help_str(200)) for name, each in self.commands.items()])

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _errors_as_messages(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _errors_as_messages(ctx), logged_warnings_shown():
            return super().invoke(ctx)


@contextmanager
def _errors_as_messages(ctx: click.Context) -> Iterator[None]:
    try:
        yield
    except CircumrulesError as error:
        click.echo(error, err=True)
        ctx.exit(2 if isinstance(error, RequestError) else 1)
    except OSError as error:
        if error.errno == errno.EPIPE:
            raise  # The reader has had enough, and click leaves quietly.
        click.echo(f"Cannot go on: {error.strerror or error} ({error.filename or 'output'}).", err=True)
        _drop_unwritten_output()
        ctx.exit(1)
    except KeyboardInterrupt:
        ctx.exit(130)


def _drop_unwritten_output() -> None:
    """If standard output is a file on a full disk, Python would try it again on leaving, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@click.group(
    cls=_Commands,
    commands=_COMMANDS,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="circumrules")
@click.option(_TRACEBACK, is_flag=True, expose_value=False, help="If Circumrules has a bug, show where.")
def cli() -> None:
    """Printable play aids for the Circumrules, in English and Russian.

    \b
    Example: circumrules packet
    """


def main() -> None:
    speak_utf_8()
    # Our matrices are small: on a busy machine NumPy's threads make them thirty times slower.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Pydantic would search every installed package for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # A command makes many objects and frees few, so collecting often, or on leaving, only costs time.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()
    try:
        # It may be typed anywhere, as it is added to a command that has just failed.
        cli([each for each in sys.argv[1:] if each != _TRACEBACK], prog_name="circumrules")
    except Exception as error:
        _report_bug(error)
        sys.exit(_EXIT_ON_A_BUG)
    finally:
        gc.freeze()


def _report_bug(error: Exception) -> None:
    if _TRACEBACK in sys.argv:
        sys.excepthook(type(error), error, error.__traceback__)
    what = f"{type(error).__name__}: {error}".splitlines()[0][:200]
    advice = (
        "with the traceback above" if _TRACEBACK in sys.argv else f"and add {_TRACEBACK} to see where it is"
    )
    click.echo(f"Circumrules {__version__} has a bug ({what}). Please report it, {advice}.", err=True)
