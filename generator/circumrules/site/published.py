"""From all of a language's pages, their links checked, to those that a group publishes."""

from collections.abc import Mapping
from dataclasses import replace

from circumrules.printing.edition import Edition
from circumrules.site.additions import with_addition, with_links_moved
from circumrules.site.links import Translations, translated_anchor
from circumrules.site.outline import outline
from circumrules.site.pages import Page
from circumrules.site.selection import our_pages, select, without_links_to


def published(pages: Mapping[str, Page], translations: Translations, edition: Edition) -> dict[str, Page]:
    selection = select([page.parsed for page in pages.values()], edition.content)
    shown = {parsed.name: pages[parsed.name] for parsed in selection.shown}
    places: dict[str, str] = {}
    for addition in selection.additions:
        name, anchor = addition.prose.target
        if name in shown:
            anchor = translated_anchor(anchor, shown[name], translations) or ""
            shown[name] = with_addition(shown[name], anchor, pages[addition.name], edition.words)
            places[addition.address] = f"{name}.html#{anchor}".removesuffix("#")
    gone = {name for name, page in pages.items() if name not in shown and page.parsed.address not in places}
    gone |= our_pages() - pages.keys()
    return {name: with_links_moved(_unlinked(page, gone), places) for name, page in shown.items()}


def _unlinked(page: Page, gone: set[str]) -> Page:
    if not any(address.partition(".html")[0] in gone for address in page.outline.addresses):
        return page
    body = without_links_to(gone, page.body, is_built_in=not page.parsed.prose.source.project)
    return replace(page, body=body, outline=outline(body))
