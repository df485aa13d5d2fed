"""What the search knows. The browser stems and indexes it, so that queries and text are treated alike."""

import json
from collections.abc import Iterable

from circumrules.site.outline import Excerpt, is_internal
from circumrules.site.pages import Page

# A ruling or a magic item comes after a section of the same name.
_ASIDE = 0.7


def search_script(pages: Iterable[Page]) -> bytes:
    entries = [_entry(page, passage) for page in pages for passage in page.outline.passages]
    return f"var PASSAGES = {json.dumps(entries, ensure_ascii=False, separators=(',', ':'))};\n".encode()


def _entry(page: Page, passage: Excerpt) -> dict[str, str | float]:
    draft, front = page.draft, page.draft.prose.front
    # A term of the glossary leads straight to its rule.
    leads_on = ".html" in passage.link and is_internal(passage.link)
    return {
        "address": passage.link if leads_on else f"{draft.address}#{passage.anchor}".removesuffix("#"),
        "title": passage.title or draft.title,
        "place": " › ".join(filter(None, (draft.title, passage.under))) if passage.anchor else "",
        "keywords": "" if passage.anchor else front.keywords,
        "text": passage.text,
        "weight": front.search_weight * (_ASIDE if passage.kind == "b" else 1),
    }
