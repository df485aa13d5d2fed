"""The site's title, and its pages gathered under their sections and folders."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

from circumrules.language.wording import Wording
from circumrules.printing.edition import Edition
from circumrules.site.front_matter import SECTIONS
from circumrules.site.outline import slug
from circumrules.site.parsed_page import ParsedPage, title_of_file

T = TypeVar("T")

HOME = "index"
# A site with more of a project's pages than this has a page that lists them all, and shorter menus.
# A whole menu on every page would make the site grow with the square of its pages.
MOST_IN_MENU = 50
ALL_PAGES = "all-pages"
_NEIGHBOURS = 15


class Chapter(NamedTuple):
    """A section or a folder. In a menu, `left_out` counts the pages that are not shown."""

    title: str
    pages: tuple[ParsedPage, ...]
    anchor: str = ""
    left_out: int = 0

    @property
    def is_folder(self) -> bool:
        return self.anchor not in SECTIONS


def site_title(edition: Edition) -> str:
    title = edition.content.settings.title
    return edition.words.text(title) if title else edition.words.say("common.product")


def place(page: ParsedPage) -> tuple[object, ...]:
    """Sorts pages as the menu has them. A project's folders follow its own section."""
    front, source = page.prose.front, page.prose.source
    folders = [_naturally(folder) for folder in _folders(page)]
    by_file = (not source.is_folder_page, front.order, _naturally(source.steps[-1]), page.name)
    return page.name != HOME, SECTIONS.index(front.section), folders, *by_file


def chapters(pages: Iterable[ParsedPage], words: Wording) -> list[Chapter]:
    """Group pages that are in order, leaving out the home page."""
    found = []
    for anchor, group in groupby((page for page in pages if page.name != HOME), _chapter_anchor):
        first, *others = group
        title = " / ".join(map(title_of_file, _folders(first))) or words.say(f"site.sections.{anchor}")
        found.append(Chapter(title, (first, *others), anchor))
    return found


class Menu:
    """The chapters beside each page. In a large site they are cut down to the page's neighbours."""

    def __init__(self, pages: Sequence[ParsedPage], words: Wording) -> None:
        self.chapters = chapters(pages, words)
        self._other_folders = words.say("site.other_folders")
        self._is_cut = any(page.name == ALL_PAGES and not page.prose.source.project for page in pages)
        self._folders = [chapter for chapter in self.chapters if chapter.is_folder]
        self._in_folders = sum(len(folder.pages) for folder in self._folders)
        self._sections = [chapter for chapter in self.chapters if not chapter.is_folder]
        self._places = {page.name: at for chapter in self.chapters for at, page in enumerate(chapter.pages)}
        self._folder_places = {chapter.anchor: at for at, chapter in enumerate(self._folders)}

    def beside(self, page: ParsedPage) -> list[Chapter]:
        if not self._is_cut:
            return self.chapters
        here = _chapter_anchor(page) if page.name != HOME else ""
        own = [chapter for chapter in self._sections if chapter.anchor == SECTIONS[0]]
        folders = _around(self._folders, self._folder_places.get(here, 0))

        def cut(chapter: Chapter) -> Chapter:
            if chapter.anchor == here:
                shown = _around(chapter.pages, self._places[page.name])
            else:
                shown = () if chapter.is_folder else _around(chapter.pages, 0)
            return chapter._replace(pages=shown, left_out=len(chapter.pages) - len(shown))

        menu = [cut(chapter) for chapter in (*own, *folders)]
        if unseen := self._in_folders - sum(len(folder.pages) for folder in folders):
            menu.append(Chapter(self._other_folders, (), self._folders[0].anchor, unseen))
        return menu + [cut(chapter) for chapter in self._sections[len(own) :]]


def _around(items: Sequence[T], at: int) -> tuple[T, ...]:
    start = max(0, min(at - _NEIGHBOURS // 2, len(items) - _NEIGHBOURS))
    return tuple(items[start : start + _NEIGHBOURS])


def _folders(page: ParsedPage) -> tuple[str, ...]:
    """A page that names its section stands there, whatever its folder."""
    return () if "section" in page.prose.front.model_fields_set else page.prose.source.steps[:-1]


def _chapter_anchor(page: ParsedPage) -> str:
    folders = _folders(page)
    return (
        "/".join(["in", *(slug(folder) or folder for folder in folders)])
        if folders
        else page.prose.front.section
    )


def _naturally(name: str) -> list[tuple[str, int]]:
    """Week 2 comes before week 10."""
    parts = re.findall(r"(\D*)(\d{0,9})", slug(name) or name)
    return [(text, int(number or -1)) for text, number in parts]
