"""Markdown to HTML."""

from functools import cache

from markdown import Markdown

from circumrules.site.markup.blocks import CommonMarkBlocks
from circumrules.site.markup.inline import add_inline_marks
from circumrules.site.markup.tidying import tidied


def markdown_to_html(text: str) -> str:
    """The HTML is not yet clean. Raises `RecursionError` if the text is nested too deeply."""
    return _converter().reset().convert(tidied(text))


@cache
def _converter() -> Markdown:
    converter = Markdown()
    converter.preprocessors.deregister("html_block")
    converter.parser = CommonMarkBlocks(converter)
    add_inline_marks(converter)
    # It looks up every pattern for every scrap of text, and its own kind of list is slow at that.
    converter.treeprocessors["inline"].inlinePatterns = tuple(converter.inlinePatterns)  # type: ignore[attr-defined]
    return converter
