"""Checking and redirecting the links between pages. A broken one fails the build."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from circumrules.errors import Problem, suggestion
from circumrules.site.outline import letters_of, readdress
from circumrules.site.pages import Page
from circumrules.site.selection import is_ours
from circumrules.site.targets import is_note_link

Translations = Collection[Mapping[str, Page]]

# GitHub calls the second heading of one name "name-1".
_REPEAT = re.compile(r"(.+)-(\d{1,3})")


def twin_anchors(page: Page, twin: Page | None) -> dict[str, str]:
    """A page's anchors to those of its translation, if the two have the same headings."""
    if twin is None or len(page.outline.headings) != len(twin.outline.headings):
        return {}
    return {
        ours.anchor: theirs.anchor
        for ours, theirs in zip(page.outline.headings, twin.outline.headings, strict=True)
    }


def differing_anchors(page: Page, twin: Page | None) -> str:
    """As JSON, each title's anchor that the translation lacks, with the one that it has instead, or null."""
    if twin is None:
        return "{}"
    ours, theirs = (
        [each for each in one.outline.passages if each.anchor and each.anchor not in other.outline.anchors]
        for one, other in ((page, twin), (twin, page))
    )
    pairs: dict[str, str | None] = dict.fromkeys(each.anchor for each in ours)
    # Titles are paired by their order, but terms follow each language's alphabet.
    if [each.kind for each in ours] == [each.kind for each in theirs]:
        pairs |= {a.anchor: b.anchor for a, b in zip(ours, theirs, strict=True) if a.kind != "dt"}
    pairs |= {a: b for a, b in twin_anchors(page, twin).items() if a not in twin.outline.anchors}
    return json.dumps(pairs, ensure_ascii=False, separators=(",", ":"))


def translated_anchor(anchor: str, page: Page, translations: Translations) -> str | None:
    """The page's anchor for one that may have been written for another language."""
    if (found := _anchor_in(page, anchor)) is not None:
        return found
    name = page.parsed.name
    for other in (each[name] for each in translations if name in each):
        if twin := twin_anchors(other, page).get(_anchor_in(other, anchor) or ""):
            return twin
    return None


def _anchor_in(page: Page, written: str) -> str | None:
    """GitHub, Obsidian and we each make a heading's anchor differently, but from the same letters.

    An empty anchor is the top of the page.
    """
    if written in page.outline.anchors:
        return written
    written, known = written.removeprefix("user-content-"), page.anchors_by_letters
    title = letters_of(page.parsed.heading)
    if (repeat := _REPEAT.fullmatch(written)) and (first := known.get(letters_of(repeat[1]))):
        # GitHub counts the title among the headings, and we do not.
        number = int(repeat[2]) + (letters_of(repeat[1]) != title)
        if (later := f"{first}--{number}" if number > 1 else first) in page.outline.anchors:
            return later
    at_top = letters_of(written) in (title, letters_of(page.parsed.title), "top", "readme")
    return known.get(letters_of(written), "" if at_top else None)


def with_checked_links(page: Page, pages: Mapping[str, Page], translations: Translations) -> Page:
    """`translations` are the pages of every language, for a link that was written for another.

    A link to a section that a project has taken away leads to the top of its page.
    """
    moved: dict[str, str] = {}
    for address in page.outline.addresses:
        path, _, anchor = address.partition("#")
        name = path.removesuffix(".html") if path else page.parsed.name
        if name in pages and anchor and anchor not in pages[name].outline.anchors:
            twin = translated_anchor(anchor, pages[name], translations)
            moved[address] = f"{path}#{twin}" if twin else f"{name}.html"
    body = readdress(page.body, lambda to: moved.get(to, to)) if moved else page.body
    problems, warnings = list(page.problems), list(page.parsed.prose.warnings)
    for written, problem in _broken_links(page, pages, translations):
        (warnings if is_note_link(written) else problems).append(problem)
    return replace(page, body=body, problems=tuple(problems), warnings=tuple(warnings))


def _broken_links(
    page: Page, pages: Mapping[str, Page], translations: Translations
) -> Iterator[tuple[str, Problem]]:
    source = page.parsed.prose.source
    for address, written in page.parsed.prose.links.items():
        path, _, anchor = address.partition("#")
        name = path.removesuffix(".html") if path else source.name
        # Some of our pages are in a site only if it has a generator, handouts or many pages.
        if name not in pages and path != name and is_ours(name):
            continue
        if name not in pages or path == name:
            nearest = suggestion(f"{name.removesuffix('.md')}.md", (f"{each}.md" for each in pages))
            yield written, source.problem(written, f'the link "{written}" leads to no page.{nearest}')
            continue
        versions = [each[name] for each in translations if name in each] if source.project else [pages[name]]
        if anchor and all(_anchor_in(version, anchor) is None for version in versions):
            nearest = suggestion(anchor, {each for version in versions for each in version.outline.anchors})
            cause = f'the link "{written}" leads to no section of {name}.md.{nearest}'
            yield written, source.problem(written, cause)
