"""How a result is to be printed, and the documents that it makes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from circumrules.bundled import DEFAULT_LANGUAGE
from circumrules.language.wording import Wording
from circumrules.loading.content import Content
from circumrules.loading.project.settings import Paper
from circumrules.rules.record import Language
from circumrules.rules.rulebook import Rulebook

# The width and height left for text on an upright page, in millimetres. templates/print.css sets the margins.
TEXT_AREA: dict[Paper, tuple[float, float]] = {"a4": (186, 268), "letter": (186, 250.4), "a5": (128, 184)}


@dataclass(frozen=True)
class Edition:
    """The content, language and paper to print with. `duplex` starts each handout on a new leaf."""

    content: Content
    language: Language = DEFAULT_LANGUAGE
    paper: Paper = "a4"
    duplex: bool = False

    @property
    def book(self) -> Rulebook:
        return self.content.book

    @cached_property
    def words(self) -> Wording:
        return self.content.wording(self.language)

    @property
    def text_area(self) -> tuple[float, float]:
        return TEXT_AREA[self.paper]


@dataclass(frozen=True)
class Document:
    """One file of a result. `part`, if any, ends its name, as in `packet-42-referee`.

    Markdown comes from the `markdown` template if there is one, and otherwise from the HTML.
    With `forms`, the PDF's `<input>` and `<textarea>` can be filled in on screen.
    """

    part: str
    title: str
    template: str
    context: Mapping[str, object] = field(default_factory=dict)
    markdown: str | None = None
    csv: Callable[[], bytes] | None = None
    forms: bool = False
    for_players: bool = False
