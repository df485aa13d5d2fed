"""PDFs that wait to be laid out, and laying out a long one a stretch at a time."""

import gc
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from io import BytesIO

from circumrules.files import File
from circumrules.loading.project.settings import Paper
from circumrules.printing.pdf import to_pdf

Spread = Callable[[Sequence[Callable[[], File]]], Iterable[File]]
# A template may put this between children of <body>, where a page begins anyway and no link crosses.
FOLD = "<!--fold-->"
_BODY = "<body>"


def one_by_one(tasks: Sequence[Callable[[], File]]) -> Iterable[File]:
    return (task() for task in tasks)


class PdfQueue:
    """PDFs waiting to be laid out. It holds only text, so it can be sent between processes."""

    def __init__(self) -> None:
        self._tasks: list[Callable[[], File]] = []

    def submit(self, name: str, html: str, *, forms: bool = False, booklet_on: Paper | None = None) -> None:
        self._tasks.append(partial(_lay_out, name, html, forms, booklet_on))

    def collect(self, spread: Spread = one_by_one) -> list[File]:
        """Empty the queue, and give its PDFs in order."""
        tasks, self._tasks = self._tasks, []
        return list(spread(tasks)) if tasks else []


def _lay_out(name: str, html: str, forms: bool, booklet_on: Paper | None) -> File:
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
