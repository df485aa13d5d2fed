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


def chapters(pages: Iterable[ParsedPage], words: Wording) -> list[Chapter]:
    """Group the pages by section, leaving out the home page."""
    by_section = groupby((page for page in pages if page.name != HOME), lambda page: page.prose.front.section)
    return [Chapter(words.say(f"site.sections.{section}"), tuple(group)) for section, group in by_section]
