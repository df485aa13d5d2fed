"""A page that a project's templates had a hand in: it may not run script or load from elsewhere.

What is plainly script or a foreign address is refused, with its line. Browsers forgive more ways of writing
a thing than any check can list, so the page is also given a Content Security Policy ahead of all its markup.
"""

import re
from base64 import b64encode
from collections.abc import Iterator, Mapping
from functools import cache
from hashlib import sha256
from html.parser import HTMLParser

from circumrules.bundled import TEMPLATES
from circumrules.errors import InputError, Problem
from circumrules.printing.stylesheets import loaded_by

# A policy does not stop a refresh or a prefetch, so these tags are matched letter by letter.
_ACTIVE_TAG = re.compile(r"<(?:script|link|meta|base|i?frame|object|embed|portal)\b[^>]{0,60}", re.IGNORECASE)
_AS_WE_WRITE_IT = re.compile(
    r"""<meta\ (?:charset="utf-8"|(?:name|property)="[\w:-]+"\ content="[^"]*")\ ?/?>
    | <meta\ http-equiv="Content-Security-Policy"\ content="[^"]*">
    | <link\ rel="(?:canonical|alternate)"\ (?:hreflang="\w+"\ )?href="[^"]*">
    | <link\ rel="(?:icon|stylesheet)"\ href="(?:data:,|(?:\.\./)?assets/[\w-]+\.\w+)">
    | <script\ (?:defer\ )?src="(?:\.\./)?assets/[\w-]+\.js"></script>""",
    re.VERBOSE,
)
_OPENING = re.compile(r"""\s*(?:<!doctype html>\s*)?(<html(?: \w+="[\w -]*")*>\s*<head>)?""", re.IGNORECASE)
_LOADING = ("src", "srcset", "poster", "background", "action", "formaction", "ping", "href", "xlink:href")
_LINK = re.compile(r"(?:https?|mailto):|[^:]*$|[\w./%-]*[#?]", re.IGNORECASE)
_WITHIN_PAGE = re.compile(r"#|data:image/")
_WITHIN_SITE = re.compile(r"#|data:image/|(?:\.\./)?[\w%-]+(?:/[\w%-][\w.%-]*)*(?:\.\w+)?$")
_POLICY = (
    "default-src {0}; img-src {1}data:; font-src {1}data:; style-src {1}'unsafe-inline'; base-uri 'none'"
)


def guarded(text: str, template: str, overrides: Mapping[str, str]) -> str:
    """Refuse script and foreign addresses, and add the policy. `overrides` is each template's text."""
    on_site = template.startswith("site/")
    if found := next(_active_parts(text, on_site, is_html=template.endswith(".html")), None):
        cause = (
            f"a template may not add script or load anything, and this gives: {' '.join(found.split())[:80]}"
        )
        raise InputError(Problem(*_origin(found, overrides), cause))
    if not template.endswith(".html") or template.startswith("site/embeds/"):
        return text
    digests = (b64encode(sha256(each.encode()).digest()).decode() for each in _our_scripts().findall(text))
    sources = " ".join(["'self'", *(f"'sha256-{digest}'" for digest in digests)])
    policy = _POLICY.format(sources, "'self' ") if on_site else _POLICY.format("'none'", "")
    opening = _OPENING.match(text)
    assert opening, "every part of the pattern is optional"
    meta = f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    return f"<!doctype html>\n{opening[1] or ''}\n{meta}{text[opening.end() :]}"


@cache
def _our_scripts() -> re.Pattern[str]:
    """The 404 page's scripts, which are the only ones that are not files. One lists the site's languages."""
    page = (TEMPLATES / "site" / "404.html").read_text("utf-8")
    scripts = "|".join(map(re.escape, re.findall(r"<script>(.*?)</script>", page, re.DOTALL)))
    return re.compile(f"<script>({scripts.replace(re.escape('{{ codes }}'), '[a-z|]+')})</script>")


def _active_parts(text: str, on_site: bool, *, is_html: bool) -> Iterator[str]:
    for tag in _ACTIVE_TAG.finditer(text):
        is_ours = _our_scripts().match(text, tag.start())
        if not (is_ours or _AS_WE_WRITE_IT.match(text, tag.start())):
            yield tag[0]
    reader = _Reader(_WITHIN_SITE if on_site else _WITHIN_PAGE)
    reader.feed(text if is_html else text.replace("\\<", ""))
    yield from reader.found


class _Reader(HTMLParser):
    def __init__(self, may_load: re.Pattern[str]) -> None:
        super().__init__()
        self._may_load = may_load
        self.found: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag not in ("script", "link", "meta"):
            self.found += [f'{name}="{value}"' for name, value in attrs if self._acts(tag, name, value or "")]

    def handle_data(self, data: str) -> None:
        if self.lasttag == "style":
            self.found += [address for _, address in loaded_by(data)]

    def _acts(self, tag: str, name: str, value: str) -> bool:
        if name == "rel":
            return "attachment" in value.lower()
        if name in _LOADING:
            return not (_LINK if (tag, name) == ("a", "href") else self._may_load).match(value)
        return name.startswith("on") or (name == "style" and any(loaded_by(value)))


def _origin(found: str, overrides: Mapping[str, str]) -> tuple[str, int | None]:
    """The template and line that most likely wrote this markup, if one can be found."""
    for clue in (found, found[:12], re.split(r"[\s=>]", found)[0]):
        for file, text in overrides.items():
            if clue in text:
                return file, text.count("\n", 0, text.index(clue)) + 1
    return "templates", None
