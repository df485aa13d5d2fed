"""A result's documents, as HTML and Markdown. The PDF is made from this same HTML."""

import re
from importlib import import_module

from circumrules.rendering.edition import Document, Edition
from circumrules.rendering.fonts import embedded_font_faces
from circumrules.rendering.templating import fill_template
from circumrules.world.result import Result

# Where templates/base.html wants the fonts. A PDF is given them as files: parsing them inline is slow.
_FONTS = "<!--fonts-->"


def documents_of(result: Result, edition: Edition) -> list[Document]:
    return list(import_module(f"circumrules.rendering.handouts.{result.kind}").documents(result, edition))


def warnings_about(result: Result, edition: Edition) -> list[str]:
    """What a kind has to tell the referee in the terminal, if its module has a `warnings`."""
    handout = import_module(f"circumrules.rendering.handouts.{result.kind}")
    return list(handout.warnings(result, edition)) if hasattr(handout, "warnings") else []


def to_html(document: Document, edition: Edition, seed: str = "") -> str:
    return _fill(document.template, document, edition, seed)


def with_fonts(html: str) -> str:
    """A page that stands alone."""
    return html.replace(_FONTS, f"<style>\n{embedded_font_faces()}</style>", 1)


def to_markdown(document: Document, edition: Edition, seed: str = "") -> str:
    if document.markdown:
        return _fill(document.markdown, document, edition, seed)
    from circumrules.rendering.markdown_text import from_html

    return re.sub(r"\n{3,}", "\n\n", from_html(to_html(document, edition, seed))).strip() + "\n"


def _fill(template: str, document: Document, edition: Edition, seed: str) -> str:
    return fill_template(template, edition, {"title": document.title, "seed": seed, **document.context})
