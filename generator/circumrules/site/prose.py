"""A page's Markdown as clean HTML, with the rules' figures filled in. Nothing in a page is ever run."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from circumrules.errors import Problem
from circumrules.language.phrase import BLANK, BlankError, fill
from circumrules.loading.content import load_content
from circumrules.rules.rulebook import Rulebook
from circumrules.site.attachments import Attachment
from circumrules.site.changed_figures import with_changes_marked
from circumrules.site.cleaning import clean_html
from circumrules.site.directory import Directory
from circumrules.site.front_matter import FrontMatter, split_front_matter
from circumrules.site.markup.comments import without_comments
from circumrules.site.sources import PageSource
from circumrules.site.targets import Targets


@dataclass(eq=False)
class Prose:
    """A page as clean HTML. `links` maps each address to its written form; `images` has its PDFs too."""

    source: PageSource
    front: FrontMatter = field(default_factory=FrontMatter)
    html: str = ""
    links: dict[str, str] = field(default_factory=dict)
    images: dict[str, Attachment] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    # The page and anchor that `adds_to` names.
    target: tuple[str, str] = ("", "")


def read_prose(source: PageSource, book: Rulebook, directory: Directory | None = None) -> Prose:
    # A build's main process leaves the Markdown to a helper, and need not load its libraries.
    from circumrules.site.markup.converter import markdown_to_html

    prose = Prose(source)
    prose.front, with_comments = split_front_matter(source, prose.problems, prose.warnings)
    markdown, unclosed = without_comments(with_comments)
    if unclosed:
        line = source.text.count("\n") - with_comments.count("\n") + unclosed.line
        cause = f'this comment has no "{unclosed.end}" to end it, so the rest of the page is left out.'
        prose.warnings.append(Problem(source.file, line, cause))
    markdown = BLANK.sub(lambda blank: _figure(blank, prose, book), with_changes_marked(markdown, book))
    try:
        html = markdown_to_html(markdown)
    except RecursionError:
        prose.problems.append(Problem(source.file, None, "its lists or quotations are nested too deeply."))
        return prose
    targets = Targets(source, directory or Directory(source.project), prose.problems, prose.warnings)
    prose.html = clean_html(html, targets.link, targets.image)
    if adds_to := prose.front.adds_to:
        path, mark, anchor = adds_to.partition("#")
        # From the top, so that a namesake in the page's own folder does not stand in for one of ours.
        address = targets.link(f"/{path if PurePosixPath(path).suffix else path + '.md'}{mark}{anchor}") or ""
        targets.links[address] = adds_to
        prose.target = address.partition("#")[0].removesuffix(".html"), address.partition("#")[2]
    prose.links, prose.images = targets.links, targets.attachments
    return prose


def _figure(blank: re.Match[str], prose: Prose, book: Rulebook) -> str:
    """Fill a blank that starts with `rules.`. Any other braces are the writer's own text."""
    if not (blank["path"] or "").startswith("rules."):
        return blank[0]
    # One of our pages may quote a class or a monster that a project has taken away.
    for rules in (book,) if prose.source.project else (book, load_content().book):
        with suppress(BlankError):
            return fill(blank[0], {"rules": rules}, prose.source.language)
    cause = f"nothing fills {blank[0]}. Follow the keys in content/rules, as in {{rules.abilities.dice}}."
    prose.problems.append(prose.source.problem(blank[0], cause))
    return ""
