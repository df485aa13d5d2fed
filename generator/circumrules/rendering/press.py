"""Making several PDFs."""

from circumrules.rendering.pdf import to_pdf


class Press:
    def __init__(self) -> None:
        self._pages: list[tuple[str, bool]] = []

    def submit(self, html: str, *, forms: bool = False) -> None:
        self._pages.append((html, forms))

    def collect(self) -> list[bytes]:
        """The PDFs of everything submitted since the last time, in order."""
        pages, self._pages = self._pages, []
        return [to_pdf(html, forms=forms) for html, forms in pages]
