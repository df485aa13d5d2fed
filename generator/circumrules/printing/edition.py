"""How a result is to be printed, and the documents that it makes."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property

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


class LateContext(Mapping[str, object]):
    """A context that is made when it is first read, so that other documents need not wait for it."""

    def __init__(self, make: Callable[[], Mapping[str, object]]) -> None:
        self._made = cache(make)

    def __getitem__(self, name: str) -> object:
        return self._made()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._made())

    def __len__(self) -> int:
        return len(self._made())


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
