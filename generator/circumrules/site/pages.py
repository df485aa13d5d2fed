"""One language's pages, in the order of the navigation and with their embeds filled in."""

import re
from dataclasses import dataclass
from functools import lru_cache
from html import unescape

from markupsafe import Markup

from circumrules.errors import InputError, Problem
from circumrules.printing.edition import Edition
from circumrules.site.downloads import Offerings
from circumrules.site.embeds import EmbedError, Embeds, Surroundings
from circumrules.site.front_matter import SECTIONS
from circumrules.site.navigation import HOME
from circumrules.site.outline import Outline, outline, with_unique_anchors
from circumrules.site.parsed_page import ParsedPage, draft_of
from circumrules.site.prose import read_prose
from circumrules.site.sources import PageSource, find_sources
from circumrules.site.stocking_aids import Paces
from circumrules.tables.own import OwnTables

_HANDOUTS = "handouts"
_EMBED = re.compile(r"<p>::([a-z][^<]*)</p>")
_SECTION_START = re.compile(r'(?=<div class="heading)')
# Enough for a preview of a large project to redo only the page that changed.
_REMEMBERED = 1000


@dataclass(frozen=True)
class Page:
    draft: ParsedPage
    body: Markup
    outline: Outline
    problems: tuple[Problem, ...]


class Pages:
    """Reads the files afresh each time, and converts only those whose text has changed."""

    def __init__(self, edition: Edition, paces: Paces, own_tables: OwnTables) -> None:
        self.edition = edition
        self._embeds = Embeds(edition, paces, own_tables)
        self._draft = lru_cache(_REMEMBERED)(self._make_draft)
        self._page = lru_cache(_REMEMBERED)(_make_page)

    def read(self, offerings: Offerings, problems: list[Problem]) -> dict[str, Page]:
        sources = self._sources(problems)
        if not offerings.handouts and not sources[_HANDOUTS].project:
            del sources[_HANDOUTS]
        drafts = sorted(map(self._draft, sources.values()), key=_place)
        site = Surroundings(drafts, offerings)
        return {draft.name: self._page(draft, *self._filled(draft, site)) for draft in drafts}

    def prepare(self) -> None:
        """Do ahead of `read` all that does not wait for the stocking odds."""
        drafts = [self._draft(source) for source in self._sources([]).values()]
        for draft in drafts:
            if "::chart" not in draft.html:
                self._page(draft, *self._filled(draft, Surroundings(drafts, Offerings())))

    def _sources(self, problems: list[Problem]) -> dict[str, PageSource]:
        project = self.edition.content.project
        return find_sources(self.edition.language, project.root if project else None, problems)

    def _make_draft(self, source: PageSource) -> ParsedPage:
        return draft_of(read_prose(source, self.edition.book), self.edition.words)

    def _filled(self, draft: ParsedPage, site: Surroundings) -> tuple[str, tuple[Problem, ...]]:
        source, problems = draft.prose.source, list(draft.prose.problems)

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

        html = "".join(_EMBED.sub(embed, section) for section in _SECTION_START.split(draft.html))
        return html, tuple(problems)


def _make_page(draft: ParsedPage, html: str, problems: tuple[Problem, ...]) -> Page:
    body = Markup(with_unique_anchors(html))
    return Page(draft, body, outline(body), problems)


def _place(draft: ParsedPage) -> tuple[bool, int, int, str]:
    front = draft.prose.front
    return draft.name != HOME, SECTIONS.index(front.section), front.order, draft.name
