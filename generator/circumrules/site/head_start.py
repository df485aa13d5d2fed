"""What a helper process can do for a build while the rules are loading. None of it needs pydantic."""

from circumrules.bundled import LANGUAGES, TEMPLATES
from circumrules.loading.ahead import FilesRead, read_ahead

# Those that our pages use. Any other is read or compiled when it is first needed.
_WORDING = """classes common equipment items magic monsters origins play races rooms rules site solo spells
    tables traits wounds"""
_TEMPLATES = ("parts/table.html", "site/page.html", "site/404.html", "site/emblem.svg", "site/sitemap.xml")


def read_files() -> FilesRead:
    return read_ahead(LANGUAGES, _WORDING.split())


def compile_site_templates() -> bytes:
    """For `COMPILED.adopt`."""
    from circumrules.printing.compiling import compile_templates

    embeds = {f"site/embeds/{path.name}" for path in (TEMPLATES / "site" / "embeds").iterdir()}
    return compile_templates([*_TEMPLATES, *embeds - {"site/embeds/generator.html"}])
