"""Which page or file a link means, however it is written: by its path, by its name alone, or by an alias."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from circumrules.loading.project.folders import files_in
from circumrules.loading.text import as_typed
from circumrules.site.front_matter import other_names
from circumrules.site.outline import slug
from circumrules.site.sources import PAGE_FOLDERS, PageSource

Steps = tuple[str, ...]

_PAGE_SUFFIX = re.compile(r"\.(md|markdown|html?)$", re.IGNORECASE)


class _Way(NamedTuple):
    """A path that leads to a page. `by_file` is false for an alias, a title or a folder."""

    name: str
    steps: Steps
    by_file: bool
    is_own: bool


@dataclass(frozen=True)
class Directory:
    """Two are equal while no page comes, goes or changes its names, so a preview can keep its other pages."""

    project: Path | None = None
    ways: frozenset[_Way] = frozenset()

    def __reduce__(self) -> tuple[object, ...]:
        """Another process makes its own indexes."""
        return Directory, (self.project, self.ways)

    @classmethod
    def of(cls, project: Path | None, sources: Iterable[PageSource]) -> "Directory":
        return cls(project, frozenset(_ways(sources)) if project else frozenset())

    def pages(self, path: str, source: PageSource, *, by_note_name: bool) -> list[str]:
        """The names of the pages that fit a link best. `by_note_name` puts the project's own before ours."""
        steps = _steps(_PAGE_SUFFIX.sub("", path))
        here = source.steps[:-1]
        relative = steps if path.startswith("/") else _steps("/".join(here), *steps)
        if not steps or steps[-1] == "..":
            steps = relative
        if not steps or steps[-1] == "..":
            return ["index"]

        def fit(way: _Way) -> tuple[int, ...]:
            found = _slugs(way.steps)
            return (
                by_note_name and way.is_own and way.by_file,
                way.by_file and found == _slugs(relative),
                _in_common(found[::-1], _slugs(steps)[::-1]),
                way.by_file,
                way.steps[-1].casefold() == steps[-1].casefold(),
                found == _slugs(steps),
                _in_common(found[:-1], _slugs(here)),
            )

        fits = {way: fit(way) for way in self._by_last_step.get(_slugs(steps)[-1], ())}
        best = max(fits.values(), default=None)
        return sorted({way.name for way, each in fits.items() if each == best})

    def file(self, path: str, source: PageSource) -> str:
        """A picture's or a PDF's path from the project. If it is not where the link says, it may be anywhere
        among the pages, as in Obsidian."""
        path = path.replace("\\", "/")
        beside = posixpath.join(posixpath.dirname(source.file), path).lstrip("/")
        if self.project is None or posixpath.lexists(self.project / beside):
            return beside
        steps, here = _steps(path.casefold()), source.file.split("/")

        def fit(file: str) -> tuple[int, int]:
            ending = _in_common(_steps(as_typed(file).casefold())[::-1], steps[::-1])
            return ending, _in_common(file.split("/"), here)

        return max(self._files_by_name.get(steps[-1] if steps else "", ()), key=fit, default=beside)

    @cached_property
    def _by_last_step(self) -> dict[str, list[_Way]]:
        found = defaultdict(list)
        for way in self.ways:
            found[_slugs(way.steps)[-1]].append(way)
        return found

    @cached_property
    def _files_by_name(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for folder in PAGE_FOLDERS.values():
            for file in files_in(self.project, folder, []) if self.project else ():
                found[_steps(as_typed(file).casefold())[-1]].append(file)
        return found


def _ways(sources: Iterable[PageSource]) -> Iterator[_Way]:
    folders: dict[Steps, str] = {}
    for source in sorted(sources, key=lambda each: (not each.is_folder_page, len(each.steps), each.steps)):
        is_own = source.project is not None
        yield _Way(source.name, source.steps, True, is_own)
        others = [_steps(_PAGE_SUFFIX.sub("", name)) for name in other_names(source)] if is_own else []
        if source.name != slug(source.steps[-1]):
            others.append((source.name,))
        yield from (_Way(source.name, steps, False, is_own) for steps in others if steps)
        folders.setdefault(source.steps[:-1], source.name)
    # A folder is reached by its index, or else by its first page.
    for steps, name in list(folders.items()):
        for depth in range(1, len(steps)):
            folders.setdefault(steps[:depth], name)
    yield from (_Way(name, steps, False, True) for steps, name in folders.items() if steps)


def _steps(*paths: str) -> Steps:
    path = posixpath.normpath(normalize("NFC", "/".join(paths)).replace("\\", "/").lstrip("/"))
    return tuple(step.strip() for step in path.split("/") if step != ".")


def _in_common(one: Sequence[str], other: Sequence[str]) -> int:
    """How many steps two paths share from their start."""
    return sum(takewhile(bool, map(str.__eq__, one, other)))


def _slugs(steps: Steps) -> Steps:
    return tuple(slug(step) or step for step in steps)
