"""Content as layers of YAML files: a file's path is the start of its keys, and later layers merge by id."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from typing import Any

from circumrules.errors import Problem
from circumrules.loading.key_paths import KeyPath, known_part
from circumrules.loading.yaml_file import YamlFile

Tree = dict[str, Any]
# Ids have hyphens, so no id is spelt like this.
REPLACE_ALL = "replace_all"


@dataclass(frozen=True)
class Layer:
    """`stories/bell.yaml` has the prefix `("stories", "bell")`."""

    prefix: tuple[str, ...]
    file: YamlFile

    @property
    def tree(self) -> Tree:
        return nested(self.prefix, {} if self.file.data is None else self.file.data)

    def depth_of(self, path: KeyPath) -> int:
        """How many steps of a path this file holds."""
        if path[: len(self.prefix)] != self.prefix:
            return 0
        return len(self.prefix) + len(known_part(path[len(self.prefix) :], self.file.lines))


def nested(path: KeyPath, value: Any) -> Tree:
    return {str(path[0]): nested(path[1:], value) if path[1:] else value}


def prefix_of(file: Path, folder: Path) -> tuple[str, ...]:
    return file.relative_to(folder).with_suffix("").parts


def merge(under: Any, over: Any) -> Any:
    """Mappings merge key by key; `null` removes a key; anything else, a list too, replaces.

    A mapping with `replace_all: true` keeps nothing of the one under it.
    """
    if not isinstance(over, Mapping):
        return over
    merged = dict(under) if isinstance(under, Mapping) and not over.get(REPLACE_ALL) else {}
    for key, value in over.items():
        if value is None:
            merged.pop(key, None)
        elif key != REPLACE_ALL:
            merged[key] = merge(merged.get(key), value)
    return merged


def stack(layers: Iterable[Layer]) -> Tree:
    """One tree of files that stand side by side. Their `null`s are kept, to act on what lies under."""
    return reduce(_join, (layer.tree for layer in layers), Tree())


def _join(first: Any, second: Any) -> Any:
    if not (isinstance(first, Mapping) and isinstance(second, Mapping)):
        return second
    return {**first, **{key: _join(first.get(key), value) for key, value in second.items()}}


def locate(layers: Iterable[Layer], path: KeyPath, cause: str) -> Problem:
    """Blame the last of the files that hold most of a path."""
    layer = max(reversed(list(layers)), key=lambda layer: layer.depth_of(path))
    return Problem(layer.file.name, layer.file.line_of(path[len(layer.prefix) :]), cause)
