"""The checks that every PDF must pass, made on the PDF itself."""

import ctypes
import logging
from contextlib import contextmanager
from io import BytesIO
from itertools import pairwise, takewhile
from math import hypot

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import ImageOps, ImageStat
from pypdf import PdfReader

from circumrules.pipeline import Request, attach_content, render
from circumrules.printing.pango import PangoError

MM = 72 / 25.4
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a5": (148, 210)}
EDITIONS = [(language, paper) for language in ("en", "ru") for paper in PAPERS]
BUNDLED = ("Alegreya", "Fira", "Ruslan", "Noto-Sans-Symbols", "NotoSansSymbols")


def checked_pdfs(result, content, language="en", paper="a4", duplex=False, *, in_browser=False):
    """Print a result, check each PDF, and give the text of each one's pages by file name."""
    request = Request(["pdf"], language, paper, duplex=duplex)
    with no_log_lines():
        output = render(attach_content(result, content), content, request)
        printed = output.lay_out_pdfs(_without_pango) if in_browser else output.lay_out_pdfs()
    assert printed.files, printed.failure
    fullness = 0.4 if result.kind == "packet" and not duplex else 0
    return {file.name: check_pdf(file.data, language, paper, duplex, fullness) for file in printed.files}


def _without_pango(tasks):
    raise PangoError("Pango is not used", "")


@contextmanager
def no_log_lines():
    """WeasyPrint only logs bad CSS, missing images and missing glyphs."""
    records = []
    handler = logging.Handler(logging.WARNING)
    handler.emit = records.append
    logger = logging.getLogger("weasyprint")
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
    assert not records, [record.getMessage() for record in records]


def check_pdf(data, language, paper, blanks=False, fullness=0):
    """Every page but the last must be filled at least to the share `fullness`."""
    reader = PdfReader(BytesIO(data))
    assert reader.metadata.title, "no title"
    assert reader.root_object["/Lang"] == language
    assert reader.outline, "no bookmarks"
    _check_fonts(reader)
    headings = list(_headings(reader, reader.outline))
    by_letter = "Skia" in (reader.metadata.producer or "")
    texts, inks = [], []
    for number, page in enumerate(pypdfium2.PdfDocument(data), 1):
        size = sorted(side / MM for side in page.get_size())
        assert all(abs(a - b) < 0.5 for a, b in zip(size, PAPERS[paper], strict=True)), (
            f"page {number}: {size}"
        )
        text = page.get_textpage()
        _check_type(text, number)
        check_overlaps(text, number, by_letter)
        tops = [top for at, top in headings if at == number - 1]
        inks.append(_check_ink(page, number, blanks, tops, fullness * (number < len(reader.pages))))
        texts.append(text.get_text_range().replace("\ufffe", ""))
    assert sum(inks) / len(inks) < 0.10, f"ink covers {sum(inks) / len(inks):.1%}"
    return texts


def _check_fonts(reader):
    for page in reader.pages:
        for font in page["/Resources"].get("/Font", {}).values():
            font = font.get_object()
            for face in font.get("/DescendantFonts", []):
                assert any(family in font["/BaseFont"] for family in BUNDLED), font["/BaseFont"]
                assert "/FontFile2" in face.get_object()["/FontDescriptor"], (
                    f"{font['/BaseFont']} is not embedded"
                )


def _check_type(text, number):
    matrix = pdfium.FS_MATRIX()
    for index in range(text.count_chars()):
        if chr(pdfium.FPDFText_GetUnicode(text, index)).isalnum():
            pdfium.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
            size = pdfium.FPDFText_GetFontSize(text, index) * hypot(matrix.a, matrix.b)
            assert size >= 6.45, f"page {number}: {size:.1f} pt at {text.get_text_range(index, 20)!r}"


def check_overlaps(text, number, by_letter=False):
    """Runs of text may touch, but none may lie across another. A map's slanted names have no true box."""
    runs = _letters(text) if by_letter else [text.get_rect(index) for index in range(text.count_rects())]
    slanted = [text.get_charbox(index) for index in range(text.count_chars()) if _is_slanted(text, index)]
    runs = [
        run
        for run in runs
        if not any(run[0] <= x <= run[2] and run[1] <= y <= run[3] for x, y, *_ in slanted)
    ]
    runs = sorted(_joined(runs) if by_letter else runs, key=lambda run: run[1])
    for index, (left, _, right, top) in enumerate(runs):
        for other in takewhile(lambda run, top=top: run[1] < top - 3, runs[index + 1 :]):
            across, up = min(right, other[2]) - max(left, other[0]), min(top, other[3]) - other[1]
            assert across < 4 or up < 4, f"page {number}: {text.get_text_bounded(*other)!r} is overprinted"


def _letters(text):
    """In the order of printing. PDFium's own order would shuffle two overprinted words into one."""

    def address(pointer):
        return ctypes.cast(pointer, ctypes.c_void_p).value

    objects = text.page.get_objects([pdfium.FPDF_PAGEOBJ_TEXT])
    order = {address(each.raw): place for place, each in enumerate(objects)}
    inked = [at for at in range(text.count_chars()) if chr(pdfium.FPDFText_GetUnicode(text, at)).strip()]
    inked.sort(key=lambda at: order.get(address(pdfium.FPDFText_GetTextObject(text, at)), -1))
    return [text.get_charbox(at) for at in inked]


def _joined(letters):
    """Chromium sets each letter by itself. Those that follow one another on a line are one run."""
    runs = letters[:1]
    for before, (left, bottom, right, top) in pairwise(letters):
        if (before[0] + before[2]) / 2 <= left < before[2] + 2 and bottom < before[3] and before[1] < top:
            run = runs.pop()
            left, bottom, top = run[0], min(run[1], bottom), max(run[3], top)
        runs.append((left, bottom, right, top))
    return runs


def _is_slanted(text, index):
    return 0.01 < pdfium.FPDFText_GetCharAngle(text, index) < 6.27


def _headings(reader, outline):
    for entry in outline:
        if isinstance(entry, list):
            yield from _headings(reader, entry)
        else:
            yield reader.get_destination_page_number(entry), float(entry.top)


def _check_ink(page, number, blanks, heading_tops, fullness):
    """Nothing within 8 mm of the edge, and more than a few lines on the page. Gives the share inked."""
    # Any coarser, and hairlines are drawn heavier than they print.
    per_mm = 5
    ink = ImageOps.invert(page.render(scale=per_mm / MM, grayscale=True).to_pil().convert("L"))
    marks = ink.point(lambda level: 255 * (level > 24))
    left, top, right, bottom = marks.getbbox()
    gap = min(left, top, ink.width - right, ink.height - bottom) / per_mm
    assert gap >= 8, f"page {number}: ink {gap} mm from the edge"
    body = marks.crop((0, 0, ink.width, ink.height - 15 * per_mm)).getbbox()
    filled = (body[3] - body[1]) / ink.height if body else 0
    assert filled > 0.12 or (blanks and not body), f"page {number} is nearly blank"
    assert filled >= fullness, f"page {number} is only {filled:.0%} full"
    for top in heading_tops:
        assert top / MM - (ink.height - body[3]) / per_mm > 8, f"page {number}: a heading is stranded"
    return ImageStat.Stat(ink).mean[0] / 255
