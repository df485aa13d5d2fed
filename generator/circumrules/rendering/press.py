"""Making several PDFs, one after another or in whatever way the caller spreads the work."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from circumrules.rendering.long_pdf import to_long_pdf

Spread = Callable[[Sequence[Callable[[], bytes]]], Iterable[bytes]]


def one_by_one(tasks: Sequence[Callable[[], bytes]]) -> Iterable[bytes]:
    return (task() for task in tasks)


class Press:
    def __init__(self) -> None:
        self._tasks: list[Callable[[], bytes]] = []

    def submit(self, html: str, *, forms: bool = False) -> None:
        self._tasks.append(partial(to_long_pdf, html, forms=forms))

    def collect(self, spread: Spread = one_by_one) -> list[bytes]:
        """The PDFs of everything submitted since the last time, in order."""
        tasks, self._tasks = self._tasks, []
        return list(spread(tasks)) if tasks else []
