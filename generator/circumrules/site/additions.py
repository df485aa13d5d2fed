"""A project's page with `adds_to` has no address: its text goes at the end of a section of another page."""

import re
from collections.abc import Mapping
from dataclasses import replace

from markupsafe import Markup, escape

from circumrules.language.wording import Wording
from circumrules.site.outline import outline, readdress, slug, with_unique_anchors
from circumrules.site.pages import Page
from circumrules.site.parsed_page import badge

_SECTION_END = r'(?:<!--screen-->\s*)?<div class="heading level-[2-{}]|</?section\b|\Z'


def with_addition(page: Page, anchor: str, addition: Page, words: Wording) -> Page:
    """With no `anchor`, the text follows the page's opening."""
    html, prose = str(page.body), addition.parsed.prose
    at, is_term = _end_of_section(html, anchor)
    tag = "dd" if is_term else "div"
    opening = f'<{tag} class="note project added" lang="{prose.source.language}">{badge("project", words)}'
    html = f"{html[:at]}{opening}{_title(addition)}{addition.body}</{tag}>\n{html[at:]}"
    body = Markup(with_unique_anchors(html))
    images = page.parsed.prose.images | {image.path: image for image in prose.images.values()}
    parsed = replace(page.parsed, prose=replace(page.parsed.prose, images=images))
    return replace(page, parsed=parsed, body=body, outline=outline(body))


def with_links_moved(page: Page, places: Mapping[str, str]) -> Page:
    """`places` has the address where each addition stands, by the address that its file would have."""
    if not any(address.partition("#")[0] in places for address in page.outline.addresses):
        return page
    return replace(page, body=readdress(page.body, lambda to: places.get(to.partition("#")[0], to)))


def _title(addition: Page) -> str:
    """A file's name is not a title here."""
    parsed = addition.parsed
    is_titled = parsed.prose.front.title or parsed.prose.html.lstrip().startswith("<h1")
    return f'<p><b id="{slug(parsed.title)}">{escape(parsed.title)}</b></p>' if is_titled else ""


def _end_of_section(html: str, anchor: str) -> tuple[int, bool]:
    """And whether that is within a list of terms, as a spell is."""
    title = re.search(rf'<(\w+)\s[^<>]*?\bid="{re.escape(escape(anchor))}"', html) if anchor else None
    start, tag = (title.end(), title[1]) if title else (0, "")
    if tag == "dt":
        end = re.compile(r"<dt\b|</div>|</dl>|\Z")
    else:
        end = re.compile(_SECTION_END.format(tag[1] if re.fullmatch(r"h[2-6]", tag) else 6))
    return next(end.finditer(html, start)).start(), tag == "dt"
