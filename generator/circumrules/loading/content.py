"""The Rulebook and its wording: built-in content, with a referee's own merged over it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import chain, islice
from pathlib import Path

from pydantic import ValidationError

from circumrules.bundled import DEFAULT_LANGUAGE, LANGUAGES
from circumrules.errors import InputError, Problem
from circumrules.language.wording import Wording
from circumrules.loading import built_in
from circumrules.loading.layers import Tree, locate, stack
from circumrules.loading.project.settings import Project, Settings, read_project
from circumrules.loading.project.toml_file import SETTINGS_FILE
from circumrules.loading.project.wording import wording_section
from circumrules.loading.releases import FIRST_RELEASE, id_today, listed_releases
from circumrules.loading.validation import MOST_FAULTS, Fault, faults
from circumrules.rules.record import Language
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.wounds import WoundTableId


@dataclass(frozen=True)
class Content:
    """`own` is what a project changed, under `rules` and each language; a save carries it."""

    book: Rulebook
    own: Tree = field(default_factory=dict)
    project: Project | None = None
    warnings: tuple[Problem, ...] = ()

    @property
    def settings(self) -> Settings:
        return self.project.settings if self.project else _default_settings()

    def wording(self, language: Language) -> Wording:
        return _wording(language, self.own, self.book)

    def with_wounds(self, table: WoundTableId) -> "Content":
        return replace(self, book=self.book.but(wounds_in_use=table))


def load_content(project: Path | None = None) -> Content:
    """The built-in content, or that of the project in a folder."""
    if project is None:
        return _built_in()
    content, problems = read_content(project)
    if problems:
        raise InputError(*problems)
    return content


def read_content(root: Path) -> tuple[Content, list[Problem]]:
    """Every problem of a project's settings, rules and wording, and as much of it as can be used."""
    from circumrules.loading.project.yaml_files import read_own_files

    problems: list[Problem] = []
    project = read_project(root, problems)
    own = read_own_files(root, problems)
    if (kept := project.settings.potions_and_scrolls_are_magic_items) is not None:
        own.put(("rules", "treasure", "potions_and_scrolls_are_magic_items"), kept, SETTINGS_FILE, 1)
    content, found, retired = updated_content(own.tree, FIRST_RELEASE, saved=False)
    content = replace(content, project=project, warnings=tuple(own.blame(*each) for each in retired))
    problems += [own.blame(*fault) for fault in found]
    return content.with_wounds(project.settings.wounds), in_order(problems)


def updated_content(own: Tree, release: str, *, saved: bool) -> tuple[Content, list[Fault], list[Fault]]:
    """Merge content written for an earlier release. Gives the result, its faults and its retired keys."""
    from circumrules.loading.project import updating
    from circumrules.loading.project.data_check import shape_fault

    retired: list[Fault] = []
    if not own or release not in listed_releases() or shape_fault(own):
        return *content_with(own, saved=saved), retired
    own = updating.with_todays_keys(own, release, retired)
    entries = list(updating.id_clashes(own, release))
    content, found = content_with(updating.without_inheriting(own, entries, release), saved=saved)
    # A project may be newer than our entry, and mean only to change it.
    whole = [entry for entry in entries if saved or updating.is_complete(entry, own, found)]
    if whole != entries:
        content, found = content_with(updating.without_inheriting(own, whole, release), saved=saved)
    return content, found, retired


def content_with(own: Tree, *, saved: bool = True) -> tuple[Content, list[Fault]]:
    """Merge `own`, which is not trusted, over the built-in content. If it has faults, it is left out."""
    if not own:
        return _built_in(), []
    from circumrules.loading.project.data_check import shape_fault, value_faults
    from circumrules.loading.project.later_rules import without_later_conflicts
    from circumrules.loading.project.rules import checked_rules, merged_rules
    from circumrules.loading.project.wording_check import wording_faults

    if misshapen := shape_fault(own):
        return _built_in(), [misshapen]
    ours, theirs = stack(built_in.rule_layers()), own.get("rules", {})
    rules, words = merged_rules(ours, own), [_wording(language, own, None) for language in LANGUAGES]
    book, in_rules = checked_rules(ours, theirs, rules, words[0])
    if book is None:
        rules = without_later_conflicts(rules, ours, theirs, words[0], saved=saved)
        book, in_rules = checked_rules(ours, theirs, rules, words[0])
    found = chain(
        value_faults(own),
        (Fault(("rules", *path), cause) for path, cause in in_rules),
        wording_faults(own, rules, book or _built_in().book, words),
    )
    if (first := list(dict.fromkeys(islice(found, MOST_FAULTS)))) or book is None:
        return _built_in(), first
    return Content(book.but(unchanged=_built_in().book), own), []


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """Each once, by file and line, with the settings first."""
    unique = dict.fromkeys(problems)
    return sorted(unique, key=lambda each: (each.file != SETTINGS_FILE, each.file, each.line or 0))


def forget_built_in() -> None:
    """Have the built-in content read again, as it must be when a preview sees it edited."""
    built_in.RULES.clear()
    built_in.WORDING.clear()
    built_in.section_names.cache_clear()
    _built_in.cache_clear()


_default_settings = cache(Settings)


@cache
def _built_in() -> Content:
    """Its ids are not checked here, to save time; the tests check them."""
    rules = stack(built_in.rule_layers())
    try:
        words = _wording(DEFAULT_LANGUAGE, {}, None)
        return Content(Rulebook.model_validate({**rules, "phrases": words, "id_today": id_today}))
    except ValidationError as error:
        layers = built_in.read_rules(with_lines=True)
        raise InputError(*(locate(layers, *fault) for fault in faults(error, Rulebook, rules))) from None


def _wording(language: Language, own: Tree, book: Rulebook | None) -> Wording:
    return Wording(language, cache(partial(wording_section, language, own)), book)
