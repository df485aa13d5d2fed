"""PDFs that wait to be laid out, and laying out a long one a stretch at a time."""

import gc
import zlib
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from io import BytesIO

from circumrules.files import File
from circumrules.loading.project.settings import Paper
from circumrules.printing.pdf import to_pdf
from circumrules.printing.woodcuts import without_echoes

PdfTask = Callable[[], File]
Spread = Callable[[Sequence[PdfTask]], Iterable[File]]
# A template may put this between children of <body>, where a page begins anyway and no link crosses.
FOLD = "<!--fold-->"
_BODY = "<body>"


def one_by_one(tasks: Sequence[PdfTask]) -> Iterable[File]:
    return (task() for task in tasks)


def pdf_task(name: str, html: str, forms: bool, booklet_on: Paper | None = None) -> PdfTask:
    """It can be sent to another process. The page is compressed, as it is copied several times on the way."""
    packed = [zlib.compress(stretch.encode(), level=1) for stretch in without_echoes(html, html.split(FOLD))]
    return partial(_lay_out, name, packed, forms, booklet_on)


def _lay_out(name: str, packed: list[bytes], forms: bool, booklet_on: Paper | None) -> File:
    pdf = _joined(packed, forms)
    if booklet_on:
        from circumrules.printing.booklet import impose

        pdf = impose(pdf, booklet_on)
    return File(name, pdf)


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
        whole.append(BytesIO(to_pdf(head + _BODY + numbering + stretch, forms=forms)))
    gc.collect()
    joined = BytesIO()
    whole.write(joined)
    return joined.getvalue()
