"""Building the site on two cores. Each part is imported only once the other core is busy."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from circumrules.cli.helper import Helper
from circumrules.cli.terminal import warn
from circumrules.loading.text import LOG
from circumrules.site import head_start

if TYPE_CHECKING:
    from circumrules.files import File
    from circumrules.loading.content import Content
    from circumrules.printing.pdf_queue import PdfTask
    from circumrules.site.downloads import MakeGenerator
    from circumrules.site.reading import ReadAhead
    from circumrules.site.render import Site


def build_and_write(
    project: Path | None,
    base_url: str | None,
    folder: Path,
    formats: Collection[str],
    generator: "MakeGenerator | None",
    *,
    tagged: bool,
) -> None:
    site = _prepared_site(project, base_url)
    from circumrules.site.build import build_site

    try:
        spread = partial(_lay_out, cache(_say_that_pdfs_are_slow))
        build_site(site, folder, formats, spread, generator, tagged=tagged)
    finally:
        warn(site.warnings)


def _prepared_site(project: Path | None, base_url: str | None) -> "Site":
    """While pydantic is imported, a helper reads our files and compiles our templates."""
    helper = Helper()
    files, templates = helper.add(head_start.read_files), helper.add(head_start.compile_site_templates)
    with helper:
        from circumrules.loading.content import load_content

        files().adopt()
        content = load_content(project)
        warn(content.warnings)
        return _site_of(content, base_url, templates)


def _site_of(content: "Content", base_url: str | None, templates: Callable[[], bytes]) -> "Site":
    """While the tables are made, another helper reads the Markdown and then works out the odds."""
    from circumrules.site.stocking_aids import StockingFigures

    helper = Helper()
    prose = helper.add(partial(_read_pages, content))
    odds = helper.add(StockingFigures(content.book.stocking).work_out_odds)
    with helper:
        from circumrules.printing.compiling import COMPILED
        from circumrules.site.render import Site

        COMPILED.adopt(templates())
        site = Site(content, base_url)
        site.prepare_embeds()
        site.reader.adopt(prose())
        site.prepare_pages()
        site.stocking.odds = odds()
    return site


def _read_pages(content: "Content") -> "ReadAhead":
    from circumrules.site.reading import ProseReader

    # The files are opened again later, and what there is to say of them is said then.
    LOG.disabled = True
    try:
        return ProseReader(content).read_ahead()
    finally:
        LOG.disabled = False


def generator_maker(ctx: click.Context) -> "MakeGenerator":
    """The runtime is got at once, so that a missing npm or network is told before any slow work."""
    from circumrules.cli.page_options import page_defaults
    from circumrules.site.generator.page import GeneratorPage, is_left_out
    from circumrules.site.generator.runtime import Runtime

    runtime = Runtime(partial(click.echo, err=True))

    def make(site: "Site") -> tuple[dict[str, str], list["File"]]:
        if is_left_out(site):
            warn(["this project’s players_only or hide_pages leaves the generator out of its site."])
            return {}, []
        project = site.content.project
        page = GeneratorPage(site, runtime, page_defaults(ctx, project.root if project else None))
        return page.embeds, page.files

    return make


def _say_that_pdfs_are_slow() -> None:
    click.echo("Laying out the PDFs that are new or changed; --format html skips them.", err=True)


def _lay_out(announce: Callable[[], None], pdfs: Sequence["PdfTask"]) -> Iterable["File"]:
    from circumrules.cli.publishing import on_every_core

    announce()
    return on_every_core(pdfs)
