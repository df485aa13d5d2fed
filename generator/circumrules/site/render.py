"""The whole site as files in memory. Nothing is written here."""

from collections.abc import Iterable, Iterator, Mapping
from urllib.parse import quote, urlsplit

from circumrules.bundled import LANGUAGES
from circumrules.errors import InputError, Problem, RequestError
from circumrules.files import File
from circumrules.loading.content import Content, in_order
from circumrules.printing.edition import Edition
from circumrules.printing.templating import fill_template
from circumrules.rules.record import Language
from circumrules.site.assets import assets
from circumrules.site.embeds import Downloads
from circumrules.site.layout import Layout
from circumrules.site.links import with_checked_links
from circumrules.site.navigation import HOME
from circumrules.site.pages import Page, Pages
from circumrules.site.published import published
from circumrules.site.reading import ProseReader
from circumrules.site.search_index import search_script
from circumrules.site.selection import selection_problems
from circumrules.site.stocking_aids import StockingFigures
from circumrules.site.synonyms import synonym_problems
from circumrules.tables.table import Table

DownloadsByLanguage = Mapping[Language, Downloads]


class Site:
    """Asked again after a page has changed, it redoes only that page."""

    def __init__(
        self, content: Content, base_url: str | None = None, own_tables: Mapping[str, Table] | None = None
    ) -> None:
        own_tables = _own_tables(content) if own_tables is None else own_tables
        self.content = content
        self.base_url = _checked_url(base_url or content.settings.base_url)
        editions = {language: Edition(content, language, content.settings.paper) for language in LANGUAGES}
        self.editions = {language: editions[language] for language in content.settings.site_languages}
        # Those of the pages, as they were last read.
        self.warnings: list[Problem] = []
        self.reader = ProseReader(content)
        self.stocking = StockingFigures(content.book.stocking)
        # Even a language that is not published is read, since a link may name a section by its heading there.
        self._pages = {
            language: Pages(edition, self.reader, self.stocking, own_tables)
            for language, edition in editions.items()
        }

    def prepare_embeds(self) -> None:
        """Do what needs neither the Markdown nor the odds, while a helper sees to those."""
        for pages in self._pages.values():
            pages.prepare_embeds()

    def prepare_pages(self) -> None:
        """Do what needs the Markdown but not the odds."""
        for pages in self._pages.values():
            pages.prepare_pages()

    def files(self, downloads: DownloadsByLanguage) -> list[File]:
        problems: list[Problem] = []
        project = self.content.project
        files = assets(project.root if project else None, problems)
        pages = self.pages(downloads, problems)
        for language in self.editions:
            files += self._language_files(language, pages)
        if self.base_url:
            files.append(self._sitemap(self.base_url, pages))
        # Without this, GitHub Pages would run the folder through Jekyll.
        files.append(File(".nojekyll", b""))
        return list(dict.fromkeys(files))

    def pages(
        self, downloads: DownloadsByLanguage, found: Iterable[Problem] = ()
    ) -> dict[Language, dict[str, Page]]:
        """Raises an `InputError` with every problem of every page, and those already `found`."""
        problems = list(found)
        read = {
            language: self._pages[language].read(downloads.get(language, Downloads()), problems)
            for language in LANGUAGES
        }
        linked = {
            language: {name: with_checked_links(page, pages, read.values()) for name, page in pages.items()}
            for language, pages in read.items()
        }
        every_page = [page for pages in linked.values() for page in pages.values()]
        self.warnings = in_order(warning for page in every_page for warning in page.warnings)
        for page in every_page:
            # Our pages may name what a project has taken away, and that is not the referee's to mend.
            if page.parsed.prose.source.project or not self.content.project:
                problems += page.problems
        if self.content.project:
            parsed_pages = [page.parsed for pages in read.values() for page in pages.values()]
            problems += selection_problems(parsed_pages, self.content.project)
            problems += synonym_problems(self.content.project)
        if problems:
            raise InputError(*in_order(problems))
        return {
            language: published(linked[language], read.values(), edition)
            for language, edition in self.editions.items()
        }

    def _language_files(
        self, language: Language, pages: Mapping[Language, Mapping[str, Page]]
    ) -> Iterator[File]:
        ours = pages[language]
        others = [(self.editions[other].words, pages[other]) for other in pages if other != language]
        layout = Layout(self.editions[language], ours, others, self.base_url)
        for page in ours.values():
            yield File(f"{language}/{page.parsed.address}", layout.page(page).encode())
            yield from (File(*image) for image in page.parsed.prose.images.values())
        script = search_script(ours.values(), language, self.content.project)
        yield File(f"assets/passages-{language}.js", script)
        rolls = self._pages[language].rolls.script(page.body for page in ours.values())
        yield File(f"assets/rolls-{language}.js", rolls)
        if language == self.content.settings.site_languages[0]:
            yield File("index.html", layout.front_door(ours[HOME]).encode())
            yield File("404.html", layout.not_found().encode())

    def _sitemap(self, base_url: str, pages: Mapping[Language, Mapping[str, Page]]) -> File:
        addresses = [
            f"{base_url}{language}/{quote(page.parsed.address)}"
            for language in pages
            for page in pages[language].values()
        ]
        xml = fill_template("site/sitemap.xml", Edition(self.content), {"addresses": addresses})
        return File("sitemap.xml", xml.encode())


def _own_tables(content: Content) -> Mapping[str, Table]:
    if content.project is None:
        return {}
    from circumrules.tables.own import OwnTables  # Loads the importers.

    return OwnTables(content.project)


def _checked_url(url: str | None) -> str | None:
    if not url:
        return None
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.netloc and not (parts.query or parts.fragment):
            return url.rstrip("/") + "/"
    except ValueError:
        pass
    raise RequestError(
        f'The base URL "{url}" is not a site’s address. Write it like https://name.github.io/rules/.'
    )
