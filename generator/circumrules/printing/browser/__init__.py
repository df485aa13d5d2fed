"""Printing PDFs with the Edge, Chrome or Chromium that is installed, where WeasyPrint has no Pango."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from circumrules.errors import OutputError
from circumrules.loading.text import LOG
from circumrules.printing.browser.finding import installed_browsers
from circumrules.printing.browser.paged import paged_pdf
from circumrules.printing.browser.running import BrowserError, print_page
from circumrules.printing.pango import PangoError

T = TypeVar("T")


def with_a_browser(work: Callable[[Callable[[str], bytes]], T], missing: PangoError) -> T:
    """Give `work` a function from HTML to PDF. One line in the log tells the user.

    If one browser fails, the next does all the work again, so that the PDFs match.
    """
    failures = []
    for browser in installed_browsers():
        try:
            done = work(partial(paged_pdf, print_page=partial(print_page, browser)))
        except BrowserError as error:
            failures.append(f"{browser.name} ({browser.path}) {error}")
        else:
            LOG.warning("%s, so the PDFs were printed with %s.", missing.cause, browser.name)
            return done
    if not failures:
        raise missing
    raise OutputError(f"No PDF was made, because {missing.cause}, and {'; '.join(failures)}. {missing.cure}")
