"""What a site offers beside its pages: PDFs, handouts and the generator."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from circumrules.errors import Problem
from circumrules.files import File, not_a_device, safe_name
from circumrules.loading.content import Content
from circumrules.printing.edition import Document, Edition
from circumrules.printing.formats import to_html, with_fonts
from circumrules.printing.missing_glyphs import glyph_warnings
from circumrules.printing.pdf_queue import Spread, one_by_one
from circumrules.printing.play import playable
from circumrules.printing.tags import TAGGED
from circumrules.result import Result
from circumrules.rules.record import Language
from circumrules.site.embeds import Download, Downloads
from circumrules.site.pdfs import WantedPdf, pdf_files
from circumrules.site.render import Site
from circumrules.site.rulebook import rulebook_document

# Gives what the generator's page embeds in each language, and the files that it loads.
MakeGenerator = Callable[[Site], tuple[Mapping[Language, str], list[File]]]


@dataclass
class DownloadMaker:
    """Prints a project's saves and, `with_pdfs`, our own downloads. `pdfs` are still to be laid out."""

    with_pdfs: bool
    generator: MakeGenerator | None = None
    files: list[File] = field(default_factory=list)
    pdfs: list[WantedPdf] = field(default_factory=list)

    def downloads(self, site: Site) -> dict[Language, Downloads]:
        saves = open_saves(site.content)
        embeds, files = self.generator(site) if self.generator else ({}, [])
        self.files += files
        offered = {
            language: Downloads(
                handouts=tuple(self._handouts(saves, edition)), generator=embeds.get(language, "")
            )
            for language, edition in site.editions.items()
        }
        if not self.with_pdfs:
            return offered

        from circumrules.site import handouts

        pages, results = site.pages(offered), handouts.samples(site.content)
        for language, edition in site.editions.items():
            built_in = [
                self._download("rulebook", [rulebook_document(pages[language], edition)], "", edition)
            ]
            for name, result in results.items():
                documents = handouts.documents(result, edition)
                built_in.append(self._download(name, documents, result.seed, edition))
            solo_kit = (built_in.pop(),) if "solo" in results else ()
            offered[language] = offered[language]._replace(built_in=tuple(built_in), solo_kit=solo_kit)
        return offered

    def laid_out(self, site: Site, folder: Path, spread: Spread | None, *, tagged: bool) -> list[File]:
        """The PDFs. Those in `folder` whose sources are unchanged are kept."""
        for pdf in self.pdfs:
            site.warnings += [Problem(pdf.path, None, warning) for warning in glyph_warnings([pdf.html])]
        mark = TAGGED if tagged or site.content.settings.tagged else ""
        wanted = [pdf._replace(html=mark + pdf.html) for pdf in self.pdfs]
        return pdf_files(wanted, folder, spread or one_by_one) if wanted else []

    def _download(self, name: str, documents: list[Document], seed: str, edition: Edition) -> Download:
        words, paths = edition.words, {}
        for document in documents:
            part = document.part if len(documents) > 1 else ""
            path = f"{_stem('downloads', name, part, edition)}.pdf"
            self.pdfs.append(WantedPdf(path, to_html(document, edition, seed), document.forms))
            paths[words.say(f"site.downloads.parts.{part}") if part else "PDF"] = path
        return Download(words.say(f"site.downloads.{name}"), words.say(f"site.downloads.{name}.text"), paths)

    def _handouts(self, saves: dict[str, Result], of_site: Edition) -> Iterator[Download]:
        for name, result in saves.items():
            from circumrules.site import handouts

            edition = handouts.edition_of(result, of_site)
            for document in handouts.documents(result, edition):
                if document.for_players or of_site.content.settings.publish_referee:
                    stem = _stem("handouts", safe_name(name), document.part, edition)
                    html = to_html(document, edition, result.seed)
                    self.files.append(File(f"{stem}.html", with_fonts(playable(html, result, edition))))
                    paths = {"HTML": f"{stem}.html"}
                    if self.with_pdfs:
                        paths["PDF"] = f"{stem}.pdf"
                        self.pdfs.append(WantedPdf(paths["PDF"], html, document.forms))
                    yield Download(document.title, name, paths)


def _stem(folder: str, name: str, part: str, edition: Edition) -> str:
    return f"{folder}/{not_a_device(f'{name}-{part}' if part else name)}.{edition.language}"


def open_saves(content: Content) -> dict[str, Result]:
    project = content.project
    files = (
        [f"saves/{path.name}" for path in sorted(project.root.glob("saves/[!.]*.json"))] if project else []
    )
    if not (project and files):
        return {}
    from circumrules.site import handouts

    return handouts.open_saves(project.root, files)
