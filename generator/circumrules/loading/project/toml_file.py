"""TOML with the line of each key, which `tomllib` does not give. Light enough to import for any command."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from circumrules.errors import InputError, Problem
from circumrules.loading.key_paths import KeyPath, known_part
from circumrules.loading.project.folders import read_pasted

SETTINGS_FILE = "circumrules.toml"

_PLACE = re.compile(r"\s*\(at (?:line (\d+), column \d+|end of document)\)")
_KEY = re.compile(r"""\s*(?:\[+(?P<section>[^\]\[]+)\]+\s*(?:#|$)|(?P<key>[\w\-. \t"']+)=)""")
_ADVICE = 'Write each setting once, as key = value, with text in straight quotes: title = "Our rules".'


@dataclass(frozen=True)
class TomlFile:
    text: str
    data: dict[str, Any]

    def problem(self, path: KeyPath, cause: str) -> Problem:
        """On the line of a key, or of as much of it as the file has."""
        lines = self._lines()
        return Problem(SETTINGS_FILE, lines.get(known_part(path, lines)), cause)

    def _lines(self) -> dict[KeyPath, int]:
        lines: dict[KeyPath, int] = {}
        section: tuple[str, ...] = ()
        for number, line in enumerate(self.text.split("\n"), 1):
            if found := _KEY.match(line[:200]):
                steps = tuple(step.strip(" \t\"'") for step in (found["section"] or found["key"]).split("."))
                section, path = (steps, steps) if found["section"] else (section, section + steps)
                for length in range(len(path)):
                    lines.setdefault(path[: length + 1], number)
        return lines


def read_settings_file(root: Path) -> TomlFile:
    if not (root / SETTINGS_FILE).exists():
        cause = f"this folder is not a project: it has no {SETTINGS_FILE}. To make one: circumrules init DIR"
        raise InputError(Problem(str(root), None, cause))
    text = read_pasted(root, SETTINGS_FILE)
    try:
        return TomlFile(text, tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        place, what = _PLACE.search(str(error)), _PLACE.sub("", str(error))
        line = int(place[1]) if place and place[1] else text.rstrip().count("\n") + 1
        cause = f"not valid TOML: {what[:1].lower()}{what[1:]}. {_ADVICE}"
    except (RecursionError, ValueError):
        line, cause = None, "not valid TOML: it is nested too deep, or a number is too long."
    raise InputError(Problem(SETTINGS_FILE, line, cause))


def command_sections(file: TomlFile) -> dict[str, dict[str, Any]]:
    """Every [section] holds a command's defaults, but for a title that is given in both languages."""
    return {key: value for key, value in file.data.items() if isinstance(value, dict) and key != "title"}
