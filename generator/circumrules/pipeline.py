"""The one path from options to files: load, roll, save, render.

It all happens in memory. Writing the files is the caller's last, separate step.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from circumrules.dice import Stream
from circumrules.errors import OutputError, RequestError
from circumrules.files import File, language_mark
from circumrules.kinds import KINDS, AnyResult, Kind
from circumrules.loading.content import Content, load_content
from circumrules.loading.project.settings import Paper, open_project
from circumrules.printing.edition import Document, Edition
from circumrules.printing.formats import to_html, to_markdown, with_fonts
from circumrules.printing.missing_glyphs import glyph_warnings, without_markup
from circumrules.printing.pango import PangoError
from circumrules.printing.pdf_queue import QueuedPdf, Spread, one_by_one, pdf_task
from circumrules.printing.play import playable
from circumrules.printing.tags import TAGGED
from circumrules.request import Request
from circumrules.result import Options, Result
from circumrules.saves.reading import content_of
from circumrules.saves.writing import save_file, stem


@dataclass
class Output:
    """The `files` that are ready, and the slow PDFs, which wait in a queue until `lay_out_pdfs` is called.

    Without Pango a browser prints them. If none can, `failure` says why.
    """

    files: list[File] = field(default_factory=list)
    pdfs: list[QueuedPdf] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    failure: OutputError | None = None

    def lay_out_pdfs(self, spread: Spread = one_by_one) -> "Output":
        return self.with_weasyprint(spread).or_with_a_browser()

    def with_weasyprint(self, spread: Spread = one_by_one) -> "Output":
        try:
            return self._with(spread(self.pdfs) if self.pdfs else ())
        except PangoError as error:
            return replace(self, failure=error)

    def or_with_a_browser(self) -> "Output":
        if not isinstance(self.failure, PangoError):
            return self
        from circumrules.printing.browser import with_a_browser

        try:
            return self._with(
                with_a_browser(lambda it: [pdf.printed_by(it) for pdf in self.pdfs], self.failure)
            )
        except OutputError as error:
            return replace(self, failure=error)

    def _with(self, pdfs: Iterable[File]) -> "Output":
        return Output([*pdfs, *self.files], warnings=self.warnings)


class Rendered(NamedTuple):
    """One document in every format asked for. `printed` is its PDF's HTML, less the bulky markup."""

    printed: str
    files: list[File]
    pdfs: list[QueuedPdf]


# Does each task, perhaps on another core, and gives the results in order.
Share = Callable[[Sequence[Callable[[], Rendered]]], Iterable[Rendered]]


def make(
    kind: Kind[AnyResult], seed: str, options: Options, request: Request, share: Share = one_by_one
) -> Output:
    """Roll something new, and give its save and its documents."""
    options, content = with_own_party(options, load(request), request)
    return render(roll(kind, seed, options, content), content, request, share=share)


def load(request: Request) -> Content:
    content = load_content(request.project)
    return content.with_wounds(request.wounds) if request.wounds else content


def with_own_party(options: Options, content: Content, request: Request) -> tuple[Options, Content]:
    """Read the files of a party or a roster, if there are any. A save among them may bring content."""
    if request.people_files:
        from circumrules.own_party.cast import bring_people

        return bring_people(options, content, request)
    if request.party_files is None:
        return options, content
    from circumrules.own_party.bringing import bring_party

    return bring_party(options, content, request)


def roll(kind: Kind[AnyResult], seed: str, options: Options, content: Content) -> AnyResult:
    assert kind.roll, f"a {kind.name} is not rolled"
    return attach_content(kind.roll(content.book, seed, options), content)


def attach_content(result: AnyResult, content: Content) -> AnyResult:
    """Record on a new result the wound table and the referee's own content that it was made with."""
    return result.but(options=result.options.but(wounds=content.book.wounds_in_use), content=content.own)


def reroll(result: AnyResult, part: str, seed: str | int | None = None) -> AnyResult:
    """Replace `party/2`, `people/7` or `room/5`. Each call gives something new; `seed` chooses what."""
    groups = KINDS[result.kind].reroll
    numbers = {name: found for name, parts in groups.items() if (found := parts.numbers(result))}
    name, number = _read_part(part, numbers, result.kind)
    part = f"{name}/{number}"
    stream = Stream(result.seed, "reroll", part, len(result.rerolled) if seed is None else f"seed {seed}")
    changed = groups[name].reroll(result, number, content_of(result).book, stream)
    assert isinstance(changed, type(result))
    return changed.but(rerolled=(*result.rerolled, part))


