"""What a helper process can do for a build while the rules are loading. None of it needs pydantic."""

from typing import TYPE_CHECKING, NamedTuple

from circumrules.bundled import LANGUAGES, TEMPLATES
from circumrules.loading import built_in
from circumrules.loading.layers import Layer, Tree

if TYPE_CHECKING:
    from circumrules.language.number_styles import NumberStyle

# Those that our pages use. Any other is read or compiled when it is first needed.
_WORDING = """classes common equipment items magic monsters origins play races rooms rules site solo spells
    tables traits wounds"""
_TEMPLATES = ("parts/table.html", "site/page.html", "site/404.html", "site/emblem.svg", "site/sitemap.xml")


class FilesRead(NamedTuple):
    rules: tuple[Layer, ...]
    wording: dict[tuple[str, str], Tree]
    number_styles: dict[str, "NumberStyle"]

    def adopt(self) -> None:
        """Spare this process the reading."""
        from circumrules.language.number_styles import STYLES

        built_in.RULES[:] = self.rules
        built_in.WORDING.update(self.wording)
        STYLES.update(self.number_styles)


def read_files() -> FilesRead:
    from circumrules.language.number_styles import number_style

    sections = [(language, name) for language in LANGUAGES for name in _WORDING.split()]
    return FilesRead(
        built_in.rule_layers(),
        {section: built_in.wording_section(*section) for section in sections},
        {language: number_style(language) for language in LANGUAGES},
    )


def compile_site_templates() -> bytes:
    """For `COMPILED.adopt`."""
    from circumrules.printing.compiling import compile_templates

    embeds = {f"site/embeds/{path.name}" for path in (TEMPLATES / "site" / "embeds").iterdir()}
    return compile_templates([*_TEMPLATES, *embeds - {"site/embeds/generator.html"}])
