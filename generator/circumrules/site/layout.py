"""A page in its frame: the bar, the navigation, the contents list and the way to the other language."""

from collections.abc import Mapping
from dataclasses import dataclass
from posixpath import normpath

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
    other_edition: Edition
    other_pages: Mapping[str, Page]
    base_url: str | None

    def page(self, page: Page) -> str:
        return self._fill(page, page.body, root="../", folder="")

    def front_door(self, home: Page) -> str:
        """The home page again, at the top of the site."""
        folder = f"{self.edition.language}/"
        body = readdress(home.body, lambda to: to if to.startswith("#") else normpath(folder + to))
        return self._fill(home, body, root="", folder=folder)

    def not_found(self) -> str:
        homes = [(edition.language, edition.words) for edition in (self.edition, self.other_edition)]
        context = {"site_title": site_title(self.edition), "homes": homes, "base_url": self.base_url}
        return fill_template("site/404.html", self.edition, context)

    def _fill(self, page: Page, body: str, root: str, folder: str) -> str:
        """`root` leads from the page to the top of the site, and `folder` to its language's pages."""
        drafts = [each.draft for each in self.pages.values()]
        place = drafts.index(page.draft)
        twin = self.other_pages.get(page.draft.name)
        context = {
            "site_title": site_title(self.edition),
            "page": page.draft,
            "is_home": page.draft.name == HOME,
            "body": body,
            "headings": page.outline.headings,
            "twins": twin_anchors(page, twin),
            "chapters": chapters(drafts, self.edition.words),
            "before": drafts[place - 1] if place else None,
            "after": next(iter(drafts[place + 1 :]), None),
            "other": self.other_edition.words,
            "other_address": (twin or self.other_pages[HOME]).draft.address,
            "root": root,
            "folder": folder,
            "base_url": self.base_url,
        }
        return fill_template("site/page.html", self.edition, context)
