"""The content that ships with the package. Wording is read a section at a time, when first needed."""

import json
from functools import cache
from pathlib import Path

from circumrules.bundled import CONTENT, DEFAULT_LANGUAGE, WRITTEN_AS_JSON
from circumrules.loading.layers import Layer, Tree, prefix_of, stack
from circumrules.loading.yaml_file import YamlFile, read_bare_yaml, read_yaml

# What has been read, here or by a helper process. Wording is by language and section.
RULES: list[Layer] = []
WORDING: dict[tuple[str, str], Tree] = {}


def rule_layers() -> tuple[Layer, ...]:
    if not RULES:
        RULES[:] = read_rules(with_lines=False)
    return tuple(RULES)


def read_rules(*, with_lines: bool) -> list[Layer]:
    """Only a message about a fault needs the lines."""
    folder = CONTENT / "rules"
    return [_read(file, folder, typed=True, with_lines=with_lines) for file in sorted(folder.rglob("*.yaml"))]


def wording_section(language: str, name: str) -> Tree:
    if (language, name) not in WORDING:
        folder = CONTENT / language
        is_ours = name in section_names()
        files = [*folder.glob(f"{name}.yaml"), *sorted((folder / name).glob("*.yaml"))] if is_ours else []
        WORDING[language, name] = stack(_read(file, folder, typed=False) for file in files).get(name, {})
    return WORDING[language, name]


@cache
def section_names() -> tuple[str, ...]:
    folder = CONTENT / DEFAULT_LANGUAGE
    return tuple(sorted({prefix_of(file, folder)[0] for file in folder.rglob("*.yaml")}))


def _read(file: Path, folder: Path, *, typed: bool, with_lines: bool = False) -> Layer:
    name = f"(built-in) {file.relative_to(CONTENT.parent).as_posix()}"
    text = file.read_text("utf-8")
    if WRITTEN_AS_JSON.exists():
        return Layer(prefix_of(file, folder), YamlFile(name, json.loads(text)))
    read = read_yaml if with_lines else read_bare_yaml
    return Layer(prefix_of(file, folder), read(text, name, typed=typed))
