"""Building the site on every core."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from circumrules.cli.terminal import warn
from circumrules.cli.workers import in_parallel
from circumrules.files import File
from circumrules.loading.content import load_content
from circumrules.loading.text import LOG
from circumrules.printing.pdf_queue import PdfTask
from circumrules.rules.stocking_odds import StockingOdds
from circumrules.site.stocking_aids import StockingFigures

if TYPE_CHECKING:
    from circumrules.site.build import MakeGenerator
    from circumrules.site.reading import ReadAhead
    from circumrules.site.render import Site

# A forked worker finds the content here already.
_load_once = cache(load_content)


def build_and_write(
    project: Path | None,
    base_url: str | None,
    folder: Path,
    formats: Collection[str],
    generator: "MakeGenerator | None",
    *,
    tagged: bool,
) -> None:
    _load_once.cache_clear()
    content = _load_once(project)
    warn(content.warnings)

    @cache
    def prepared_site() -> "Site":
        # The worker is already busy while this is imported.
        from circumrules.site.render import Site

        site = Site(content, base_url)
        site.prepare()
        return site

    ((odds, ahead),) = in_parallel([partial(_work_ahead, project)], "Reading the pages", prepared_site)
    from circumrules.site.build import build_site

    site = prepared_site()
    site.stocking.odds = odds
    site.reader.adopt(ahead)
    try:
        spread = partial(_lay_out, cache(_say_that_pdfs_are_slow))
        build_site(site, folder, formats, spread, generator, tagged=tagged)
    finally:
        warn(site.warnings)


def generator_maker(ctx: click.Context) -> "MakeGenerator":
    """The runtime is got at once, so that a missing npm or network is told before any slow work."""
    from circumrules.cli.page_options import page_defaults
    from circumrules.site.generator.page import GeneratorPage, is_left_out
    from circumrules.site.generator.runtime import Runtime

    runtime = Runtime(partial(click.echo, err=True))

    def make(site: "Site") -> tuple[dict[str, str], list[File]]:
        if is_left_out(site):
            warn(["this project’s players_only or hide_pages leaves the generator out of its site."])
            return {}, []
        project = site.content.project
        page = GeneratorPage(site, runtime, page_defaults(ctx, project.root if project else None))
        return page.embeds, page.files

    return make


def _work_ahead(project: Path | None) -> tuple[tuple[StockingOdds, StockingOdds], "ReadAhead"]:
    """The odds and the Markdown, which take about as long as the main process needs for the tables."""
    from circumrules.site.reading import ProseReader

    # The main process opens the same files, and says once what there is to say of them.
    LOG.disabled = True
    content = _load_once(project)
    return StockingFigures(content.book.stocking).work_out_odds(), ProseReader(content).read_ahead()


def _say_that_pdfs_are_slow() -> None:
    click.echo("Laying out the PDFs that are new or changed; --format html skips them.", err=True)


def _lay_out(announce: Callable[[], None], pdfs: Sequence[PdfTask]) -> Iterable[File]:
    from circumrules.cli.publishing import on_every_core

    announce()
    return on_every_core(pdfs)
