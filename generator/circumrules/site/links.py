"""Checking and redirecting the links between pages. A broken one fails the build."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from circumrules.errors import Problem, suggestion
from circumrules.site.outline import readdress
from circumrules.site.pages import Page

Translations = Collection[Mapping[str, Page]]


def twin_anchors(page: Page, twin: Page | None) -> dict[str, str]:
    """A page's anchors to those of its translation, if the two have the same headings."""
    if twin is None or len(page.outline.headings) != len(twin.outline.headings):
        return {}
    return {
        ours.anchor: theirs.anchor
        for ours, theirs in zip(page.outline.headings, twin.outline.headings, strict=True)
    }


def translated_anchor(anchor: str, page: Page, translations: Translations) -> str | None:
    """The page's anchor for one that may have been written for another language."""
    if anchor in page.outline.anchors:
        return anchor
    name = page.parsed.name
    twins = (twin_anchors(each[name], page) for each in translations if name in each)
    return next((each[anchor] for each in twins if anchor in each), None)


def with_checked_links(page: Page, pages: Mapping[str, Page], translations: Translations) -> Page:
    """`translations` are the pages of every language, for a link that was written for another.

    A link to a section that a project has taken away leads to the top of its page.
    """
    moved: dict[str, str] = {}
    for address in page.outline.addresses:
        path, _, anchor = address.partition("#")
        name = path.removesuffix(".html") if path else page.parsed.name
        if name in pages and anchor and anchor not in pages[name].outline.anchors:
            twin = translated_anchor(anchor, pages[name], translations)
            moved[address] = f"{path}#{twin}" if twin else f"{name}.html"
    body = readdress(page.body, lambda to: moved.get(to, to)) if moved else page.body
    return replace(page, body=body, problems=(*page.problems, *_broken_links(page, pages, translations)))


def _broken_links(page: Page, pages: Mapping[str, Page], translations: Translations) -> Iterator[Problem]:
    source = page.parsed.prose.source
    for address, written in page.parsed.prose.links.items():
        path, _, anchor = address.partition("#")
        name = path.removesuffix(".html") if path else source.name
        if name not in pages or path == name:
            nearest = suggestion(f"{name.removesuffix('.md')}.md", (f"{each}.md" for each in pages))
            yield source.problem(written, f'the link "{written}" leads to no page.{nearest}')
            continue
        anchors = pages[name].outline.anchors
        if source.project:
            anchors = anchors.union(*(each[name].outline.anchors for each in translations if name in each))
        if anchor and anchor not in anchors:
            cause = f'the link "{written}" leads to no section of {name}.md.{suggestion(anchor, anchors)}'
            yield source.problem(written, cause)
