"""The Rulebook and its wording: built-in content, with a referee's own merged over it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import ValidationError

from circumrules.errors import InputError
from circumrules.language.wording import Wording
from circumrules.loading import built_in
from circumrules.loading.layers import Layer, Tree, locate, merge, stack
from circumrules.loading.project import Project, Settings, open_project
from circumrules.loading.validation import faults
from circumrules.rules.record import LANGUAGES, Language
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.wounds import WoundTableId

if TYPE_CHECKING:
    from circumrules.rules.tables import Table


@dataclass(frozen=True)
class Content:
    """`own` is what a project changed, under `rules`, `en` and `ru`; a save carries it."""

    book: Rulebook
    own: Tree = field(default_factory=dict)
    project: Project | None = None
    tables: Mapping[str, "Table"] = field(default_factory=dict)

    @property
    def settings(self) -> Settings:
        return self.project.settings if self.project else Settings()

    def wording(self, language: Language) -> Wording:
        return _wording(language, self.own, self.book)

    def with_wounds(self, table: WoundTableId) -> "Content":
        return replace(self, book=self.book.but(wounds_in_use=table))


def load_content(project: Path | None = None) -> Content:
    """The built-in content, or that of the project in a folder."""
    if project is None:
        return _built_in()
    found = open_project(project)
    return replace(_built_in(), project=found).with_wounds(found.settings.wounds)


def content_with(own: Tree, layers: Sequence[Layer]) -> Content:
    """Merge `own` over the built-in content. Errors are blamed on the `layers` of rules that it came from."""
    rules = merge(stack(built_in.rule_layers()), own.get("rules", {}))
    fields = {**rules, "phrases": _wording("en", own, None)}
    try:
        book = Rulebook.model_validate(fields)
        if own:
            # Ids can be checked only against a whole Rulebook. The tests check the built-in ones.
            Rulebook.model_validate(fields, context=book)
    except ValidationError as error:
        layers = (*built_in.rule_layers(), *layers)
        raise InputError(*(locate(layers, *fault) for fault in faults(error, Rulebook, rules))) from None
    return Content(book, own)


@cache
def _built_in() -> Content:
    return content_with({}, ())


def _wording(language: Language, own: Tree, book: Rulebook | None) -> Wording:
    return Wording(language, cache(partial(_section, language, own)), book)


def _section(language: Language, own: Tree, name: str) -> Tree:
    """A referee's wording in one language is enough: it fills the gaps in the other."""
    section = built_in.wording_section(language, name)
    if not own:
        return section
    other = next(other for other in LANGUAGES if other != language)
    borrowed = merge({}, own.get(other, {}).get(name, {}))
    merged: Tree = merge(merge(borrowed, section), own.get(language, {}).get(name, {}))
    return merged
