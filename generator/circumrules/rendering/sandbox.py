"""A Jinja environment that is safe for other people's templates."""

from collections.abc import Callable
from pathlib import Path, PurePath
from types import ModuleType
from typing import Any

from jinja2 import BaseLoader, Environment, TemplateNotFound
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import BaseModel

from circumrules.bundled import TEMPLATES
from circumrules.errors import InputError, Problem
from circumrules.loading.text import read_text

# Among these is `parse_file`, which reads any file and will unpickle it.
_PYDANTICS_OWN = frozenset(dir(BaseModel))
BUILT_IN = "built-in/"


class Sandbox(ImmutableSandboxedEnvironment):
    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if isinstance(obj, BaseModel):
            return attr not in _PYDANTICS_OWN and not attr.startswith("_")
        return not isinstance(obj, PurePath | ModuleType | type) and super().is_safe_attribute(
            obj, attr, value
        )


class Templates(BaseLoader):
    """A project's templates/ comes before ours. `built-in/NAME` is always ours, for an override to extend."""

    def __init__(self, project: Path | None) -> None:
        self._project = project

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        path = self._find(template)
        changed = path.stat().st_mtime_ns
        return (
            read_text(path),
            str(path),
            lambda: self._find(template) == path and path.stat().st_mtime_ns == changed,
        )

    def _find(self, template: str) -> Path:
        places = [(TEMPLATES / template.removeprefix(BUILT_IN), TEMPLATES)]
        if self._project and not template.startswith(BUILT_IN):
            places.insert(0, (self._project / "templates" / template, self._project))
        if ".." in PurePath(template).parts or PurePath(template).is_absolute() or "\0" in template:
            raise TemplateNotFound(template)
        for path, root in places:
            if path.is_file():
                if not path.resolve().is_relative_to(root.resolve()):
                    raise InputError(
                        Problem(str(path), None, "this is a link to a file outside the project.")
                    )
                return path
        raise TemplateNotFound(template)
