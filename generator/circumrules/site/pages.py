"""One language's pages, in the order of the navigation and with their embeds filled in."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from html import unescape
from itertools import filterfalse

from markupsafe import Markup

from circumrules.errors import InputError, Problem
from circumrules.printing.edition import Edition
from circumrules.site.embeds import Downloads, EmbedError, Embeds, SiteContents
from circumrules.site.navigation import ALL_PAGES, MOST_IN_MENU, place
from circumrules.site.outline import Outline, letters_of, outline, with_unique_anchors
from circumrules.site.parsed_page import ParsedPage, parse_page
from circumrules.site.prose import Prose
from circumrules.site.reading import CACHED_PAGES, ProseReader
from circumrules.site.selection import Selection, select, trimmed
from circumrules.site.sources import GENERATOR, find_sources
from circumrules.site.stocking_aids import StockingFigures
from circumrules.tables.table import Table

_HANDOUTS = "handouts"
_EMBED = re.compile(r"<p>::([a-z][^<]*)</p>")
_RAW_EMBED = re.compile(r"^::(.+)", re.MULTILINE)
_SECTION_START = re.compile(r'(?=<div class="heading)')


@dataclass(frozen=True)
class Page:
    parsed: ParsedPage
    body: Markup
    outline: Outline
    problems: tuple[Problem, ...]
    warnings: tuple[Problem, ...] = ()

    @cached_property
    def anchors_by_letters(self) -> dict[str, str]:
        """By the letters and digits of each anchor, and of the title that it marks."""
        titles = {letters_of(each.title): each.anchor for each in self.outline.passages[:0:-1]}
        return titles | {letters_of(each): each for each in sorted(self.outline.anchors) if "--" not in each}


class Pages:
    """Builds one language's pages. It reads the files each time, but converts only those that changed."""

    def __init__(
        self,
        edition: Edition,
        reader: ProseReader,
        stocking: StockingFigures,
        own_tables: Mapping[str, Table],
    ) -> None:
        self.edition = edition
        self._reader = reader
        self._embeds = Embeds(edition, stocking, own_tables)
        self.rolls = self._embeds.rolls
        self._empty_site = SiteContents(Selection(()), Downloads())
        self._parsed = lru_cache(CACHED_PAGES)(self._parse)
        self._page = lru_cache(CACHED_PAGES)(_make_page)

    def read(self, downloads: Downloads, problems: list[Problem]) -> dict[str, Page]:
        project = self.edition.content.project
        sources = find_sources(self.edition.language, project.root if project else None, problems)
        own = {name for name, source in sources.items() if source.project}
        needed = {_HANDOUTS: bool(downloads.handouts), ALL_PAGES: len(own) > MOST_IN_MENU}
        needed[GENERATOR] = bool(downloads.generator)
        parsed_pages = [self._parsed(prose) for prose in self._reader.read(sources.values())]
        parsed_pages = [page for page in parsed_pages if page.name in own or needed.get(page.name, True)]
        parsed_pages.sort(key=place)
        site = SiteContents(select(parsed_pages, self.edition.content), downloads)
        return {parsed.name: self._page(parsed, *self._filled(parsed, site)) for parsed in parsed_pages}

    def prepare_embeds(self) -> None:
        """Make the tables and lists that our pages ask for."""
        site, made = self._empty_site, []
        for source in find_sources(self.edition.language, None, []).values():
            for section in source.text.split("\n#"):
                for line in filterfalse(self._embeds.must_wait, _RAW_EMBED.findall(section)):
                    # If it is wanted after all, the page will report it.
                    with suppress(EmbedError, InputError):
                        titled = section.count("\n::table") > 1
                        made.append(self._embeds.html(line, site, titled=titled, in_project=False))
        with suppress(InputError):
            self.rolls.script(made)

    def prepare_pages(self) -> None:
        """Finish those of our pages that show neither the odds nor anything of the other pages."""
        for prose in self._reader.read(find_sources(self.edition.language, None, []).values()):
            parsed = self._parsed(prose)
            if not any(map(self._embeds.must_wait, _EMBED.findall(parsed.html))):
                self._page(parsed, *self._filled(parsed, self._empty_site))

    def _parse(self, prose: Prose) -> ParsedPage:
        return trimmed(parse_page(prose, self.edition.words), self.edition.content.settings)

    def _filled(self, parsed: ParsedPage, site: SiteContents) -> tuple[str, tuple[Problem, ...]]:
        source, problems = parsed.prose.source, list(parsed.prose.problems)

        def embed(found: re.Match[str]) -> str:
            line = " ".join(unescape(found[1]).split())
            # In our own pages, a section's only table is named by the section's heading.
            titled = bool(source.project) or found.string.count("<p>::table") > 1
            try:
                return self._embeds.html(line, site, titled=titled, in_project=bool(source.project))
            except EmbedError as error:
                problems.append(source.problem(f"::{line}", str(error)))
            except InputError as error:
                problems.extend(error.problems)
            return ""

        html = "".join(_EMBED.sub(embed, section) for section in _SECTION_START.split(parsed.html))
        return html, tuple(problems)


def _make_page(parsed: ParsedPage, html: str, problems: tuple[Problem, ...]) -> Page:
    body = Markup(with_unique_anchors(html))
    return Page(parsed, body, outline(body), problems)
