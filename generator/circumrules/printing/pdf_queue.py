"""PDFs that wait to be laid out, and laying out a long one a stretch at a time."""

import gc
from collections.abc import Callable, Iterable, Sequence
from io import BytesIO

from circumrules.files import File
from circumrules.loading.project.settings import Paper
from circumrules.printing.pdf import to_pdf

PdfTask = Callable[[], File]
Spread = Callable[[Sequence[PdfTask]], Iterable[File]]
# A template may put this between children of <body>, where a page begins anyway and no link crosses.
FOLD = "<!--fold-->"
_BODY = "<body>"


def one_by_one(tasks: Sequence[PdfTask]) -> Iterable[File]:
    return (task() for task in tasks)


def lay_out(name: str, html: str, forms: bool, booklet_on: Paper | None = None) -> File:
    """A `partial` of this holds only text, so it can be sent to another process."""
    pdf = to_long_pdf(html, forms=forms)
    if booklet_on:
        from circumrules.printing.booklet import impose

        pdf = impose(pdf, booklet_on)
    return File(name, pdf)


def to_long_pdf(html: str, *, forms: bool = False) -> bytes:
    """Lay out each stretch between `FOLD`s alone and join them: WeasyPrint holds all its pages in memory."""
    first, *stretches = html.split(FOLD)
    if not stretches:
        return to_pdf(html, forms=forms)
    from pypdf import PdfWriter

    head = first[: first.index(_BODY)]
    whole = PdfWriter(clone_from=BytesIO(to_pdf(first, forms=forms)))
    for stretch in stretches:
        gc.collect()
        numbering = f"<style>@page :first {{ counter-reset: page {len(whole.pages) + 1} }}</style>"
        whole.append(BytesIO(to_pdf(head + _BODY + numbering + stretch, forms=forms)))
    joined = BytesIO()
    whole.write(joined)
    return joined.getvalue()
