"""The content that ships with the package. Wording is read a section at a time, when first needed."""

import json
from functools import cache
from pathlib import Path

from circumrules.bundled import CONTENT, DEFAULT_LANGUAGE, WRITTEN_AS_JSON
from circumrules.loading.layers import Layer, Tree, prefix_of, stack
from circumrules.loading.yaml_file import YamlFile, read_yaml
from circumrules.rules.record import Language


@cache
def rule_layers() -> tuple[Layer, ...]:
    folder = CONTENT / "rules"
    return tuple(_read(file, folder, typed=True) for file in sorted(folder.rglob("*.yaml")))


@cache
def wording_section(language: Language, name: str) -> Tree:
    if name not in section_names():
        return {}
    folder = CONTENT / language
    files = [*folder.glob(f"{name}.yaml"), *sorted((folder / name).glob("*.yaml"))]
    section: Tree = stack(_read(file, folder, typed=False) for file in files).get(name, {})
    return section


@cache
def section_names() -> tuple[str, ...]:
    folder = CONTENT / DEFAULT_LANGUAGE
    return tuple(sorted({prefix_of(file, folder)[0] for file in folder.rglob("*.yaml")}))


def _read(file: Path, folder: Path, *, typed: bool) -> Layer:
    name = f"(built-in) {file.relative_to(CONTENT.parent).as_posix()}"
    text = file.read_text("utf-8")
    read = (
        YamlFile(name, json.loads(text)) if WRITTEN_AS_JSON.exists() else read_yaml(text, name, typed=typed)
    )
    return Layer(prefix_of(file, folder), read)
