"""What the search knows. The browser stems and indexes it, so that queries and text are treated alike."""

import json
from collections.abc import Iterable

from circumrules.rendering.site.outline import Passage
from circumrules.rendering.site.pages import Page


def search_script(pages: Iterable[Page]) -> bytes:
    entries = [_entry(page, passage) for page in pages for passage in page.outline.passages]
    return f"var PASSAGES = {json.dumps(entries, ensure_ascii=False, separators=(',', ':'))};\n".encode()


def _entry(page: Page, passage: Passage) -> dict[str, str | float]:
    draft, front = page.draft, page.draft.prose.front
    if not passage.anchor:
        place = {"address": draft.address, "title": draft.title, "place": "", "keywords": front.keywords}
    else:
        under = " › ".join(filter(None, (draft.title, passage.under)))
        place = {"address": f"{draft.address}#{passage.anchor}", "title": passage.title, "place": under}
    return {**place, "text": passage.text, "weight": front.search_weight}
