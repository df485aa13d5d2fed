"""A long document laid out a stretch at a time: WeasyPrint holds every page in memory until the last."""

import gc
from io import BytesIO

from circumrules.printing.pdf import to_pdf

# A template may put this between children of <body>, where a page begins anyway and no link crosses.
FOLD = "<!--fold-->"
_BODY = "<body>"


def to_long_pdf(html: str, *, forms: bool = False) -> bytes:
    """Lay out each stretch between `FOLD`s alone, and join them into one PDF."""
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
