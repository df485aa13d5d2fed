"""HTML to PDF. WeasyPrint is imported only when a PDF is wanted."""

import gc
import logging
import os
import re
import warnings
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from functools import cache, partial
from io import StringIO
from typing import Any

from circumrules.printing import fonts, tags
from circumrules.printing.pango import ON_LINUX, diagnosis
from circumrules.printing.shortcuts import shortcuts
from circumrules.printing.stack import with_roomy_stack
from circumrules.printing.woodcuts import Woodcuts

_FIXED_TIME = "SOURCE_DATE_EPOCH"
_LAST_SPACE = re.compile(r"\s(?<=[^<>]{12}[^<>\s]\s)\s*(?=<(/p|/li|b|i|a|em|strong|span|small)\b)")


def to_pdf(html: str, *, forms: bool = False) -> bytes:
    """Lay out a page. It may use the bundled fonts and `data:` URLs, and nothing else."""
    with laid_out(html, forms=forms) as (_, write):
        return write()


@contextmanager
def laid_out(html: str, *, forms: bool = False) -> Iterator[tuple[list[Any], Callable[[], bytes]]]:
    """WeasyPrint's pages, to be measured or changed, and what writes them as a PDF within the block."""
    weasyprint, fetcher, font_config, faces = _prepare()
    woodcuts = Woodcuts(html)
    tagged = html.startswith(tags.TAGGED)
    html = tags.with_picture_titles(woodcuts.html) if tagged else woodcuts.html

    def finish(document: Any, pdf: Any) -> None:
        woodcuts.put_back(document, pdf)
        if tagged:
            tags.silence_decoration(pdf)
        _compress(pdf)

    with _without_collecting(), _repeatable_fonts(), shortcuts():
        page = weasyprint.HTML(string=_with_safe_spaces(html), url_fetcher=fetcher)
        document = with_roomy_stack(
            page.render, stylesheets=[faces], font_config=font_config, pdf_forms=forms
        )
        write = partial(document.write_pdf, pdf_forms=forms, pdf_tags=tagged, finisher=finish)
        yield document.pages, partial(with_roomy_stack, write)


def _compress(pdf: Any) -> None:
    """WeasyPrint would use zlib's hardest setting, which takes three times as long and saves 1%."""
    for each in pdf.objects:
        if getattr(each, "compress", False):
            each.compress = False
            plain = each.data.partition(b"\nstream\n")[2].removesuffix(b"\nendstream")
            each.stream, each.extra["Filter"] = [zlib.compress(plain, level=7)], "/FlateDecode"


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Layout makes millions of objects and frees few; collecting among them costs a quarter of the time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@contextmanager
def _repeatable_fonts() -> Iterator[None]:
    """Without HarfBuzz-Subset, fontTools cuts the fonts down, and would stamp each with the time."""
    was_set = _FIXED_TIME in os.environ
    os.environ.setdefault(_FIXED_TIME, "0")
    try:
        yield
    finally:
        if not was_set:
            os.environ.pop(_FIXED_TIME, None)


def _with_safe_spaces(html: str) -> str:
    """Where a run of text fits its line but its closing space does not, WeasyPrint ends the line at the
    run's first break. A space in an unstyled element of its own is safe."""
    return _LAST_SPACE.sub(lambda space: "" if space[1].startswith("/") else "<data> </data>", html)


def import_weasyprint() -> Any:
    try:
        # It prints advice of its own before it fails.
        with redirect_stdout(StringIO()), warnings.catch_warnings(), _without_searching():
            warnings.filterwarnings("ignore", "HarfBuzz-Subset")
            import weasyprint
    except (OSError, ImportError) as error:
        raise diagnosis(error) from None
    logging.getLogger("weasyprint").addFilter(_is_about_the_page)
    return weasyprint


@contextmanager
def _without_searching() -> Iterator[None]:
    """WeasyPrint tries each library's Windows names first, and Python runs a compiler and a linker to look
    for each, which takes a quarter of a second. If Linux's own name loads, there is nothing to look for."""
    import ctypes.util

    search = ctypes.util.find_library
    with suppress(OSError):
        ctypes.CDLL(ON_LINUX)
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = search


def _is_about_the_page(record: logging.LogRecord) -> bool:
    """WeasyPrint asks for HarfBuzz-Subset once for each font, though the PDF is sound without it."""
    return "HarfBuzz-Subset" not in str(record.msg)


def warm_up(language: str) -> None:
    """Do what WeasyPrint does only on first use, fonts apart, so that forked workers inherit it."""
    weasyprint = import_weasyprint()
    import pyphen

    pyphen.Pyphen(lang=language)
    with shortcuts():
        weasyprint.HTML(
            string='<!doctype html><!-- --><title>A</title><style>b {}</style><p id="a">A &amp; b'
        )


@cache
def _prepare() -> tuple[Any, Any, Any, Any]:
    """Load the fonts, once for all documents. Newer Pangos start a thread for it, so never fork after it."""
    weasyprint = import_weasyprint()
    from multiprocessing.util import Finalize

    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import URLFetcher

    allowed = {path.as_uri() for path in fonts.FOLDER.glob("*.ttf")}

    class FontsOnly(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> Any:
            if url not in allowed and not url.startswith("data:"):
                raise ValueError("a page may load only the bundled fonts")
            return super().fetch(url, headers)

    fetcher, font_config = FontsOnly(), FontConfiguration()
    # It copies the fonts to a temporary folder, and being cached, is never collected.
    Finalize(None, font_config.__del__, exitpriority=0)
    css = fonts.font_faces(lambda path: f'"{path.as_uri()}"')
    return (
        weasyprint,
        fetcher,
        font_config,
        weasyprint.CSS(string=css, font_config=font_config, url_fetcher=fetcher),
    )
