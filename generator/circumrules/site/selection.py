"""Which pages, and which parts of ours, a group's settings leave in its edition."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache
from html import unescape
from pathlib import PurePosixPath
from typing import NamedTuple

from markupsafe import Markup

from circumrules.bundled import CONTENT, DEFAULT_LANGUAGE
from circumrules.errors import Problem, suggestion
from circumrules.loading.content import Content
from circumrules.loading.project.settings import Project, Settings
from circumrules.loading.project.toml_file import read_settings_file
from circumrules.site.front_matter import split_front_matter
from circumrules.site.navigation import HOME
from circumrules.site.outline import anchors_in, is_internal, slug
from circumrules.site.parsed_page import ParsedPage, Ruling
from circumrules.site.sources import find_sources

CHANGES = "our-changes"
# The frame of every page links to these.
_ALWAYS_SHOWN = (HOME, "credits")
_SECTION_START = re.compile(r'(?=<div class="heading level-2)')
_LINK = r'<a href="(?P<page>[^"#]+)\.html[^"]*"[^<>]*>(?P<text>(?:(?!</a>).)*)</a>'
_ANY_LINK = re.compile(_LINK, re.DOTALL)
# A shortcut or a term of the glossary is nothing without its page.
_MERE_POINTERS = (
    re.compile(rf"<li>{_LINK}</li>"),
    re.compile(rf"<dt[^<>]*>{_LINK}</dt>\s*<dd>.*?</dd>", re.DOTALL),
)


class Selection(NamedTuple):
    """One language's pages. Each of the `additions` becomes part of another page."""

    shown: Sequence[ParsedPage]
    hidden: Sequence[ParsedPage] = ()
    additions: Sequence[ParsedPage] = ()

    @property
    def replacements(self) -> list[ParsedPage]:
        return [page for page in self.shown if page.prose.source.project and is_ours(page.name)]

    def with_all_rulings(self) -> list[ParsedPage]:
        """The pages that are shown, each with the rulings that were added to it."""
        added: dict[str, tuple[Ruling, ...]] = {}
        for addition in self.additions:
            name = addition.prose.target[0]
            added[name] = added.get(name, ()) + addition.rulings
        return [replace(page, rulings=page.rulings + added.get(page.name, ())) for page in self.shown]


def select(pages: Collection[ParsedPage], content: Content) -> Selection:
    settings = content.settings
    hidden = [page for page in pages if _is_hidden(page, settings)]
    rest = [page for page in pages if not _is_hidden(page, settings)]
    additions = [page for page in rest if page.prose.front.adds_to]
    chosen = Selection([page for page in rest if not page.prose.front.adds_to], hidden, additions)
    if content.own or hidden or additions or chosen.replacements or settings.wounds != Settings().wounds:
        return chosen
    return Selection([page for page in chosen.shown if page.name != CHANGES])


@cache
def our_pages() -> frozenset[str]:
    return frozenset(path.stem for path in (CONTENT / DEFAULT_LANGUAGE / "pages").glob("*.md"))


def is_ours(name: str) -> bool:
    return name in our_pages()


def hides(settings: Settings, name: str) -> bool:
    """Whether the settings leave out our page of this name."""
    is_kept_from_players = settings.players_only and _our_sections()[name] == "referee"
    return is_kept_from_players or (name,) in map(_steps, settings.hide_pages)


def selection_problems(pages: Collection[ParsedPage], project: Project) -> Iterator[Problem]:
    additions = {page.name: page.prose for page in pages if page.prose.front.adds_to}
    for name, prose in additions.items():
        if is_ours(name):
            cause = f"its name would replace our {name}.md. To add to a page, give this file another name."
            yield prose.source.problem("adds_to", cause)
        elif prose.target[0] in additions or not is_internal(prose.front.adds_to) or not prose.target[0]:
            yield prose.source.problem("adds_to", '"adds_to" must name a page, such as combat.md#morale.')
    # A mistyped name would publish what the referee meant to keep back.
    for written in project.settings.hide_pages:
        found = [page.name for page in pages if _is_named(page, written)]
        if not found and not is_ours(written):
            nearest = suggestion(written, (page.name for page in pages))
            cause = f'"hide_pages" names "{written}", but there is no such page or folder.{nearest}'
        elif any(name in _ALWAYS_SHOWN for name in found):
            cause = f'"{written}" cannot be hidden, since every page links to it. You can replace it.'
        else:
            continue
        yield read_settings_file(project.root).problem(("hide_pages",), cause)


def trimmed(page: ParsedPage, settings: Settings) -> ParsedPage:
    """One of our pages, without the wound table that the group does not use, or a kit that it hides."""
    if page.prose.source.project:
        return page
    unwanted = ["list solo-kit"] if hides(settings, "solo") else []
    if settings.has_chosen_wounds:
        unwanted += [f"table wounds-{each}" for each in ("revised", "original") if each != settings.wounds]
    sections = _SECTION_START.split(page.html)
    gone: set[str] = set()
    for at, section in enumerate(sections):
        if any(f"<p>::{embed}</p>" in section for embed in unwanted):
            # The anchors stay, so that a link to the section still leads to its place.
            gone |= (anchors := anchors_in(section))
            sections[at] = "".join(f'<span id="{anchor}"></span>' for anchor in sorted(anchors))
    rulings = tuple(each for each in page.rulings if each.address.partition("#")[2] not in gone)
    return replace(page, html="".join(sections), rulings=rulings) if gone else page


def without_links_to(names: Collection[str], html: str, *, is_built_in: bool) -> Markup:
    """A link to one of these pages becomes plain text."""

    def leads_there(link: re.Match[str]) -> bool:
        return unescape(link["page"]) in names

    html = str(html)
    for pointer in _MERE_POINTERS if is_built_in else ():
        html = pointer.sub(lambda link: "" if leads_there(link) else link[0], html)
    return Markup(_ANY_LINK.sub(lambda link: link["text"] if leads_there(link) else link[0], html))


def _is_hidden(page: ParsedPage, settings: Settings) -> bool:
    if page.name in _ALWAYS_SHOWN or not (settings.players_only or settings.hide_pages):
        return False
    front = page.prose.front
    # A page that replaces one of the referee's is the referee's too, unless it says otherwise.
    section = front.section if "section" in front.model_fields_set else _our_sections().get(page.name)
    is_named = any(_is_named(page, written) for written in settings.hide_pages)
    return is_named or (settings.players_only and section == "referee")


def _is_named(page: ParsedPage, written: str) -> bool:
    """By its address, or by its file or a folder above that, from the folder of pages."""
    steps, file = _steps(written), _steps(page.prose.source.file.partition("pages/")[2])
    return bool(steps) and ("/".join(steps) == page.name or file[: len(steps)] == steps)


def _steps(path: str) -> tuple[str, ...]:
    bare = re.sub(r"(?i)\.(md|markdown|html)$", "", path.replace("\\", "/").strip("/ "))
    return tuple(map(slug, PurePosixPath(bare).parts))


@cache
def _our_sections() -> dict[str, str]:
    sources = find_sources(DEFAULT_LANGUAGE, None, [])
    return {name: split_front_matter(source, [])[0].section for name, source in sources.items()}
