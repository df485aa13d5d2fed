"""A live preview: the site served from memory, and rebuilt whenever its files change."""

from collections.abc import Collection, Iterator
from pathlib import Path
from threading import Thread

from watchfiles import Change, DefaultFilter, watch

from circumrules.bundled import CONTENT, TEMPLATES
from circumrules.errors import CircumrulesError
from circumrules.files import File
from circumrules.loading.content import forget_built_in, load_content
from circumrules.site.build import PrintedMatter
from circumrules.site.images import is_image
from circumrules.site.render import Offered, Site
from circumrules.site.server import PreviewServer

# Long enough for an editor to finish saving, and too short to notice.
_SETTLE_MS = 10


class Preview:
    """It makes no PDFs and writes no files."""

    def __init__(self, project: Path | None) -> None:
        self._project = project
        self._site: Site | None = None
        self._offered: Offered = {}
        self._handouts: list[File] = []

    def build(self, changed: Collection[Path] = ()) -> list[File]:
        """When only pages have changed, the rules are not read again and the other pages are not redone."""
        if self._site is None or not all(map(_is_a_pages_text, changed)):
            # If this fails, the next change must start afresh too.
            self._site = None
            if any(path.is_relative_to(CONTENT) for path in changed):
                forget_built_in()
            site, printed = Site(load_content(self._project)), PrintedMatter(with_pdfs=False)
            self._offered = printed.offerings(site)
            self._site, self._handouts = site, printed.files()
        return [*self._site.files(self._offered), *self._handouts]


def _is_a_pages_text(path: Path) -> bool:
    """Or a file that an editor makes beside it while saving."""
    return path.parent.name == "pages" and not is_image(path.name) and not path.is_dir()


def serve(project: Path | None, server: PreviewServer) -> Iterator[CircumrulesError | None]:
    """Yields after each build: its error, or None. The server answers from the first of them."""
    preview, answering = Preview(project), Thread(target=server.serve_forever, daemon=True)
    try:
        for changed in _changes(project):
            error = _rebuild(preview, changed, server)
            if not answering.is_alive():
                answering.start()
            yield error
    finally:
        if answering.is_alive():
            server.shutdown()


def _rebuild(preview: Preview, changed: Collection[Path], server: PreviewServer) -> CircumrulesError | None:
    try:
        server.show(preview.build(changed))
    except CircumrulesError as error:
        server.show_error(str(error))
        return error
    return None


def _changes(project: Path | None) -> Iterator[set[Path]]:
    """The first batch comes at once, when the watching has begun, so that no change can be missed."""
    folders = [project.resolve()] if project else [CONTENT, TEMPLATES]
    usual = DefaultFilter()

    def matters(change: Change, path: str) -> bool:
        in_output = project and Path(path).is_relative_to(folders[0] / "output")
        return usual(change, path) and not in_output and not Path(path).name.startswith(".")

    batches = watch(
        *folders,
        watch_filter=matters,
        step=_SETTLE_MS,
        rust_timeout=200,
        yield_on_timeout=True,
    )
    for number, batch in enumerate(batches):
        if batch or not number:
            yield {Path(path) for _, path in batch}