def _read_part(part: str, numbers: dict[str, list[int]], kind: str) -> tuple[str, int]:
    if not numbers:
        raise RequestError(f"This {kind} save has no parts to roll again.")
    name, _, number = part.strip().lower().partition("/")
    name = "room" if name == "rooms" else name
    if re.fullmatch("[0-9]{1,9}", number) and int(number) in numbers.get(name, ()):
        return name, int(number)
    spans = (_span(group, each) for group, each in numbers.items())
    raise RequestError(f'This {kind} save has no part "{part}"; it has {" and ".join(spans)}.')


def _span(group: str, numbers: list[int]) -> str:
    first, last = numbers[0], numbers[-1]
    if last - first >= len(numbers):
        return ", ".join(f"{group}/{number}" for number in numbers)
    return f"{group}/{first} to {group}/{last}" if last > first else f"only {group}/{first}"


def render_saved(result: Result, request: Request) -> Output:
    """A save has its own rules and wording, so a project gives only its settings and templates."""
    content = replace(content_of(result), project=open_project(request.project) if request.project else None)
    translate = KINDS[result.kind].translate
    if translate and request.language and "json" not in request.formats:
        result = translate(result, edition_for(request, content))
    return render(result, content, request)


def render(
    result: Result,
    content: Content,
    request: Request,
    documents: Sequence[Document] = (),
    share: Share = one_by_one,
) -> Output:
    """Each document in each format asked for, and then the save. The `documents` may be given ready."""
    kind, edition, formats = KINDS[result.kind], edition_for(request, content), request.formats
    if not documents and set(formats) - {"json"}:
        documents = list(kind.documents(result, edition))
    if "csv" in formats and not any(document.csv for document in documents):
        raise RequestError(f"Only a roster can be written as CSV, not a {result.kind} result.")
    output = Output(warnings=list(kind.warnings(result, edition)) if kind.warnings else [])
    output.warnings += map(str, content.warnings)
    printed = []
    for each in share([partial(_render_one, document, result, edition, request) for document in documents]):
        output.files += each.files
        output.pdfs += each.pdfs
        printed.append(each.printed)
    output.warnings += glyph_warnings(printed)
    if "json" in formats:
        output.files.append(save_file(result))
    return output


def _render_one(document: Document, result: Result, edition: Edition, request: Request) -> Rendered:
    formats, settings = request.formats, edition.content.settings
    name = "-".join(filter(None, (stem(result), document.part))) + language_mark(edition.language)
    html = to_html(document, edition, result.seed) if {"pdf", "html"} & set(formats) else ""
    files, pdfs = [], []
    if "pdf" in formats:
        # The paper that a booklet's A5 pages are laid on.
        sheet: Paper | None = None
        if request.booklet:
            sheet = "letter" if (request.paper or settings.paper) == "letter" else "a4"
        # A booklet's pages are placed on its sheets as pictures, and would lose their tags.
        mark = TAGGED if (request.tagged or settings.tagged) and not request.booklet else ""
        pdfs.append(pdf_task(f"{name}{_layout_mark(edition, sheet)}.pdf", mark + html, document.forms, sheet))
    if "html" in formats:
        files.append(File(f"{name}{_layout_mark(edition)}.html", with_fonts(playable(html, result, edition))))
    if "md" in formats:
        files.append(File(f"{name}.md", to_markdown(document, edition, result.seed).encode()))
    if "csv" in formats and document.csv:
        files.append(File(f"{name}.csv", document.csv()))
    return Rendered(without_markup(html) if pdfs else "", files, pdfs)


def edition_for(request: Request, content: Content) -> Edition:
    paper = "a5" if request.booklet else request.paper or content.settings.paper
    return Edition(content, request.language or content.settings.language, paper, request.duplex)


def _layout_mark(edition: Edition, booklet_on: Paper | None = None) -> str:
    """What a file's name gains, so that its other layouts do not overwrite it."""
    paper = booklet_on or edition.paper
    parts = (paper != "a4" and paper, edition.duplex and "duplex", booklet_on and "booklet")
    return "".join(f".{part}" for part in parts if part)
