"""A page in its frame: the bar, the navigation, the contents list and the way to other languages."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from posixpath import normpath

from circumrules.language.wording import Wording
from circumrules.printing.edition import Edition
from circumrules.printing.templating import fill_template
from circumrules.site.links import differing_anchors, twin_anchors
from circumrules.site.navigation import ALL_PAGES, HOME, Menu, site_title
from circumrules.site.outline import readdress
from circumrules.site.pages import Page
from circumrules.site.parsed_page import ParsedPage
from circumrules.site.sources import GENERATOR


@dataclass(frozen=True)
class Layout:
    edition: Edition
    pages: Mapping[str, Page]
    others: Sequence[tuple[Wording, Mapping[str, Page]]]
    base_url: str | None

    def page(self, page: Page) -> str:
        return self._fill(page, page.body, root="../", folder="")

    def front_door(self, home: Page) -> str:
        """The home page again, at the top of the site."""
        folder = f"{self.edition.language}/"
        body = readdress(home.body, lambda to: to if to.startswith("#") else normpath(folder + to))
        return self._fill(home, body, root="", folder=folder)

    def not_found(self) -> str:
        homes = [(words.language, words) for words, _ in [(self.edition.words, self.pages), *self.others]]
        context = {"site_title": site_title(self.edition), "homes": homes, "base_url": self.base_url}
        return fill_template("site/404.html", self.edition, context)

    @cached_property
    def _menu(self) -> Menu:
        return Menu([page.parsed for page in self.pages.values()], self.edition.words)

    @cached_property
    def _neighbours(self) -> dict[str, tuple[ParsedPage | None, ParsedPage | None]]:
        row = [None, *(page.parsed for page in self.pages.values()), None]
        return {name: (row[at], row[at + 2]) for at, name in enumerate(self.pages)}

    def _fill(self, page: Page, body: str, root: str, folder: str) -> str:
        """`root` leads from the page to the top of the site, and `folder` to its language's pages."""
        name = page.parsed.name
        before, after = self._neighbours[name]
        others = [(words, pages.get(name, pages[HOME]).parsed.address) for words, pages in self.others]
        other, other_address = others[0] if others else (self.edition.words, page.parsed.address)
        context = {
            "site_title": site_title(self.edition),
            "page": page.parsed,
            "is_home": name == HOME,
            "has_generator": GENERATOR in self.pages
            and not self.pages[GENERATOR].parsed.prose.source.project,
            "body": body,
            "headings": page.outline.headings,
            "twins": twin_anchors(page, self.others[0][1].get(name)) if others else {},
            "other_anchors": {
                words.language: differing_anchors(page, pages.get(name)) for words, pages in self.others
            },
            "chapters": self._menu.chapters,
            "menu": self._menu.beside(page.parsed),
            "all_pages": f"{folder}{ALL_PAGES}.html",
            "before": before,
            "after": after,
            "others": others,
            "other": other,
            "other_address": other_address,
            "root": root,
            "folder": folder,
            "base_url": self.base_url,
        }
        return fill_template("site/page.html", self.edition, context)
