"""Laying out the site's PDFs, but only those whose sources have changed since the last build."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import cache, partial
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from circumrules.errors import InputError
from circumrules.files import File
from circumrules.loading.project.folders import inside
from circumrules.printing.long_book import PART, BookPart, Pagination, joined, lay_out_part, numbered_parts
from circumrules.printing.pango import PangoError
from circumrules.printing.pdf_queue import PdfTask, Spread, pdf_task
from circumrules.version import __version__

_KEPT = ".circumrules-kept"
_INDEX = f"{_KEPT}/index.json"
# True page numbers may be wider than the guesses and move a line. WeasyPrint gives up in the same way.
_MOST_ROUNDS = 6
# Each file by its path, and each path by the key of its source.
_Made = tuple[dict[str, bytes], dict[str, str]]


class WantedPdf(NamedTuple):
    path: str
    html: str
    forms: bool


def pdf_files(wanted: Sequence[WantedPdf], folder: Path, spread: Spread) -> list[File]:
    """The PDFs, and the files by which the next build into `folder` will know them."""
    store = _Store(folder)
    try:
        kept, index = _with_weasyprint(wanted, store, spread)
    except PangoError as missing:
        from circumrules.printing.browser import with_a_browser

        kept, index = with_a_browser(partial(_printed, wanted, store), missing)
    listed = {key: (path, _digest(kept[path])) for key, path in index.items()}
    return [*map(File._make, kept.items()), File(_INDEX, json.dumps(listed, indent=0).encode())]


def _printed(wanted: Sequence[WantedPdf], store: "_Store", browser: Callable[[str], bytes]) -> _Made:
    keys = {each.path: _key(each.html, "browser") for each in wanted}
    kept = {each.path: store.get(keys[each.path]) or browser(each.html) for each in wanted}
    return kept, {key: path for path, key in keys.items()}


def _with_weasyprint(wanted: Sequence[WantedPdf], store: "_Store", spread: Spread) -> _Made:
    books = {each.path: each.html for each in wanted if PART in each.html}
    whole = {each.path: _key(each.html, str(each.forms)) for each in wanted if each.path not in books}
    tasks: dict[str, PdfTask] = {
        whole[path]: pdf_task(whole[path], html, forms) for path, html, forms in wanted if path in whole
    }
    paginations = {path: store.pagination(path) for path in books}
    keys: dict[str, list[str]] = {}
    for _ in range(_MOST_ROUNDS):
        before, keys = keys, {}
        for path, html in books.items():
            parts = dict(_part_tasks(html, paginations[path]))
            keys[path] = list(parts)
            tasks = parts | tasks
        if keys == before and not tasks:
            break
        store.make(tasks, spread)
        paginations = {path: Pagination.of(store.parts(keys[path])) for path in books}
        tasks = {}
    kept = {path: store[key] for path, key in whole.items()}
    index = {key: path for path, key in whole.items()}
    for path, part_keys in keys.items():
        key = _key(*part_keys)
        kept[path], index[key] = store.get(key) or joined(store.parts(part_keys)), path
        pagination = json.dumps(asdict(paginations[path])).encode()
        for key, data in {_key(path): pagination, **{key: store[key] for key in part_keys}}.items():
            kept[f"{_KEPT}/{key}"], index[key] = data, f"{_KEPT}/{key}"
    return kept, index


def _part_tasks(html: str, pagination: Pagination) -> Iterator[tuple[str, PdfTask]]:
    # A first layout only finds the page numbers.
    only_measured = not pagination.starts
    for part in numbered_parts(html, pagination):
        key = _key(part, str(only_measured))
        yield key, partial(_part_file, key, part, only_measured)


def _part_file(key: str, html: str, only_measured: bool) -> File:
    return File(key, lay_out_part(html, only_measured=only_measured).to_bytes())


def _key(*sources: str) -> str:
    return _digest("\0".join((__version__, _weasyprint(), *sources)).encode())


@cache
def _weasyprint() -> str:
    return version("weasyprint")


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]


class _Store(dict[str, bytes]):
    """What has been laid out, by the key of its source. It starts with what the last build left unharmed."""

    def __init__(self, folder: Path) -> None:
        # Whatever is missing or damaged here is simply made again.
        unusable = partial(suppress, OSError, InputError, ValueError, TypeError, AttributeError)
        with unusable():
            for key, (path, digest) in json.loads(inside(folder, _INDEX).read_bytes()).items():
                with unusable():
                    if _digest(data := inside(folder, path).read_bytes()) == digest:
                        self[key] = data

    def make(self, tasks: Mapping[str, PdfTask], spread: Spread) -> None:
        if missing := [task for key, task in tasks.items() if key not in self]:
            self.update(spread(missing))

    def parts(self, keys: Sequence[str]) -> list[BookPart]:
        return [BookPart.from_bytes(self[key]) for key in keys]

    def pagination(self, path: str) -> Pagination:
        return Pagination(**json.loads(self.get(_key(path), b"{}")))
