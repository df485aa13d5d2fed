"""A result's documents, as HTML and Markdown. The PDF is made from this same HTML."""

import re

from circumrules.printing.edition import Document, Edition
from circumrules.printing.fonts import embedded_font_faces
from circumrules.printing.templating import fill_template

# Where templates/base.html wants the fonts. A PDF is given them as files: parsing them inline is slow.
_FONTS = "<!--fonts-->"


def to_html(document: Document, edition: Edition, seed: str = "") -> str:
    # A dash never starts a line.
    return _fill(document.template, document, edition, seed).replace(" — ", "\N{NO-BREAK SPACE}— ")


def with_fonts(html: str) -> bytes:
    """Embed the fonts, so that the HTML needs no other file."""
    return html.encode().replace(_FONTS.encode(), font_style().encode(), 1)


def without_fonts(html: bytes) -> str:
    return html.replace(font_style().encode(), _FONTS.encode(), 1).decode()


def font_style() -> str:
    return f"<style>\n{embedded_font_faces()}</style>"


def to_markdown(document: Document, edition: Edition, seed: str = "") -> str:
    if document.markdown:
        return _fill(document.markdown, document, edition, seed)
    from circumrules.printing.markdown_text import from_html

    html = _fill(document.template, document, edition, seed)
    return re.sub(r"\n{3,}", "\n\n", from_html(html)).strip() + "\n"


def _fill(template: str, document: Document, edition: Edition, seed: str) -> str:
    return fill_template(template, edition, {"title": document.title, "seed": seed, **document.context})
