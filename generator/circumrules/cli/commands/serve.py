from contextlib import suppress
from pathlib import Path

import click

from circumrules.cli.options import open_option, project_option


@click.command("serve")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one."
)
@project_option
@open_option
def command(port: int, project: Path | None, show: bool) -> None:
    """Preview the site on this computer, rebuilding it as you edit.

    \b
    Example: circumrules serve --open
    """
    from circumrules.site.preview import serve
    from circumrules.site.server import PreviewServer

    with PreviewServer(port) as server, suppress(KeyboardInterrupt):
        for builds, error in enumerate(serve(project, server)):
            if error or builds:
                click.echo(error or "Rebuilt.", err=True)
            if not builds:
                click.echo(server.url)
                click.echo("Watching for changes. Ctrl-C stops.", err=True)
            if show and not builds:
                click.launch(server.url)
