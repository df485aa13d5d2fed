"""Markdown to HTML."""

from functools import cache

from markdown import Markdown

from circumrules.site.markup.blocks import CommonMarkBlocks
from circumrules.site.markup.inline import add_inline_marks
from circumrules.site.markup.tidying import tidied
from circumrules.site.markup.unused_marks import SkipUnusedMarks


def markdown_to_html(text: str) -> str:
    """The HTML is not yet clean. Raises `RecursionError` if the text is nested too deeply."""
    return _converter().reset().convert(tidied(text))


@cache
def _converter() -> Markdown:
    converter = Markdown()
    converter.preprocessors.deregister("html_block")
    converter.parser = CommonMarkBlocks(converter)
    add_inline_marks(converter)
    # Python-Markdown reads the inline marks at 20.
    converter.treeprocessors.register(SkipUnusedMarks(converter), "unused-marks", 21)
    return converter
