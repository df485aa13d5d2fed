"""The text for the search. The browser stems and indexes it, just as it does a query."""

import json
import re
from collections.abc import Iterable, Iterator

from circumrules.language.conventions import conventions
from circumrules.loading.project.settings import Project
from circumrules.rules.record import Language
from circumrules.site.outline import SearchPassage, is_internal, plain
from circumrules.site.pages import Page
from circumrules.site.synonyms import synonyms

# By the title's tag: a page comes before a section of its name, and that before a ruling or a magic item.
_WEIGHTS = {"h1": 1.25, "b": 0.8}
_WARES = re.compile(r'<table class="listing wares">(.*?)<tbody>(.*?)</tbody>', re.DOTALL)
_WARE = re.compile(
    r'<th scope="row" id="([^"]+)">.*?</th>(.*?)</tr>(\s*<tr class="aside">.*?</tr>)?', re.DOTALL
)
_CELL = re.compile(r"<t[hd]\b[^<>]*>(.*?)</t[hd]>")


def search_script(pages: Iterable[Page], language: Language, project: Project | None) -> bytes:
    entries = [_entry(page, passage) for page in pages for passage in _passages(page)]
    vocabulary = {"smallWords": conventions(language).small_words, "synonyms": synonyms(language, project)}
    return f"var PASSAGES = {_json(entries)};\nvar VOCABULARY = {_json(vocabulary)};\n".encode()


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _passages(page: Page) -> Iterator[SearchPassage]:
    """A ware's figures are given their columns' names, so that "cost" finds them and they can be read."""
    labelled = {}
    for head, body in _WARES.findall(page.body):
        columns = _CELL.findall(head)[1:]
        for anchor, row, note in _WARE.findall(body):
            # The last column is headed by its unit.
            facts = (
                f"{cell} {name}" if name == columns[-1] else f"{name}: {cell}"
                for name, cell in zip(columns, _CELL.findall(row), strict=False)
                if cell != "—"
            )
            labelled[anchor] = plain(f"{' · '.join(facts)}. {note}")
    for passage in page.outline.passages:
        yield passage._replace(text=labelled[passage.anchor]) if passage.anchor in labelled else passage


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
        "weight": front.search_weight * _WEIGHTS.get(passage.kind, 1),
        "entry": int(passage.kind in ("b", "dt", "th")),
    }
