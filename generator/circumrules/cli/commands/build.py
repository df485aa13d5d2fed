from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import click

from circumrules.cli.options import folder_option, format_option, open_option, project_option
from circumrules.cli.terminal import report
from circumrules.files import File


@click.command("build")
@folder_option("The site is written to DIR/site.")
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
    from circumrules.cli.workers import in_parallel
    from circumrules.loading.content import load_content
    from circumrules.site.build import build_site
    from circumrules.site.render import Site

    if str(out) == "-":
        raise click.UsageError("A site is a folder of files, and cannot go to standard output.")
    site, folder = Site(load_content(project), base_url), out / "site"
    (site.paces.odds,) = in_parallel([site.paces.work_out_odds], "Working out the odds", site.prepare)
    build_site(site, folder, formats, _lay_out)
    report([folder / "index.html"], show=show)


def _lay_out(pdfs: Sequence[Callable[[], File]]) -> Iterable[File]:
    from circumrules.cli.publishing import on_every_core

    click.echo(f"Laying out {len(pdfs)} PDFs; --format html skips them.", err=True)
    return on_every_core(pdfs)
