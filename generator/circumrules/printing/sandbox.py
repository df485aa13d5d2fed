"""A Jinja environment that is safe for other people's templates."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any

from jinja2 import BaseLoader, Environment, TemplateNotFound
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import BaseModel

from circumrules.bundled import TEMPLATES
from circumrules.errors import InputError
from circumrules.loading.project.folders import inside
from circumrules.loading.text import read_text
from circumrules.printing.stylesheets import loaded_by, refusals

BUILT_IN = "built-in/"
EXTRA_STYLE = "extra.css"
OVERRIDABLE = (".html", ".css", ".md")

# Among these is `parse_file`, which reads any file and will unpickle it.
_PYDANTICS_OWN = frozenset(dir(BaseModel))
# Any other library's objects may have a way to files: a path's `read_text`, an array's `tofile`.
_OPEN_TO_TEMPLATES = frozenset(
    {"circumrules", "builtins", "collections", "fractions", "jinja2", "markupsafe"}
)
_PLAIN_NAME = re.compile(r"[\w-][\w. -]{0,99}(/[\w-][\w. -]{0,99}){0,9}")


class Sandbox(ImmutableSandboxedEnvironment):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._verdicts: dict[tuple[type, str], bool] = {}

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """The answer depends only on the type and the name, and a long table asks thousands of times."""
        if (verdict := self._verdicts.get(key := (type(obj), attr))) is None:
            verdict = self._verdicts[key] = self._judge(obj, attr, value)
        return verdict

    def _judge(self, obj: Any, attr: str, value: Any) -> bool:
        if isinstance(obj, BaseModel):
            return attr not in _PYDANTICS_OWN and not attr.startswith("_")
        kind = type(obj)
        is_open = kind.__module__.partition(".")[0] in _OPEN_TO_TEMPLATES and kind.__name__ != "module"
        return is_open and not isinstance(obj, type) and super().is_safe_attribute(obj, attr, value)


class Templates(BaseLoader):
    """A project's templates/ comes before ours. `built-in/NAME` is always ours, for an override to extend.

    `overrides` has the text of each of the project's templates that it has loaded, by its file.
    """

    def __init__(self, project: Path | None) -> None:
        self._project = project
        self.overrides: dict[str, str] = {}

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        path, file = self._find(template)
        changed, text = path.stat().st_mtime_ns, read_text(path, file) if file else path.read_text("utf-8")
        if file and template == EXTRA_STYLE:
            text = _plain_style(text, file)
        elif file:
            self.overrides[file] = text

        def is_current() -> bool:
            is_hidden = self._project is not None and self._find(template)[0] != path
            return not is_hidden and path.stat().st_mtime_ns == changed

        return text, str(path), is_current

    def note_embeds(self) -> None:
        """A site's page holds embeds that were filled apart, so any override of theirs counts as its own."""
        for path, file in map(self._find, _templates_of_embeds()):
            if file:
                self.overrides[file] = read_text(path, file)

    def _find(self, template: str) -> tuple[Path, str | None]:
        """Its path and, if it is the project's, what errors call it."""
        if not _PLAIN_NAME.fullmatch(template):
            raise TemplateNotFound(template)
        file = f"templates/{template}"
        may_be_own = not template.startswith(BUILT_IN) and PurePosixPath(template).suffix in OVERRIDABLE
        if self._project and may_be_own and (self._project / file).is_file():
            inside(self._project, file)
            return self._project / file, file
        if (path := TEMPLATES / template.removeprefix(BUILT_IN)).is_file():
            return path, None
        raise TemplateNotFound(template)


@cache
def _templates_of_embeds() -> list[str]:
    folders = ("site/embeds", "parts")
    return [f"{folder}/{path.name}" for folder in folders for path in (TEMPLATES / folder).glob("*.html")]


def _plain_style(css: str, file: str) -> str:
    """Check that a project's CSS loads nothing, and keep it from holding Jinja or closing `<style>`."""
    if problems := refusals(file, loaded_by(css)):
        raise InputError(*problems)
    # Each of these means the same in CSS as what it replaces.
    return re.sub(r"<(?=[/!a-zA-Z])", r"\\3c ", re.sub(r"\{(?=[{%#])", "{ ", css))
