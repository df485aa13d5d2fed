"""A page's Markdown as clean HTML, with the rules' figures filled in. Nothing in a page is ever run."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import PurePosixPath
from urllib.parse import unquote

from markdown import Markdown
from markdown.extensions import def_list, fenced_code, sane_lists, tables
from markdown.preprocessors import Preprocessor

from circumrules.errors import Problem, collecting
from circumrules.files import not_a_device
from circumrules.language.phrase import BLANK, BlankError, fill
from circumrules.loading.content import load_content
from circumrules.rules.rulebook import Rulebook
from circumrules.site.changed_figures import with_changes_marked
from circumrules.site.cleaning import clean_html
from circumrules.site.front_matter import FrontMatter, split_front_matter
from circumrules.site.images import Image, is_image, read_image
from circumrules.site.outline import is_internal, slug
from circumrules.site.sources import PageSource

_EMBED_LINE = re.compile(r"::[a-z]")


@dataclass
class Prose:
    """A page as clean HTML. `links` maps each address to its written form; `images` are keyed by that."""

    source: PageSource
    front: FrontMatter = field(default_factory=FrontMatter)
    html: str = ""
    links: dict[str, str] = field(default_factory=dict)
    images: dict[str, Image] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    # The page and anchor that `adds_to` names.
    target: tuple[str, str] = ("", "")


def read_prose(source: PageSource, book: Rulebook) -> Prose:
    prose = Prose(source)
    prose.front, markdown = split_front_matter(source, prose.problems)
    if adds_to := prose.front.adds_to:
        path, mark, anchor = adds_to.partition("#")
        written = adds_to if PurePosixPath(path).suffix else f"{path}.md{mark}{anchor}"
        address = _link(written, prose)
        prose.links[address] = adds_to
        prose.target = address.partition("#")[0].removesuffix(".html"), address.partition("#")[2]
    markdown = BLANK.sub(lambda blank: _figure(blank, prose, book), with_changes_marked(markdown, book))
    try:
        html = _converter().reset().convert(markdown)
    except RecursionError:
        _converter.cache_clear()
        prose.problems.append(Problem(source.file, None, "its lists or quotations are nested too deeply."))
        return prose
    prose.html = clean_html(html, lambda to: _link(to, prose), lambda to: _image(to, prose))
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


def _link(written: str, prose: Prose) -> str:
    if not is_internal(written):
        return written
    path, mark, anchor = unquote(written).partition("#")
    if is_image(path):
        return _image(written, prose) or ""
    target = PurePosixPath(path)
    address = (
        (f"{not_a_device(slug(target.stem))}.html" if target.suffix.lower() == ".md" else path)
        + mark
        + anchor
    )
    prose.links[address] = written
    return address


def _image(written: str, prose: Prose) -> str | None:
    with collecting(prose.problems):
        prose.images[written] = read_image(prose.source, written)
        return f"../{prose.images[written].path}"
    return None


class _EmbedsApart(Preprocessor):
    """An embed is a paragraph of its own, even where the writer left no blank line."""

    def run(self, lines: list[str]) -> list[str]:
        return [part for line in lines for part in (["", line, ""] if _EMBED_LINE.match(line) else [line])]


@cache
def _converter() -> Markdown:
    # Giving extensions as objects spares Markdown a slow search of the installed packages.
    converter = Markdown(
        extensions=[
            tables.TableExtension(use_align_attribute=True),
            def_list.DefListExtension(),
            fenced_code.FencedCodeExtension(),
            sane_lists.SaneListExtension(),
        ]
    )
    converter.preprocessors.register(_EmbedsApart(converter), "embeds", 10)
    return converter
