"""A result to files: its save, and each document in each format."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar, cast

from circumrules.errors import RequestError
from circumrules.files import File, language_mark
from circumrules.loading.content import Content
from circumrules.loading.project.settings import Paper
from circumrules.rendering.documents import documents_of, to_html, to_markdown, with_fonts
from circumrules.rendering.edition import Document, Edition
from circumrules.rendering.pdf import PangoError
from circumrules.rendering.press import Press, Spread, one_by_one
from circumrules.rules.record import Language
from circumrules.saves.writing import save_file, stem
from circumrules.world.result import Result

if TYPE_CHECKING:
    from circumrules.world.tables import Tables

AnyResult = TypeVar("AnyResult", bound=Result)


@dataclass
class Printed:
    """Without Pango there are no PDFs among the `files`, and `failure` says why."""

    files: list[File] = field(default_factory=list)
    failure: PangoError | None = None


@dataclass
class Draft:
    """Everything but the slow part: the pages that wait in the `press`. It can be sent between processes."""

    booklet_on: Paper | None
    files: list[File] = field(default_factory=list)
    pdf_names: list[str] = field(default_factory=list)
    press: Press = field(default_factory=Press)

    def finish(self, spread: Spread = one_by_one) -> Printed:
        try:
            pdfs = self.press.collect(spread)
        except PangoError as error:
            return Printed(self.files, error)
        if self.booklet_on:
            from circumrules.rendering.booklet import impose

            pdfs = [impose(pdf, self.booklet_on) for pdf in pdfs]
        return Printed([*map(File, self.pdf_names, pdfs), *self.files])


def stamp(result: AnyResult, content: Content) -> AnyResult:
    """Record on a fresh result the wound table and the referee's own content that it was rolled with."""
    return result.but(options=result.options.but(wounds=content.book.wounds_in_use), content=content.own)


def in_language(result: Result, content: Content, language: Language) -> Result:
    """Only tables are saved as text; any other result is the same in every language."""
    if result.kind != "tables":
        return result
    from circumrules.api.translating import translated

    return translated(cast("Tables", result), content, language)


def print_result(
    result: Result, edition: Edition, formats: Collection[str], *, booklet_on: Paper | None = None
) -> Printed:
    return draft(result, edition, formats, booklet_on=booklet_on).finish()


def draft(
    result: Result, edition: Edition, formats: Collection[str], *, booklet_on: Paper | None = None
) -> Draft:
    documents = documents_of(result, edition) if set(formats) - {"json"} else []
    if "csv" in formats and not any(document.csv for document in documents):
        raise RequestError(f"Only a roster can be written as CSV, not a {result.kind} result.")
    made = Draft(booklet_on)
    for document in documents:
        name = "-".join(filter(None, (stem(result), document.part))) + language_mark(edition.language)
        if "pdf" in formats or "html" in formats:
            html = to_html(document, edition, result.seed)
        if "pdf" in formats:
            made.press.submit(html, forms=document.forms)
            made.pdf_names.append(f"{name}{_layout(edition, booklet_on)}.pdf")
        if "html" in formats:
            made.files.append(File(f"{name}{_layout(edition, None)}.html", with_fonts(html).encode()))
        made.files += _as_text(document, name, edition, result.seed, formats)
    if "json" in formats:
        made.files.append(save_file(result))
    return made


def _as_text(
    document: Document, name: str, edition: Edition, seed: str, formats: Collection[str]
) -> Iterator[File]:
    if "md" in formats:
        yield File(f"{name}.md", to_markdown(document, edition, seed).encode())
    if "csv" in formats and document.csv:
        yield File(f"{name}.csv", document.csv())


def _layout(edition: Edition, booklet_on: Paper | None) -> str:
    """What a name gains so that versions do not overwrite one another."""
    paper = booklet_on or edition.paper
    parts = (paper != "a4" and paper, edition.duplex and "duplex", booklet_on and "booklet")
    return "".join(f".{part}" for part in parts if part)
