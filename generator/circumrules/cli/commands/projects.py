"""The commands that start a project, check it and make its site."""

from contextlib import suppress
from functools import partial
from pathlib import Path

import click

from circumrules.bundled import DEFAULT_LANGUAGE
from circumrules.cli.options import (
    folder_option,
    format_option,
    language_option,
    open_option,
    option,
    project_option,
    tagged_option,
)
from circumrules.cli.terminal import report, warn
from circumrules.errors import InputError, Problem

_generator_option = option(
    "--generator", is_flag=True, help="Add a page that rolls in the browser. Needs Node.js and npm."
)


@click.command
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
@language_option
def init(folder: Path, language: str | None) -> None:
    """Start a project: your own rules, tables and pages.

    \b
    Example: circumrules init my-game
    """
    from circumrules.loading.project.starter import start_project

    report(start_project(folder, language or DEFAULT_LANGUAGE))
    click.echo(f"Next, in {folder}: edit circumrules.toml, then run circumrules check.", err=True)


@click.command
@click.option(
    "--project",
    type=click.Path(path_type=Path, exists=True, file_okay=False),
    default=".",
    metavar="DIR",
    help="Your project.  [default: this folder]",
)
@click.pass_context
def check(ctx: click.Context, project: Path) -> None:
    """Find every problem in a project, with its file and line.

    \b
    Example: circumrules check --project my-game
    """
    from circumrules.loading.content import in_order

    problems, warnings = _checked(ctx, project, with_site=True)
    warn(warnings)
    if problems:
        raise InputError(*in_order(problems))
    click.echo("No problems found.", err=True)


def _checked(ctx: click.Context, project: Path, *, with_site: bool) -> tuple[list[Problem], list[Problem]]:
    """A project's problems, and its warnings."""
    from circumrules.checking import check_project
    from circumrules.cli.defaults import Defaults

    problems, warnings = check_project(project, with_site=with_site)
    # A settings file that cannot be read at all is already among the problems.
    with suppress(InputError):
        defaults = Defaults(ctx, project)
        problems += defaults.problems or ([] if problems else defaults.refusals())
    return problems, warnings


@click.command
@folder_option(
    "The site is written to DIR/site.", "A site is a folder of files, and cannot go to standard output."
)
@format_option("pdf,html", ("pdf", "html"))
@option("--base-url", metavar="URL", help="Where the site will be published; adds a sitemap.")
@tagged_option
@_generator_option
@project_option
@open_option
@click.pass_context
def build(
    ctx: click.Context,
    out: Path,
    formats: tuple[str, ...],
    base_url: str | None,
    tagged: bool,
    generator: bool,
    project: Path | None,
    show: bool,
) -> None:
    """Build the rules site, in both languages.

    \b
    Example: circumrules build --base-url https://name.github.io/rules/
    """
    from circumrules.cli.building import build_and_write, generator_maker

    make_generator = generator_maker(ctx) if generator else None
    build_and_write(project, base_url, out / "site", formats, make_generator, tagged=tagged)
    report([out / "site" / "index.html"], show=show)


@click.command
@option(
    "--port", type=click.IntRange(0, 65535), default=8000, metavar="N", help="The port; 0 picks a free one."
)
@_generator_option
@project_option
@open_option
@click.pass_context
def serve(ctx: click.Context, port: int, generator: bool, project: Path | None, show: bool) -> None:
    """Preview the site on this computer, rebuilding it as you edit.

    \b
    Example: circumrules serve --open
    """
    from circumrules.cli.building import generator_maker
    from circumrules.site.preview import serve
    from circumrules.site.server import PreviewServer

    make_generator = generator_maker(ctx) if generator else None
    with PreviewServer(port) as server, suppress(KeyboardInterrupt):
        for builds, (error, warnings) in enumerate(
            serve(project, server, partial(_checked, ctx), make_generator)
        ):
            warn(warnings)
            if error or builds:
                click.echo(error or "Rebuilt.", err=True)
            if not builds:
                click.echo(server.url)
                click.echo("Watching for changes. Ctrl-C stops.", err=True)
            if show and not builds:
                click.launch(server.url)
