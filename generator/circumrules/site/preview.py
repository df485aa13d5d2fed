"""A live preview: the site served from memory, and rebuilt whenever its files change."""

from collections.abc import Collection, Iterator
from pathlib import Path
from threading import Thread

from watchfiles import Change, DefaultFilter, watch

from circumrules.bundled import CONTENT, TEMPLATES
from circumrules.errors import CircumrulesError
from circumrules.files import File
from circumrules.loading.content import forget_built_in, load_content
from circumrules.site.attachments import is_image, is_pdf
from circumrules.site.build import DownloadMaker
from circumrules.site.render import DownloadsByLanguage, Site
from circumrules.site.server import PreviewServer

# Long enough for an editor to finish saving, and too short to notice.
_SETTLE_MS = 10


class Preview:
    """Builds the site in memory, without PDFs, and keeps what it can between builds."""

    def __init__(self, project: Path | None) -> None:
        self._project = project
        self._site: Site | None = None
        self._downloads: DownloadsByLanguage = {}
        self._handouts: list[File] = []

    def build(self, changed: Collection[Path] = ()) -> list[File]:
        """The site's files. If only pages have changed, only those are made again."""
        if self._site is None or not all(map(_is_page_source, changed)):
            # If this fails, the next change must start afresh too.
            self._site = None
            if any(path.is_relative_to(CONTENT) for path in changed):
                forget_built_in()
            site, maker = Site(load_content(self._project)), DownloadMaker(with_pdfs=False)
            self._downloads = maker.downloads(site)
            self._site, self._handouts = site, maker.files()
        return [*self._site.files(self._downloads), *self._handouts]


def _is_page_source(path: Path) -> bool:
    """Whether this is a page's Markdown, or a file that an editor makes beside it while saving."""
    return path.parent.name == "pages" and not (is_image(path.name) or is_pdf(path.name) or path.is_dir())


def serve(project: Path | None, server: PreviewServer) -> Iterator[CircumrulesError | None]:
    """Serve and rebuild until stopped. After each build, yield its error or None."""
    preview, answering = Preview(project), Thread(target=server.serve_forever, daemon=True)
    try:
        for changed in _changes(project):
            error = None
            try:
                server.show(preview.build(changed))
            except CircumrulesError as failure:
                error = failure
                server.show_error(str(error))
            if not answering.is_alive():
                answering.start()
            yield error
    finally:
        if answering.is_alive():
            server.shutdown()


def _changes(project: Path | None) -> Iterator[set[Path]]:
    """Yield each set of changed files, starting with an empty one as soon as watching has begun."""
    folders = [project.resolve()] if project else [CONTENT, TEMPLATES]
    usual = DefaultFilter()

    def matters(change: Change, path: str) -> bool:
        in_output = project and Path(path).is_relative_to(folders[0] / "output")
        return usual(change, path) and not in_output and not Path(path).name.startswith(".")

    batches = watch(*folders, watch_filter=matters, step=_SETTLE_MS, rust_timeout=200, yield_on_timeout=True)
    for number, batch in enumerate(batches):
        if batch or not number:
            yield {Path(path) for _, path in batch}
