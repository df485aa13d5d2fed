"""All the pages as one book, with contents and page references."""

import re
from collections.abc import Iterable, Mapping

from markupsafe import Markup

from circumrules.printing.edition import Document, Edition
from circumrules.site.attachments import is_image
from circumrules.site.navigation import HOME, Chapter, chapters, site_title
from circumrules.site.outline import readdress, with_anchor_prefix, without_screen_parts
from circumrules.site.pages import Page

# Of the site's pages. After an edit, the whole of its part is laid out again.
_MOST_IN_PART = 30
# What is left of a section that held only a tool.
_EMPTY_SECTION = re.compile(
    r'<div class="heading level-2">(?:(?!</div>).)*</div>\s*(?=<div class="heading level-2|\Z)'
)


def rulebook_document(pages: Mapping[str, Page], edition: Edition) -> Document:
    printed = {
        name: page for name, page in pages.items() if page.parsed.prose.front.in_rulebook or name == HOME
    }
    bodies = {name: _EMPTY_SECTION.sub("", without_screen_parts(page.body)) for name, page in printed.items()}
    in_order = chapters((page.parsed for page in printed.values()), edition.words)
    parts = _parts(in_order)
    context = {
        "home": printed[HOME].parsed,
        "chapters": in_order,
        "part_starts": {part[0] for part in parts},
        "part_ends": {part[-1] for part in parts},
        "bodies": {name: _in_book(page, bodies) for name, page in printed.items()},
    }
    return Document("rulebook", site_title(edition), "site/rulebook.html", context, for_players=True)


def _parts(in_order: Iterable[Chapter]) -> list[list[str]]:
    """The names of each part's pages. A section starts a part; a project's folders run on."""
    parts: list[list[str]] = []
    for chapter in in_order:
        for at, page in enumerate(chapter.pages):
            if not parts or not (at or chapter.is_folder) or len(parts[-1]) == _MOST_IN_PART:
                parts.append([])
            parts[-1].append(page.name)
    return parts


def _in_book(page: Page, bodies: Mapping[str, str]) -> Markup:
    """A page's body for the book: anchors become `page/section`, and links to unprinted pages go."""
    name = page.parsed.name
    images = {
        f"../{image.path}": image for image in page.parsed.prose.images.values() if is_image(image.path)
    }

    def moved(address: str) -> str:
        if image := images.get(address):
            return image.data_url
        path, _, anchor = address.partition("#")
        target = path.removesuffix(".html") or name
        if target not in bodies:
            return ""
        return f"#{target}/{anchor}" if f'id="{anchor}"' in bodies[target] else f"#{target}/"

    html = readdress(with_anchor_prefix(bodies[name], f"{name}/"), moved)
    return Markup(str(html).replace('<a href=""', "<a"))
