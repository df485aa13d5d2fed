"""The site's title, and its pages gathered under their sections."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from circumrules.language.wording import Wording
from circumrules.printing.edition import Edition
from circumrules.site.parsed_page import ParsedPage

HOME = "index"


class Chapter(NamedTuple):
    title: str
    pages: tuple[ParsedPage, ...]


def site_title(edition: Edition) -> str:
    title = edition.content.settings.title
    return edition.words.text(title) if title else edition.words.say("common.product")


def chapters(drafts: Iterable[ParsedPage], words: Wording) -> list[Chapter]:
    """The home page is in none of them."""
    by_section = groupby(
        (draft for draft in drafts if draft.name != HOME), lambda draft: draft.prose.front.section
    )
    return [Chapter(words.say(f"site.sections.{section}"), tuple(pages)) for section, pages in by_section]
