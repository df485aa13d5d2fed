"""Building the site, with the PDFs and handouts that it offers."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from circumrules.characters.model import CharactersOptions
from circumrules.errors import InputError, Problem, collecting
from circumrules.files import File, not_a_device, safe_name
from circumrules.kinds import CHARACTERS, KINDS, PACKET, SOLO
from circumrules.loading.content import Content
from circumrules.loading.project.folders import inside
from circumrules.packet.model import PacketOptions
from circumrules.pipeline import attach_content, roll
from circumrules.printing.edition import Document, Edition
from circumrules.printing.formats import to_html, with_fonts
from circumrules.printing.pdf_queue import PdfTask, Spread, lay_out, one_by_one
from circumrules.result import Result
from circumrules.rules.record import Language
from circumrules.saves.reading import content_of, open_save
from circumrules.screen.model import Screen
from circumrules.site.embeds import Download, Downloads
from circumrules.site.folder import write_site
from circumrules.site.render import Site
from circumrules.site.rulebook import rulebook_document
from circumrules.site.selection import hides
from circumrules.solo.model import SoloOptions

_SAMPLE_SEED = "sample"


def build_site(site: Site, folder: Path, formats: Collection[str], spread: Spread = one_by_one) -> None:
    """Make the whole site, and only then write it to `folder`."""
    maker = DownloadMaker(with_pdfs="pdf" in formats)
    pages = site.files(maker.downloads(site))
    write_site(folder, [*pages, *maker.files(spread)])


@dataclass
class DownloadMaker:
    """Prints a project's saves and, `with_pdfs`, our own downloads. PDFs are laid out in `files`."""

    with_pdfs: bool
    _pages: list[File] = field(default_factory=list)
    _pdfs: list[PdfTask] = field(default_factory=list)

    def downloads(self, site: Site) -> dict[Language, Downloads]:
        saves = open_saves(site.content)
        offered = {
            language: Downloads(handouts=tuple(self._handouts(saves, edition)))
            for language, edition in site.editions.items()
        }
        if not self.with_pdfs:
            return offered

        pages, results = site.pages(offered), _samples(site.content)
        for language, edition in site.editions.items():
            built_in = [
                self._download("rulebook", [rulebook_document(pages[language], edition)], "", edition)
            ]
            for name, result in results.items():
                documents = list(KINDS[result.kind].documents(result, edition))
                built_in.append(self._download(name, documents, result.seed, edition))
            solo_kit = (built_in.pop(),) if "solo" in results else ()
            offered[language] = offered[language]._replace(built_in=tuple(built_in), solo_kit=solo_kit)
        return offered

    def files(self, spread: Spread = one_by_one) -> list[File]:
        return [*self._pages, *(spread(self._pdfs) if self._pdfs else ())]

    def _download(self, name: str, documents: list[Document], seed: str, edition: Edition) -> Download:
        words, paths = edition.words, {}
        for document in documents:
            part = document.part if len(documents) > 1 else ""
            path = f"{_stem('downloads', name, part, edition)}.pdf"
            self._pdfs.append(partial(lay_out, path, to_html(document, edition, seed), document.forms))
            paths[words.say(f"site.downloads.parts.{part}") if part else "PDF"] = path
        return Download(words.say(f"site.downloads.{name}"), words.say(f"site.downloads.{name}.text"), paths)

    def _handouts(self, saves: dict[str, Result], of_site: Edition) -> Iterator[Download]:
        for name, result in saves.items():
            edition = replace(of_site, content=replace(content_of(result), project=of_site.content.project))
            for document in KINDS[result.kind].documents(result, edition):
                if document.for_players or of_site.content.settings.publish_referee:
                    stem = _stem("handouts", safe_name(name), document.part, edition)
                    html = to_html(document, edition, result.seed)
                    self._pages.append(File(f"{stem}.html", with_fonts(html).encode()))
                    paths = {"HTML": f"{stem}.html"}
                    if self.with_pdfs:
                        paths["PDF"] = f"{stem}.pdf"
                        self._pdfs.append(partial(lay_out, paths["PDF"], html, document.forms))
                    yield Download(document.title, name, paths)


def _stem(folder: str, name: str, part: str, edition: Edition) -> str:
    return f"{folder}/{not_a_device(f'{name}-{part}' if part else name)}.{edition.language}"


def open_saves(content: Content) -> dict[str, Result]:
    if content.project is None:
        return {}
    root = content.project.root
    saves: dict[str, Result] = {}
    problems: list[Problem] = []
    for path in sorted(root.glob("saves/[!.]*.json")):
        file = f"saves/{path.name}"
        with collecting(problems):
            saves[path.stem] = open_save(inside(root, file), file)
    if problems:
        raise InputError(*problems)
    return saves


def _samples(content: Content) -> dict[str, Result]:
    """The results that the downloads page offers beside the rulebook."""
    sheets = roll(CHARACTERS, "", CharactersOptions(blank=True), content)
    if content.settings.players_only:
        return {"sheets": sheets}
    samples: dict[str, Result] = {
        "screen": attach_content(Screen(), content),
        "sheets": sheets,
        "packet": roll(PACKET, _SAMPLE_SEED, PacketOptions(), content),
    }
    if not hides(content.settings, "solo"):
        samples["solo"] = roll(SOLO, _SAMPLE_SEED, SoloOptions(), content)
    return samples
