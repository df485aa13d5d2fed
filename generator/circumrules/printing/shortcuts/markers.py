"""WeasyPrint's own stylesheet gives every element six more styles, in case it is a list's item or a note."""

import re
from copy import copy
from functools import cache
from typing import Any

from weasyprint import HTML

_weasyprints_own = HTML._ua_stylesheets

_MAKES_A_MARKER = re.compile(r"footnote|note\(|list-item", re.IGNORECASE)


def stylesheets(page: Any, forms: bool = False) -> list[Any]:
    general, *others = _weasyprints_own(page, forms)
    styles = (
        each.text or "" if each.tag == "style" else each.get("style", "")
        for each in page.etree_element.iter()
    )
    return [general if _MAKES_A_MARKER.search(" ".join(styles)) else _marking_only_lists(general), *others]


@cache
def _marking_only_lists(stylesheet: Any) -> Any:
    lighter = copy(stylesheet)
    lighter.matcher = matcher = copy(stylesheet.matcher)
    # The fourth item of a selector is its pseudo-element, such as `marker` or `footnote-call`.
    general, by_name = matcher.other_selectors, matcher.lower_local_name_selectors
    markers = [each for each in general if each[3] == "marker"]
    matcher.other_selectors = [each for each in general if not re.search("marker|note-", each[3] or "")]
    matcher.lower_local_name_selectors = by_name | {"li": by_name["li"] + markers}
    return lighter
