"""PDFs that wait to be laid out, one after another or however the caller spreads the work."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from circumrules.files import File
from circumrules.loading.project.settings import Paper
from circumrules.printing.long_pdf import to_long_pdf

Spread = Callable[[Sequence[Callable[[], File]]], Iterable[File]]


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
