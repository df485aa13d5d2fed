"""The text for the search. The browser stems and indexes it, just as it does a query."""

import json
from collections.abc import Iterable

from circumrules.site.outline import SearchPassage, is_internal
from circumrules.site.pages import Page

# A ruling or a magic item comes after a section of the same name.
_ASIDE = 0.7


def search_script(pages: Iterable[Page]) -> bytes:
    entries = [_entry(page, passage) for page in pages for passage in page.outline.passages]
    return f"var PASSAGES = {json.dumps(entries, ensure_ascii=False, separators=(',', ':'))};\n".encode()


def _entry(page: Page, passage: SearchPassage) -> dict[str, str | float]:
    parsed, front = page.parsed, page.parsed.prose.front
    # A term of the glossary leads straight to its rule.
    leads_on = ".html" in passage.link and is_internal(passage.link)
    return {
        "address": passage.link if leads_on else f"{parsed.address}#{passage.anchor}".removesuffix("#"),
        "title": passage.title or parsed.title,
        "place": " › ".join(filter(None, (parsed.title, passage.under))) if passage.anchor else "",
        "keywords": "" if passage.anchor else front.keywords,
        "text": passage.text,
        "weight": front.search_weight * (_ASIDE if passage.kind == "b" else 1),
    }
