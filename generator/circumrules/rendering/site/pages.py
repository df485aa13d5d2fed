"""One language's pages, in the order of the navigation and with their embeds filled in."""

import re
from dataclasses import dataclass
from functools import lru_cache
from html import unescape

from markupsafe import Markup

from circumrules.errors import Problem
from circumrules.rendering.edition import Edition
from circumrules.rendering.site.downloads import Shelf
from circumrules.rendering.site.draft import Draft, draft_of
from circumrules.rendering.site.embeds import EmbedError, Embeds, Surroundings
from circumrules.rendering.site.front_matter import SECTIONS
from circumrules.rendering.site.navigation import HOME
from circumrules.rendering.site.outline import Outline, outline, with_unique_anchors
from circumrules.rendering.site.prose import read_prose
from circumrules.rendering.site.sources import Source, find_sources
from circumrules.rendering.site.stocking_aids import Paces

_HANDOUTS = "handouts"
_HEADING_OR_EMBED = re.compile(r'<h[2-6] id="(?P<heading>[^"]*)"|<p>::(?P<embed>[a-z][^<]*)</p>')
# Enough for a preview of a large project to redo only the page that changed.
_REMEMBERED = 1000


@dataclass(frozen=True)
class Page:
    draft: Draft
    body: Markup
    outline: Outline
    problems: tuple[Problem, ...]


class Pages:
    """Reads the files afresh each time, and converts only those whose text has changed."""

    def __init__(self, edition: Edition, paces: Paces) -> None:
        self.edition = edition
        self._embeds = Embeds(edition, paces)
        self._draft = lru_cache(_REMEMBERED)(self._make_draft)
        self._page = lru_cache(_REMEMBERED)(_make_page)

    def read(self, shelf: Shelf, problems: list[Problem]) -> dict[str, Page]:
        project = self.edition.content.project
        sources = find_sources(self.edition.language, project.root if project else None, problems)
        if not shelf.handouts and not sources[_HANDOUTS].project:
            del sources[_HANDOUTS]
        drafts = sorted(map(self._draft, sources.values()), key=_place)
        site = Surroundings(drafts, shelf)
        return {draft.name: self._page(draft, *self._filled(draft, site)) for draft in drafts}

    def _make_draft(self, source: Source) -> Draft:
        return draft_of(read_prose(source, self.edition.book), self.edition.words)

    def _filled(self, draft: Draft, site: Surroundings) -> tuple[str, tuple[Problem, ...]]:
        heading, problems = draft.title, list(draft.prose.problems)

        def embed(found: re.Match[str]) -> str:
            nonlocal heading
            if found["heading"]:
                heading = found["heading"]
                return found[0]
            line = " ".join(unescape(found["embed"]).split())
            try:
                return self._embeds.html(line, heading, site)
            except EmbedError as error:
                problems.append(draft.prose.source.problem(f"::{line}", str(error)))
                return ""

        return _HEADING_OR_EMBED.sub(embed, draft.html), tuple(problems)


def _make_page(draft: Draft, html: str, problems: tuple[Problem, ...]) -> Page:
    body = Markup(with_unique_anchors(html))
    return Page(draft, body, outline(body), problems)


def _place(draft: Draft) -> tuple[bool, int, int, str]:
    front = draft.prose.front
    return draft.name != HOME, SECTIONS.index(front.section), front.order, draft.name
