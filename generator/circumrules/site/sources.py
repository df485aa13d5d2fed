"""Finding the Markdown pages of one language, ours and a project's, and giving each its address."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import count
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import unquote

from circumrules.bundled import CONTENT, LANGUAGES
from circumrules.errors import Problem, collecting
from circumrules.files import not_a_device
from circumrules.language.conventions import conventions
from circumrules.loading.project.folders import files_in, text_inside
from circumrules.loading.text import as_typed
from circumrules.rules.record import Language
from circumrules.site.outline import slug

SUFFIXES = (".md", ".markdown")
GENERATOR = "roll"
# By the language of their pages. None stands for all.
PAGE_FOLDERS = {None: "content/pages"} | {language: f"content/{language}/pages" for language in LANGUAGES}
_FOLDER_PAGES = ("index", "readme")
# In bytes. A disk allows 255 for a file's name.
_LONGEST_NAME = 240


class PageSource(NamedTuple):
    """A page's Markdown. `file` names it in errors; `project` is None for a built-in page."""

    name: str
    file: str
    text: str
    language: Language
    project: Path | None

    @property
    def steps(self) -> tuple[str, ...]:
        """Its folders within the folder of pages, and then its file's name without the suffix."""
        return _steps(self.file)

    @property
    def is_folder_page(self) -> bool:
        """Whether it stands for the folder that it is in."""
        return len(self.steps) > 1 and self.steps[-1].lower() in _FOLDER_PAGES

    def problem(self, about: str, cause: str) -> Problem:
        """A problem on the first line that holds `about`."""
        # A [[link]] may go on with its text.
        sought = re.compile(re.escape(" ".join(unquote(about).split())).replace(r"\]\]", r" ?(\]\]|\\?\|)"))
        lines = enumerate((" ".join(unquote(line).split()) for line in self.text.split("\n")), 1)
        return Problem(self.file, next((at for at, line in lines if sought.search(line)), None), cause)


def find_sources(language: Language, project: Path | None, problems: list[Problem]) -> dict[str, PageSource]:
    """By name. A project's page in this language comes first, then one for all, then one in another."""
    paths = sorted((CONTENT / language / "pages").glob("*.md"))
    sources = {
        path.stem: PageSource(
            path.stem, f"content/{language}/pages/{path.name}", path.read_text("utf-8"), language, None
        )
        for path in paths
    }
    if project is None:
        return sources
    files = {
        written_in: [file for file in files_in(project, folder, problems) if file.lower().endswith(SUFFIXES)]
        for written_in, folder in PAGE_FOLDERS.items()
    }
    names = _names(files, ours=set(sources))
    for written_in in (*(other for other in reversed(LANGUAGES) if other != language), None, language):
        for file in files[written_in]:
            with collecting(problems):
                text, name = text_inside(project, file), names[file]
                sources[name] = PageSource(name, file, text, written_in or _language_of(text), project)
    return sources


def _names(files: Mapping[Language | None, list[str]], ours: Collection[str]) -> dict[str, str]:
    """Each file's address. It is its bare name, and gains the folders only if another page has that too.

    So only a page at the top replaces one of ours. A page and its translations share their name.
    """
    paths = {
        file: tuple(slug(step) or "page" for step in _steps(file)) for each in files.values() for file in each
    }
    shared = {*ours}
    for language in LANGUAGES:
        uses = Counter(path[-1] for path in {paths[file] for file in (*files[None], *files[language])})
        shared |= {name for name, times in uses.items() if times > 1}
    wanted = {
        file: _fit_for_a_disk("-".join(path) if path[-1] in shared else path[-1])
        for file, path in paths.items()
    }
    # A name made of folders gives way to a page that has it by right.
    bare = {*ours, *(name for file, name in wanted.items() if name == paths[file][-1])}
    names: dict[str, str] = {}
    for in_folder in files.values():
        taken: set[str] = set()
        for file in in_folder:
            name, is_made = wanted[file], len(paths[file]) > 1 and paths[file][-1] in shared
            if name in taken or (is_made and name in bare):
                numbered = (f"{name}-{number}" for number in count(2))
                name = next(each for each in numbered if each not in taken and each not in bare)
            taken.add(names.setdefault(file, name))
    return names


def _fit_for_a_disk(name: str) -> str:
    return not_a_device(name.encode()[-_LONGEST_NAME:].decode(errors="ignore"))


@lru_cache(10_000)
def _steps(file: str) -> tuple[str, ...]:
    path = PurePosixPath(normalize("NFC", as_typed(file)).partition("/pages/")[2] or file)
    return (*path.parent.parts, path.stem)


@lru_cache(10_000)
def _language_of(text: str) -> Language:
    return max(LANGUAGES, key=lambda language: len(re.findall(f"[{conventions(language).letters}]", text)))
