"""A page in its frame: the bar, the navigation, the contents list and the way to other languages."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from posixpath import normpath

from circumrules.language.wording import Wording
from circumrules.printing.edition import Edition
from circumrules.printing.templating import fill_template
from circumrules.site.links import twin_anchors
from circumrules.site.navigation import HOME, chapters, site_title
from circumrules.site.outline import readdress
from circumrules.site.pages import Page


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

    def _fill(self, page: Page, body: str, root: str, folder: str) -> str:
        """`root` leads from the page to the top of the site, and `folder` to its language's pages."""
        parsed_pages = [each.parsed for each in self.pages.values()]
        place = parsed_pages.index(page.parsed)
        name = page.parsed.name
        others = [(words, pages.get(name, pages[HOME]).parsed.address) for words, pages in self.others]
        other, other_address = others[0] if others else (self.edition.words, page.parsed.address)
        context = {
            "site_title": site_title(self.edition),
            "page": page.parsed,
            "is_home": name == HOME,
            "body": body,
            "headings": page.outline.headings,
            "twins": twin_anchors(page, self.others[0][1].get(name)) if others else {},
            "chapters": chapters(parsed_pages, self.edition.words),
            "before": parsed_pages[place - 1] if place else None,
            "after": next(iter(parsed_pages[place + 1 :]), None),
            "others": others,
            "other": other,
            "other_address": other_address,
            "root": root,
            "folder": folder,
            "base_url": self.base_url,
        }
        return fill_template("site/page.html", self.edition, context)
