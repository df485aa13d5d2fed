"""PDFs that wait to be laid out, and laying out a long one a stretch at a time."""

import gc
import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import TypeVar

from circumrules.files import File
from circumrules.loading.project.settings import Paper
from circumrules.printing import tags
from circumrules.printing.pdf import to_pdf
from circumrules.printing.woodcuts import without_echoes

T = TypeVar("T")
PdfTask = Callable[[], File]
Spread = Callable[[Sequence[PdfTask]], Iterable[File]]
# A template may put this between children of <body>, where a page begins anyway and no link crosses.
FOLD = "<!--fold-->"
_BODY = "<body>"


def one_by_one(tasks: Sequence[Callable[[], T]]) -> Iterable[T]:
    return (task() for task in tasks)


@dataclass(frozen=True)
class QueuedPdf:
    """It can be sent to another process. The page is compressed, as it is copied several times on the way."""

    name: str
    packed: list[bytes]
    forms: bool
    booklet_on: Paper | None

    def __call__(self) -> File:
        return self._file(_joined(self.packed, self.forms))

    def printed_by(self, browser: Callable[[str], bytes]) -> File:
        return self._file(browser("".join(zlib.decompress(stretch).decode() for stretch in self.packed)))

    def _file(self, pdf: bytes) -> File:
        if self.booklet_on:
            from circumrules.printing.booklet import impose

            pdf = impose(pdf, self.booklet_on)
        return File(self.name, pdf)


def pdf_task(name: str, html: str, forms: bool, booklet_on: Paper | None = None) -> QueuedPdf:
    packed = [zlib.compress(stretch.encode(), level=1) for stretch in without_echoes(html, html.split(FOLD))]
    return QueuedPdf(name, packed, forms, booklet_on)


def _joined(packed: list[bytes], forms: bool) -> bytes:
    """Lay out each stretch between `FOLD`s alone and join them: WeasyPrint holds all its pages in memory."""
    stretches = (zlib.decompress(stretch).decode() for stretch in packed)
    first = next(stretches)
    if len(packed) == 1:
        return to_pdf(first, forms=forms)
    from pypdf import PdfWriter

    head = first[: first.index(_BODY)]
    whole = PdfWriter(clone_from=BytesIO(to_pdf(first, forms=forms)))
    for stretch in stretches:
        gc.collect()
        numbering = f"<style>@page :first {{ counter-reset: page {len(whole.pages) + 1} }}</style>"
        tags.append(whole, to_pdf(head + _BODY + numbering + stretch, forms=forms))
    gc.collect()
    joined = BytesIO()
    whole.write(joined)
    return joined.getvalue()
