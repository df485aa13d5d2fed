"""Finding the Markdown pages of one language: ours, and a project's over them."""

import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from circumrules.bundled import CONTENT, LANGUAGES
from circumrules.errors import Problem, collecting
from circumrules.files import not_a_device
from circumrules.language.conventions import conventions
from circumrules.loading.project.folders import files_in, text_inside
from circumrules.rules.record import Language
from circumrules.site.outline import slug


class PageSource(NamedTuple):
    """A page's Markdown. `file` names it in errors; `project` is None for a built-in page."""

    name: str
    file: str
    text: str
    language: Language
    project: Path | None

    def problem(self, about: str, cause: str) -> Problem:
        """A problem on the first line that holds `about`."""
        lines = enumerate((" ".join(unquote(line).split()) for line in self.text.split("\n")), 1)
        return Problem(self.file, next((at for at, line in lines if unquote(about) in line), None), cause)


def find_sources(language: Language, project: Path | None, problems: list[Problem]) -> dict[str, PageSource]:
    """By name. A project's page in this language comes first, then one for all, then one in another."""
    paths = sorted((CONTENT / language / "pages").glob("*.md"))
    sources = {
        path.stem: PageSource(
            path.stem, f"content/{language}/pages/{path.name}", path.read_text("utf-8"), language, None
        )
        for path in paths
    }
    if project is not None:
        for written_in in (*(other for other in reversed(LANGUAGES) if other != language), None, language):
            sources |= _project_sources(project, written_in, problems)
    return sources


def _project_sources(
    project: Path, language: Language | None, problems: list[Problem]
) -> dict[str, PageSource]:
    sources: dict[str, PageSource] = {}
    files = files_in(project, f"content/{language}/pages" if language else "content/pages", problems)
    for file in (file for file in files if file.lower().endswith(".md")):
        name = not_a_device(slug(Path(file).stem))
        if not name or name in sources:
            clash = f"{sources[name].file} has the same name" if name else "its name has no letter or digit"
            problems.append(Problem(file, None, f"this page cannot have an address: {clash}. Rename it."))
            continue
        with collecting(problems):
            text = text_inside(project, file)
            sources[name] = PageSource(name, file, text, language or _language_of(text), project)
    return sources


def _language_of(text: str) -> Language:
    return max(LANGUAGES, key=lambda language: len(re.findall(f"[{conventions(language).letters}]", text)))
