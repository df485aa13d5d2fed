"""What a written HTML handout gains so that it can be played from. WeasyPrint never sees any of it."""

import json
import re
from base64 import b64encode
from contextlib import suppress
from functools import cache
from hashlib import sha256
from html import escape
from pathlib import Path

from circumrules.bundled import TEMPLATES
from circumrules.errors import InputError
from circumrules.loading.project.folders import files_in, text_inside
from circumrules.printing.edition import Edition
from circumrules.result import Result
from circumrules.rules_text.combat import wound_rows_for_scripts

_FOLDER = TEMPLATES / "play"
# Each uses only those before it.
_SCRIPTS = ("page", "marks", "boxes", "fields", "damage", "maps", "people", "bar")
# base.html has one policy, and printing/own_markup.py may add another. A script must satisfy both.
_POLICY = """<meta http-equiv="Content-Security-Policy" content="default-src 'none';"""
# As damage.js finds them: a character's sheet, or a ruler.
_TAKES_WOUNDS = re.compile(r'class="sheet\b|id="finale"')
_COLOUR = re.compile(r"(color|background)\s*:", re.IGNORECASE)


def playable(html: str, result: Result, edition: Edition) -> str:
    """Add our script and its style. The policy allows that script by its hash, and still no other."""
    script, digest = _script()
    project = edition.content.project
    style = _style("play") + ("" if project and _has_own_colours(project.root) else _style("dark"))
    settings = {
        "key": _storage_key(html, result),
        "phrases": {
            id_: edition.words.say(f"play.phrases.{id_}") for id_ in edition.words.ids("play.phrases")
        },
        "wounds": _wound_table(edition) if _TAKES_WOUNDS.search(html) else None,
    }
    data = escape(json.dumps(settings, ensure_ascii=False))
    added = f'<style>\n{style}</style>\n<script data-settings="{data}">{script}</script>\n'
    end = html.rfind("</body>") if "</body>" in html else len(html)
    # Cut before replacing: the other order holds one more copy of a page that may be 40 MB.
    html = "".join((html[:end], added, html[end:]))
    return html.replace(_POLICY, f"{_POLICY} script-src 'sha256-{digest}';")


@cache
def _script() -> tuple[str, str]:
    """Its text and its hash. It is read from our own folder, so that no project can replace it."""
    parts = ((_FOLDER / "scripts" / f"{name}.js").read_text("utf-8") for name in _SCRIPTS)
    script = '\n"use strict";\n' + "\n".join(parts)
    return script, b64encode(sha256(script.encode()).digest()).decode()


@cache
def _style(name: str) -> str:
    return (_FOLDER / "styles" / f"{name}.css").read_text("utf-8")


def _has_own_colours(root: Path) -> bool:
    """A project's colours were chosen for white paper, and might be unreadable in dark mode."""
    for file in files_in(root, "templates", []):
        if file.endswith((".css", ".html")) and not file.startswith(
            ("templates/site/", "templates/site.css")
        ):
            # A file that cannot be read is reported by the page that uses it.
            with suppress(InputError):
                if _COLOUR.search(text_inside(root, file)):
                    return True
    return False


def _storage_key(html: str, result: Result) -> str:
    """Marks are kept by their place on the page, so any change to the page needs a new key.

    Two saves may print the same sheets, so the save counts too.
    """
    save = json.dumps(result.model_dump(mode="json"), sort_keys=True)
    return f"circumrules.play.{sha256((save + html).encode()).hexdigest()[:20]}"


def _wound_table(edition: Edition) -> dict[str, object]:
    book, words = edition.book, edition.words
    return {
        "rows": wound_rows_for_scripts(book, words),
        "boss": dict(book.wound_table.boss),
        "note": words.say(f"wounds.{book.wounds_in_use}.note"),
    }
