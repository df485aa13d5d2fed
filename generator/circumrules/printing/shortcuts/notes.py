"""WeasyPrint's own stylesheet gives every element five more styles, in case it turns out to be a footnote."""

import re
from copy import copy
from functools import cache
from typing import Any

from weasyprint import HTML

_weasyprints_own = HTML._ua_stylesheets

_MAKES_A_NOTE = re.compile(r"footnote|note\(", re.IGNORECASE)


def stylesheets(page: Any, forms: bool = False) -> list[Any]:
    general, *others = _weasyprints_own(page, forms)
    styles = (
        each.text or "" if each.tag == "style" else each.get("style", "")
        for each in page.etree_element.iter()
    )
    return [general if _MAKES_A_NOTE.search(" ".join(styles)) else _without_notes(general), *others]


@cache
def _without_notes(stylesheet: Any) -> Any:
    lighter = copy(stylesheet)
    lighter.matcher = matcher = copy(stylesheet.matcher)
    # The fourth item of a selector is its pseudo-element, such as `footnote-call`.
    matcher.other_selectors = [each for each in matcher.other_selectors if "note-" not in (each[3] or "")]
    return lighter
