"""This package, its content and a project's, as the browser is given them."""

import json
from collections.abc import Iterator
from pathlib import Path

from circumrules.bundled import CONTENT, LANGUAGES, TEMPLATES, WRITTEN_AS_JSON
from circumrules.errors import InputError, Problem
from circumrules.loading.content import Content
from circumrules.loading.project.folders import files_in, text_inside
from circumrules.loading.yaml_file import read_yaml
from circumrules.printing.sandbox import OVERRIDABLE
from circumrules.site.generator.archive import Files, pack, unpack, zipped
from circumrules.site.generator.bytecode import compiled
from circumrules.site.generator.cache import kept
from circumrules.site.generator.fetching import PYODIDE
from circumrules.site.generator.form import Defaults
from circumrules.site.generator.runtime import LIBRARIES, Runtime

_PACKAGE = Path(__file__).parents[2]
_OF_THE_SITE = ("site/__init__.py", *(f"site/generator/{name}.py" for name in ("__init__", "form", "games")))
_SETTINGS_OF_A_GAME = {"paper", "wounds"}


def program_archive(runtime: Runtime, content: Content, defaults: Defaults) -> bytes:
    ours = _bytecode(runtime) | {f"_bundled/{name}": data for name, data in _bundled()}
    files = {f"{LIBRARIES}circumrules/{name}": data for name, data in ours.items()}
    return pack(files | {f"project/{name}": data for name, data in project_files(content, defaults).items()})


def project_files(content: Content, defaults: Defaults) -> Files:
    """Only what a roll reads. A project's pages, tables, saves and comments stay at home."""
    settings = content.settings.model_dump(include=_SETTINGS_OF_A_GAME, exclude_unset=True)
    summary = {"own": content.own, "settings": settings, "defaults": defaults}
    files = {"project.json": json.dumps(summary).encode()}
    problems: list[Problem] = []
    if content.project:
        for name in files_in(content.project.root, "templates", problems):
            if name.endswith(OVERRIDABLE) and not name.startswith(("templates/site", "templates/README")):
                files[name] = text_inside(content.project.root, name).encode()
    if problems:
        raise InputError(*problems)
    return files


def _bytecode(runtime: Runtime) -> Files:
    paths = sorted(_PACKAGE.rglob("*.py"))
    sources = {path.relative_to(_PACKAGE).as_posix(): path.read_bytes() for path in paths}
    sources = {
        name: text for name, text in sources.items() if not name.startswith("site/") or name in _OF_THE_SITE
    }
    return unpack(
        kept("bytecode", zipped(sources) + PYODIDE.encode(), lambda: pack(compiled(sources, runtime.pyodide)))
    )


def _bundled() -> Iterator[tuple[str, bytes]]:
    """The browser's YAML reader is pure Python, and too slow for our content."""

    def named(path: Path) -> str:
        return path.relative_to(CONTENT.parent).as_posix()

    yield named(WRITTEN_AS_JSON), b""
    for folder in ("rules", *LANGUAGES):
        for path in sorted((CONTENT / folder).rglob("*.yaml")):
            data = read_yaml(path.read_text("utf-8"), named(path), typed=folder == "rules").data
            yield named(path), json.dumps(data, ensure_ascii=False).encode()
    for path in sorted(
        [*CONTENT.glob("*/language.toml"), *CONTENT.glob("releases/*"), *TEMPLATES.rglob("*")]
    ):
        # Checking a project's templates reads the 404 page.
        if path.is_file() and (path.name == "404.html" or not path.is_relative_to(TEMPLATES / "site")):
            yield named(path), path.read_bytes()
