"""A page's clean HTML with its title, anchors and marks of origin, waiting for its embeds."""

import re
from dataclasses import dataclass
from typing import NamedTuple, cast, get_args

from markupsafe import Markup, escape

from circumrules.bundled import LANGUAGES
from circumrules.language.conventions import conventions
from circumrules.language.phrase import capitalise
from circumrules.language.wording import Wording
from circumrules.rules.record import Origin
from circumrules.site.outline import plain, readdress, slug
from circumrules.site.prose import Prose

_MARK = re.compile(rf"\[({'|'.join(get_args(Origin))})\]")
_TAGS_OR_ANCHORS = r'(?:\s|</?(?:p|div)>|<span class="tag">[^<]*</span>|<(?:a|div) id="[^"]*">|</a>)*'
_TITLE = re.compile(rf'\A({_TAGS_OR_ANCHORS})<h1(?: id="([^"]*)")?>(.*?)</h1>', re.DOTALL)
_HEADING = re.compile(r'<h([1-6])(?: id="([^"]*)")?>(.*?)</h\1>', re.DOTALL)
_TASK = re.compile(r'<span class="task( done)?"></span>')
_CALLOUT_TITLE = re.compile(r'(?<= class="callout-title">)[A-Z][a-z]+(?=</(?:p|summary)>)')
_TERM = re.compile(r"<dt>(.*?)</dt>", re.DOTALL)
_NOTE = re.compile(rf"<p>{_MARK.pattern}\s*(?:<strong>(.*?)</strong>)?(.*?)</p>", re.DOTALL)
# A dash never starts a line, and a unit stays with its number.
_UNITS = "|".join(re.escape(unit) for language in LANGUAGES for unit in conventions(language).units)
_DASH_OR_UNIT = re.compile(rf"\s(?=— )|(?<=\d)\s(?=(?:{_UNITS})\b)")
_MARK_OR_CODE = re.compile(rf"<code>.*?</code>|<[^>]*>|{_MARK.pattern}", re.DOTALL)


class Ruling(NamedTuple):
    address: str
    title: str
    text: Markup


@dataclass(frozen=True, eq=False)
class ParsedPage:
    prose: Prose
    title: str
    origin: Origin | None
    html: str
    rulings: tuple[Ruling, ...]
    # Its opening heading, which the front matter's title outranks.
    heading: str = ""

    @property
    def name(self) -> str:
        return self.prose.source.name

    @property
    def address(self) -> str:
        return f"{self.name}.html"


def parse_page(prose: Prose, words: Wording) -> ParsedPage:
    """Take a page's title and rulings, and add its anchors and marks of origin."""
    heading = _TITLE.match(prose.html)
    title, origin = _without_mark(heading[3] if heading else "")
    html = prose.html
    if heading:
        anchors = [heading[2]] if heading[2] else re.findall(r' id="([^"]*)"', heading[3])
        html = "".join(f'<span id="{each}"></span>' for each in anchors) + heading[1] + html[heading.end() :]
    notes = _NOTE.findall(html)
    rulings = tuple(_ruling(prose.source.name, lead, text) for mark, lead, text in notes if mark == "ruling")
    html = _HEADING.sub(lambda found: _heading(found, words), html)
    html = _TERM.sub(lambda found: f'<dt id="{_anchor(found[1])}">{found[1]}</dt>', html)
    html = _NOTE.sub(lambda found: _note(found, words), html)
    html = _MARK_OR_CODE.sub(lambda found: badge(found[1], words) if found[1] else found[0], html)
    html = _DASH_OR_UNIT.sub("\xa0", html)
    html = html.replace("<table", '<div class="scrolls"><table').replace("</table>", "</table></div>")
    html = _TASK.sub(lambda found: _task_box(bool(found[1]), words), html)
    html = _CALLOUT_TITLE.sub(lambda found: _callout_title(found[0], words), html)
    file = prose.source.steps[-2 if prose.source.is_folder_page else -1]
    origin = origin or ("project" if prose.source.project else None)
    shown = prose.front.title or plain(title) or title_of_file(file)
    return ParsedPage(prose, shown, origin, html, rulings, plain(title))


def title_of_file(name: str) -> str:
    """A file's or a folder's name. Hyphens stand for spaces only where it has none, and not in a date."""
    spaced = name if " " in name else re.sub(r"_+|(?<!\d)-+|-+(?!\d)", " ", name)
    return capitalise(spaced.strip() or name)


def _task_box(is_done: bool, words: Wording) -> str:
    label = escape(words.say("site.tasks.done" if is_done else "site.tasks.open"))
    return f'<input class="task" type="checkbox" disabled{" checked" * is_done} aria-label="{label}">'


def _callout_title(title: str, words: Wording) -> str:
    return escape(words.say_if_any(f"site.callouts.{title.lower()}") or title)


def _without_mark(html: str) -> tuple[str, Origin | None]:
    mark = _MARK.search(html)
    return _MARK.sub("", html).strip(), cast(Origin, mark[1]) if mark else None


def _anchor(html: str) -> str:
    return slug(plain(_MARK.sub("", html))) or "section"


def badge(origin: str, words: Wording) -> str:
    return f'<span class="origin {origin}">{escape(words.say(f"common.origins.{origin}"))}</span>'


def _heading(found: re.Match[str], words: Wording) -> str:
    """A heading with its anchor and badge. It is never an `h1`: that is kept for the page's title."""
    level, (title, origin) = max(2, int(found[1])), _without_mark(found[3])
    heading = f'<h{level} id="{found[2] or _anchor(title)}">{title}</h{level}>'
    return f'<div class="heading level-{level}">{heading}{badge(origin, words) if origin else ""}</div>'


def _note(found: re.Match[str], words: Wording) -> str:
    origin, lead, text = found.groups()
    title = f'<b id="{_anchor(lead)}">{lead}</b>' if lead else ""
    return f'<p class="note {origin}">{badge(origin, words)} {title}{text}</p>'


def _ruling(page: str, lead: str, text: str) -> Ruling:
    address = f"{page}.html"
    moved = readdress(text, lambda to: address + to if to.startswith("#") else to)
    return Ruling(f"{address}#{_anchor(lead)}" if lead else address, plain(lead), moved)
