"""From the addresses that a page's writer typed to those of the site."""

from dataclasses import dataclass, field
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from circumrules.errors import Problem
from circumrules.files import not_a_device
from circumrules.site.attachments import Attachment, is_image, is_pdf, read_attachment
from circumrules.site.cleaning import AS_LINK
from circumrules.site.directory import Directory
from circumrules.site.outline import is_internal, slug
from circumrules.site.photos import DamagedPicture
from circumrules.site.sources import GENERATOR, SUFFIXES, PageSource


def is_note_link(written: str) -> bool:
    """In Obsidian a [[link]] may come before its note, so a broken one is only a warning."""
    return written.startswith("[[") and written.endswith("]]")


@dataclass
class Targets:
    """Gathers a page's `links`, to be checked once all pages are read, and its `attachments`."""

    source: PageSource
    directory: Directory
    problems: list[Problem]
    warnings: list[Problem]
    links: dict[str, str] = field(default_factory=dict)
    attachments: dict[str, Attachment] = field(default_factory=dict)

    def link(self, href: str) -> str | None:
        """None leaves the link's text without a link."""
        if not is_internal(href):
            return href
        written, path, anchor = _parts(href)
        if is_image(path) or is_pdf(path):
            address = self._attach(written, path)
            return f"{address}#{anchor}" if address and anchor and is_pdf(path) else address
        page = self._page(written, path) if path else ""
        if page is None:
            return None
        address = f"{page}#{anchor}" if anchor or not page else page
        # If a section is missing, the stricter of two links to it decides.
        if is_note_link(self.links.get(address, "[[]]")):
            self.links[address] = written
        # The generator's address holds its options.
        query = urlsplit(href).query if page == f"{GENERATOR}.html" else ""
        return f"{page}?{query}" if query else address

    def image(self, src: str) -> str | None:
        if not is_internal(src):
            cause = (
                "is shown as a link, since the site loads nothing from elsewhere. Copy it into the project."
            )
            self.warnings.append(self.source.problem(src, f'the image "{src}" {cause}'))
            return AS_LINK + src
        written, path, _ = _parts(src)
        # Obsidian can show one note within another in this way.
        if path.lower().endswith(SUFFIXES):
            page = self.link(src)
            return page and AS_LINK + page
        address = self._attach(written, path)
        return AS_LINK + address if address and is_pdf(path) else address

    def _page(self, written: str, path: str) -> str | None:
        by_note_name = is_note_link(written)
        names = (
            self.directory.pages(path, self.source, by_note_name=by_note_name) if self.source.project else []
        )
        if len(names) > 1:
            cause = f"could mean {len(names)} pages, and leads to {names[0]}.html. Name the folder too."
            self._warn(written, f'the link "{written}" {cause}')
        if names:
            return f"{names[0]}.html"
        if by_note_name:
            self._warn(written, f'the link "{written}" leads to no page, and is shown as text.')
            return None
        file = PurePosixPath(path)
        return f"{not_a_device(slug(file.stem))}.html" if file.suffix.lower() in SUFFIXES else path

    def _attach(self, written: str, path: str) -> str | None:
        assert self.source.project, "our own pages have no pictures"
        try:
            attachment = read_attachment(self.source.project, self.directory.file(path, self.source))
        except ValueError as error:
            cause = f'the {"file" if is_pdf(path) else "image"} "{written}" cannot be used: {error}.'
            if is_note_link(written) or isinstance(error, DamagedPicture):
                self._warn(written, f"{cause} It is left out.")
            else:
                self.problems.append(self.source.problem(written, cause))
            return None
        self.attachments[written] = attachment
        return f"../{attachment.path}"

    def _warn(self, written: str, cause: str) -> None:
        self.warnings.append(self.source.problem(written, cause))


def _parts(address: str) -> tuple[str, str, str]:
    """As it is shown in messages; its path; its anchor."""
    if is_note_link(written := unquote(address)):
        path, *anchors = written[2:-2].split("#")
        return written, path.strip(), anchors[-1].strip() if anchors else ""
    path, _, anchor = address.partition("#")
    return address, unquote(path.partition("?")[0]), unquote(anchor)
