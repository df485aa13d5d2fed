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
    from circumrules.loading.content import load_content

    if str(out) == "-":
        raise click.UsageError("A site is a folder of files, and cannot go to standard output.")
    content, folder = load_content(project), out / "site"
    if "pdf" in formats:
        click.echo("Laying out the PDFs takes a while; --format html skips them.", err=True)
    build_site(content, folder, formats, base_url)
    click.echo(folder / "index.html")
    if show:
        click.launch(str((folder / "index.html").resolve()))
