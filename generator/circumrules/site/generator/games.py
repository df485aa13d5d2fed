"""A result as the page shows it: its documents, its save and the parts that can be changed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from circumrules import pipeline
from circumrules.kinds import KINDS
from circumrules.loading.content import Content
from circumrules.printing.edition import Document, Edition
from circumrules.printing.formats import without_fonts
from circumrules.request import Request
from circumrules.result import Result

# The fields of a result that list people.
PEOPLE = ("party", "people")


def game(result: Result, content: Content, request: Request) -> dict[str, Any]:
    """Plain data, for viewer.js. It puts the fonts back, so that they are not sent with each document."""
    edition = pipeline.edition_for(request, content)
    documents = list(KINDS[result.kind].documents(result, edition))
    output = pipeline.render(result, content, replace(request, formats=("html", "json")), documents)
    *pages, save = output.files
    words = edition.words
    return {
        # Where there are several, the first is titled such as "The Salt Mine: the referee’s book".
        "title": documents[0].title.rsplit(": ", 1)[0] if documents[1:] else documents[0].title,
        "seed": result.seed,
        "paper": edition.paper,
        "documents": [
            {
                "label": words.say_if_any(f"generator.documents.{result.kind}-{document.part}")
                or document.title,
                "name": page.name,
                "text": without_fonts(page.data),
            }
            for document, page in zip(documents, pages, strict=True)
        ],
        "save": {"name": save.name, "text": save.data.decode()},
        "parts": [*_rooms(result, documents), *_people(result, edition)],
        "warnings": output.warnings,
    }


def _rooms(result: Result, documents: Sequence[Document]) -> Iterator[dict[str, Any]]:
    if "room" in KINDS[result.kind].reroll:
        entries: Any = documents[0].context["entries"]
        for number, name in sorted((entry.room.number, entry.name) for entry in entries):
            yield {"group": "room", "number": number, "name": name, "rerolls": True}


def _people(result: Result, edition: Edition) -> Iterator[dict[str, Any]]:
    for group in PEOPLE:
        rerolls = group in KINDS[result.kind].reroll
        for number, person in enumerate(getattr(result, group, ()), 1):
            yield {
                "group": group,
                "number": number,
                "name": edition.words.text(person.name),
                "rerolls": rerolls,
            }
