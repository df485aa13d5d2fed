"""Reading each page's Markdown once, whichever languages show it and however often a preview asks."""

from collections.abc import Collection
from functools import lru_cache

from circumrules.bundled import LANGUAGES
from circumrules.loading.content import Content
from circumrules.site.directory import Directory
from circumrules.site.prose import Prose, read_prose
from circumrules.site.sources import PageSource, find_sources

# Enough for a preview of the largest project to redo only the page that changed.
CACHED_PAGES = 5000

ReadAhead = dict[tuple[PageSource, Directory], Prose]


class ProseReader:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._root = content.project.root if content.project else None
        self._ahead: ReadAhead = {}
        self._prose = lru_cache(CACHED_PAGES)(self._read)
        # Comparing two directories is slow, so the first stands for all that equal it.
        self._first_equal = lru_cache(8)(lambda directory: directory)

    def read(self, sources: Collection[PageSource]) -> list[Prose]:
        """`sources` are all of one language's pages, since its links may lead to any."""
        return [self._prose(*key) for key in self._keys(sources)]

    def read_ahead(self) -> ReadAhead:
        languages = (find_sources(language, self._root, []).values() for language in LANGUAGES)
        return {key: self._prose(*key) for sources in languages for key in self._keys(sources)}

    def adopt(self, ahead: ReadAhead) -> None:
        """Take what another process has read."""
        same = {directory: self._first_equal(directory) for directory in {each for _, each in ahead}}
        self._ahead = {(source, same[directory]): prose for (source, directory), prose in ahead.items()}

    def _keys(self, sources: Collection[PageSource]) -> list[tuple[PageSource, Directory]]:
        own, none = self._first_equal(Directory.of(self._root, sources)), self._first_equal(Directory())
        return [(source, own if source.project else none) for source in sources]

    def _read(self, source: PageSource, directory: Directory) -> Prose:
        return self._ahead.get((source, directory)) or read_prose(source, self._content.book, directory)
