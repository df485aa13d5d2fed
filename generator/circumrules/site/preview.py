"""A live preview: the site served from memory, and rebuilt whenever its files change."""

from collections.abc import Collection, Iterator
from pathlib import Path
from threading import Thread
from typing import NamedTuple, Protocol

from watchfiles import Change, DefaultFilter, watch

from circumrules.bundled import CONTENT, TEMPLATES
from circumrules.errors import CircumrulesError, InputError, Problem
from circumrules.files import File
from circumrules.loading.content import forget_built_in, in_order, load_content
from circumrules.site.attachments import is_image, is_pdf
from circumrules.site.downloads import DownloadMaker, MakeGenerator
from circumrules.site.render import DownloadsByLanguage, Site
from circumrules.site.server import PreviewServer
from circumrules.site.sources import PAGE_FOLDERS

# Long enough for an editor to finish saving, and too short to notice.
_SETTLE_MS = 10


class Check(Protocol):
    def __call__(self, project: Path, *, with_site: bool) -> tuple[list[Problem], list[Problem]]:
        """What `check` finds: the problems, and the warnings."""


class Findings(NamedTuple):
    """What is wrong after a build, if anything, and the warnings that the build before did not have."""

    error: str
    warnings: list[Problem]


class Preview:
    """Builds the site in memory, without PDFs, and keeps what it can between builds."""

    def __init__(self, project: Path | None, check: Check, generator: MakeGenerator | None = None) -> None:
        self._project, self._check, self._generator = project, check, generator
        self._site: Site | None = None
        self._downloads: DownloadsByLanguage = {}
        self._handouts: list[File] = []
        self._checked: tuple[list[Problem], list[Problem]] = [], []
        self._warned: set[Problem] = set()

    def build(self, changed: Collection[Path] = ()) -> tuple[list[File] | None, Findings]:
        """The site's files, unless it cannot be built. If only pages have changed, only those are redone."""
        is_afresh = self._site is None or not all(map(self._is_page_source, changed))
        files, problems, failure = None, list[Problem](), ""
        try:
            site = self._start(changed) if is_afresh or not self._site else self._site
            files = [*site.files(self._downloads), *self._handouts]
        except InputError as error:
            problems += error.problems
        except CircumrulesError as error:
            failure = str(error)
        if is_afresh and self._project:
            self._checked = self._check(self._project, with_site=self._site is None)
        warnings = in_order([*self._checked[1], *(self._site.warnings if self._site else ())])
        new, self._warned = [each for each in warnings if each not in self._warned], set(warnings)
        return files, Findings("\n".join(map(str, in_order([*problems, *self._checked[0]]))) or failure, new)

    def _start(self, changed: Collection[Path]) -> Site:
        # If this fails, the next change must start afresh too.
        self._site = None
        if any(path.is_relative_to(CONTENT) for path in changed):
            forget_built_in()
        site, maker = (
            Site(load_content(self._project)),
            DownloadMaker(with_pdfs=False, generator=self._generator),
        )
        self._downloads = maker.downloads(site)
        self._site, self._handouts = site, maker.files
        return site

    def _is_page_source(self, path: Path) -> bool:
        """Whether this is a page's Markdown, or a file that an editor makes beside it while saving."""
        root = self._project.resolve() if self._project else CONTENT.parent
        is_among_pages = any(root / folder in path.parents for folder in PAGE_FOLDERS.values())
        return is_among_pages and not (is_image(path.name) or is_pdf(path.name) or path.is_dir())


def serve(
    project: Path | None, server: PreviewServer, check: Check, generator: MakeGenerator | None = None
) -> Iterator[Findings]:
    """Serve and rebuild until stopped, and yield what each build found."""
    preview, answering = Preview(project, check, generator), Thread(target=server.serve_forever, daemon=True)
    try:
        for changed in _changes(project):
            files, findings = preview.build(changed)
            server.show(files, findings.error)
            if not answering.is_alive():
                answering.start()
            yield findings
    finally:
        if answering.is_alive():
            server.shutdown()


def _changes(project: Path | None) -> Iterator[set[Path]]:
    """Yield each set of changed files, starting with an empty one as soon as watching has begun."""
    folders = [project.resolve()] if project else [CONTENT, TEMPLATES]
    usual = DefaultFilter()

    def matters(change: Change, path: str) -> bool:
        in_output = project and Path(path).is_relative_to(folders[0] / "output")
        # Obsidian writes in a hidden folder at every click.
        steps = Path(path).relative_to(folders[0]).parts if project else [Path(path).name]
        return usual(change, path) and not in_output and not any(step.startswith(".") for step in steps)

    batches = watch(*folders, watch_filter=matters, step=_SETTLE_MS, rust_timeout=200, yield_on_timeout=True)
    for number, batch in enumerate(batches):
        if batch or not number:
            yield {Path(path) for _, path in batch}
