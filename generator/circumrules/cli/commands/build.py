from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import click

from circumrules.cli.options import format_option, open_option, project_option


@click.command("build")
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="output",
    show_default=True,
    metavar="DIR",
    help="The site is written to DIR/site.",
)
@format_option("pdf,html", ("pdf", "html"))
@click.option("--base-url", metavar="URL", help="Where the site will be published; adds a sitemap.")
@project_option
@open_option
def command(
    out: Path, formats: tuple[str, ...], base_url: str | None, project: Path | None, show: bool
) -> None:
    """Build the rules site, in both languages.

    \b
    Example: circumrules build --base-url https://name.github.io/rules/
    """
    from circumrules.api.site import build_site
    from circumrules.cli.publishing import report
    from circumrules.loading.content import load_content

    if str(out) == "-":
        raise click.UsageError("A site is a folder of files, and cannot go to standard output.")
    content, folder = load_content(project), out / "site"
    build_site(content, folder, formats, base_url, _lay_out)
    report([folder / "index.html"], show=show)


def _lay_out(pdfs: Sequence[Callable[[], bytes]]) -> Iterable[bytes]:
    from circumrules.cli.publishing import on_every_core

    click.echo(f"Laying out {len(pdfs)} PDFs; --format html skips them.", err=True)
    return on_every_core(pdfs)
