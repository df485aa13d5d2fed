"""Building the site, with the printed matter that it offers."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from circumrules.errors import InputError, Problem
from circumrules.files import File, safe_name
from circumrules.loading.content import Content
from circumrules.loading.project.folders import inside
from circumrules.rendering.documents import documents_of, to_html, with_fonts
from circumrules.rendering.edition import Document, Edition
from circumrules.rendering.press import Press, Spread, one_by_one
from circumrules.rendering.site.downloads import Download, Offerings
from circumrules.rendering.site.folder import write_site
from circumrules.rendering.site.rulebook import rulebook_document
from circumrules.rendering.site.site import Site
from circumrules.rules.record import Language
from circumrules.saves.reading import content_of, open_save
from circumrules.world.result import Result


def build_site(site: Site, folder: Path, formats: Collection[str], spread: Spread = one_by_one) -> None:
    """Nothing in `folder` changes unless the whole site could be made."""
    printed = PrintedMatter(with_pdfs="pdf" in formats)
    with site.content.answerable():
        pages = site.files(printed.shelves(site))
    write_site(folder, [*pages, *printed.files(spread)])


@dataclass
class PrintedMatter:
    """A project's saves and, `with_pdfs`, our own downloads. The slow PDFs wait until `files` is called."""

    with_pdfs: bool
    _pages: list[File] = field(default_factory=list)
    _pdf_names: list[str] = field(default_factory=list)
    _press: Press = field(default_factory=Press)

    def shelves(self, site: Site) -> dict[Language, Offerings]:
        saves = open_saves(site.content)
        shelves = {
            language: Offerings(handouts=tuple(self._handouts(saves, edition)))
            for language, edition in site.editions.items()
        }
        if not self.with_pdfs:
            return shelves
        from circumrules.api.samples import samples

        pages, results = site.pages(shelves), samples(site.content)
        for language, edition in site.editions.items():
            downloads = [
                self._download("rulebook", [rulebook_document(pages[language], edition)], "", edition)
            ]
            downloads += [
                self._download(name, documents_of(result, edition), result.seed, edition)
                for name, result in results.items()
            ]
            shelves[language] = shelves[language]._replace(downloads=tuple(downloads))
        return shelves

    def files(self, spread: Spread = one_by_one) -> list[File]:
        return [*self._pages, *map(File, self._pdf_names, self._press.collect(spread))]

    def _download(self, name: str, documents: list[Document], seed: str, edition: Edition) -> Download:
        words, paths = edition.words, {}
        for document in documents:
            part = document.part if len(documents) > 1 else ""
            path = f"{_stem('downloads', name, part, edition)}.pdf"
            self._submit(path, to_html(document, edition, seed), document)
            paths[words.say(f"site.downloads.parts.{part}") if part else "PDF"] = path
        return Download(words.say(f"site.downloads.{name}"), words.say(f"site.downloads.{name}.text"), paths)

    def _handouts(self, saves: dict[str, Result], of_site: Edition) -> Iterator[Download]:
        for name, result in saves.items():
            edition = replace(of_site, content=replace(content_of(result), project=of_site.content.project))
            for document in documents_of(result, edition):
                if document.for_players or of_site.content.settings.publish_referee:
                    stem = _stem("handouts", safe_name(name), document.part, edition)
                    yield Download(
                        document.title,
                        name,
                        self._handout(stem, to_html(document, edition, result.seed), document),
                    )

    def _handout(self, stem: str, html: str, document: Document) -> dict[str, str]:
        self._pages.append(File(f"{stem}.html", with_fonts(html).encode()))
        if not self.with_pdfs:
            return {"HTML": f"{stem}.html"}
        self._submit(f"{stem}.pdf", html, document)
        return {"HTML": f"{stem}.html", "PDF": f"{stem}.pdf"}

    def _submit(self, path: str, html: str, document: Document) -> None:
        self._pdf_names.append(path)
        self._press.submit(html, forms=document.forms)


def _stem(folder: str, name: str, part: str, edition: Edition) -> str:
    return f"{folder}/{name}{'-' if part else ''}{part}.{edition.language}"


def open_saves(content: Content) -> dict[str, Result]:
    if content.project is None:
        return {}
    root = content.project.root
    saves: dict[str, Result] = {}
    problems: list[Problem] = []
    for path in sorted(root.glob("saves/[!.]*.json")):
        file = f"saves/{path.name}"
        try:
            saves[path.stem] = open_save(inside(root, file), file)
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems)
    return saves
