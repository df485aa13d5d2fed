"""A project's YAML files as one tree of plain data, under `rules` and each language.

The short ways of writing are spelt out here, so that a save carries only the long one.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from circumrules.bundled import LANGUAGES
from circumrules.errors import InputError, Problem, suggestion
from circumrules.loading.key_paths import KeyPath, known_part
from circumrules.loading.layers import REPLACE_ALL, Tree
from circumrules.loading.project.folders import files_in, read_pasted
from circumrules.loading.project.sections import SECTIONS, Section, group_at, is_pool, matches
from circumrules.loading.yaml_file import LARGEST_EXPANDED, YamlFile, read_yaml
from circumrules.rules.setting.plots import PlotRole
from circumrules.rules.setting.stories import StoryRoom

PARTS = ("rules", *LANGUAGES)
PARTS_LISTED = ", ".join(f'"{part}"' for part in PARTS[:-1]) + f' and "{PARTS[-1]}"'
_SYNONYMS = [f"content/{language}/synonyms.txt" for language in LANGUAGES]
_YAML = (".yaml", ".yml")
# Where a group of words is due and one phrase is given, which of the group it is.
_MAIN_WORD = {
    "name": ("races|classes|monsters|items|spells|equipment.*", "rooms.purposes.*"),
    "seen": ("rooms.purposes.*.scenes.*",),
    "text": ("stories.*.builders|falls|hooks|secrets.*",),
    "inscription": ("stories.*.*.*.clues.*",),
}
# An entry's `name` or `text` that belongs somewhere else in its wording.
_LIFTED_TO: dict[tuple[str, str], KeyPath] = {
    ("stories", "name"): ("names", "main"),
    ("stories", "text"): ("builders", "main"),
    ("rooms", "text"): ("scenes", "main"),
    ("wounds", "text"): (),
    ("roster", "name"): (),
}


@dataclass
class OwnFiles:
    tree: Tree = field(default_factory=dict)
    _places: dict[KeyPath, tuple[str, int]] = field(default_factory=dict)

    def blame(self, path: KeyPath, cause: str) -> Problem:
        """The line that gave a path of the tree, or as much of it as any line did."""
        file, line = self._places.get(known_part(path, self._places), ("content", None))
        return Problem(file, line, cause)

    def put(self, path: KeyPath, value: Any, file: str, line: int) -> None:
        """Groups are joined; anything else takes the place of what an earlier file gave."""
        group: Any = self.tree
        for length, step in enumerate(path[:-1], 1):
            self._places.setdefault(path[:length], (file, line))
            if not isinstance(group.get(step), dict):
                group[step] = {}
            group = group[step]
        if value != {} or not isinstance(group.get(path[-1]), dict):
            group[path[-1]] = value
            self._places[path] = (file, line)

    def note_lines(self, prefix: KeyPath, file: YamlFile) -> None:
        self._places |= {prefix + path: (file.name, line) for path, line in file.lines.items()}


def read_own_files(root: Path, problems: list[Problem]) -> OwnFiles:
    """Rules come first, so that a wording file outranks the words that an entry carries."""
    own, size = OwnFiles(), 0
    for prefix, name in sorted(_yaml_files(root, problems), key=lambda each: PARTS.index(each[0][0])):
        try:
            file = read_yaml(read_pasted(root, name), name, typed=prefix[0] == "rules")
        except InputError as error:
            problems += error.problems
            continue
        if (size := size + file.size) > LARGEST_EXPANDED:
            cause = "with this file, the project’s rules and wording are over the limit of 10 MB in all."
            problems.append(Problem(name, None, cause))
            break
        if file.data:
            problems += _blank_values(file)
            _Filer(own, file).file_under(prefix)
    return own


def _yaml_files(root: Path, problems: list[Problem]) -> Iterator[tuple[tuple[str, ...], str]]:
    for name in files_in(root, "content", problems):
        path = PurePosixPath(name)
        prefix, is_yaml = path.with_suffix("").parts[1:], path.suffix.lower() in _YAML
        if prefix[0] == "tables" or "pages" in prefix[:-1][:2] or name in _SYNONYMS:
            continue
        if is_yaml and prefix[0] in PARTS and len(prefix) > 1:
            yield prefix, name
        elif is_yaml:
            folders = f"Put it in content/{', content/'.join(PARTS)} or content/tables."
            nearest = suggestion(prefix[0], (*PARTS, "tables")) if len(prefix) > 1 else ""
            problems.append(Problem(name, None, f"a file here is not read. {folders}{nearest}"))
        elif prefix[0] in PARTS and path.stem.lower() != "readme":
            cause = "only YAML is read here. End its name in .yaml, or move it to content/tables."
            problems.append(Problem(name, None, cause))


def _blank_values(file: YamlFile) -> Iterator[Problem]:
    """YAML reads a forgotten value as `null`, which would remove a rule without a word."""
    for path in file.blanks:
        cause = (
            f'"{path[-1]}" has no value. Give it one, indented if it is on the next lines; null removes it.'
        )
        yield Problem(file.name, file.line_of(path), cause)


def _is_word_of_a_part(path: KeyPath, key: str) -> bool:
    """A story's room and a plot's role carry their words beside their figures."""
    parts = {"stories.*.rooms.*": StoryRoom.model_fields, "plots.*.roles.*": PlotRole.model_fields}
    return any(matches(path[1:], (place,)) and key not in figures for place, figures in parts.items())


@dataclass(frozen=True)
class _Filer:
    """Copies one file into the tree. `at` is a path in the file, and `to` one in the tree."""

    own: OwnFiles
    file: YamlFile

    def file_under(self, prefix: tuple[str, ...]) -> None:
        if prefix[0] == "rules":
            self._rules(self.file.data, (), prefix)
            self.own.note_lines(prefix, self.file)
        else:
            self._words(self.file.data, (), prefix)

    def _rules(self, value: Any, at: KeyPath, to: KeyPath) -> None:
        if not isinstance(value, dict):
            if at not in self.file.blanks:
                self._put(value, at, to)
            return
        self._put({}, at, to)
        section = next((each for each in SECTIONS if each.rules == to[1:-1]), None)
        for key, inner in value.items():
            if section and key in section.inline:
                self._lift(inner, (*at, key), section, to[-1], key)
            elif matches(to[1:], ("stories.*.rulers.*",)):
                self._ruler(inner, (*at, key), to, key)
            elif _is_word_of_a_part(to, key):
                self._in_each_language(inner, (*at, key), (*to[1:], key))
            else:
                self._rules(inner, (*at, key), (*to, key))

    def _ruler(self, value: Any, at: KeyPath, to: KeyPath, key: str) -> None:
        """In the rules a ruler is only a monster's id; all else about one is wording."""
        if key == "monster":
            self._put(value, at, to)
        else:
            self._in_each_language(value, at, (*to[1:], key))

    def _in_each_language(self, value: Any, at: KeyPath, to: KeyPath) -> None:
        for language in LANGUAGES:
            self._words(value, at, (language, *to))

    def _lift(self, value: Any, at: KeyPath, section: Section, id_: str | int, key: str) -> None:
        within = _LIFTED_TO.get((section.wording[0], key), (key,))
        is_fresh = group_at(self.own.tree, ("rules", *section.rules)).get(REPLACE_ALL) or group_at(
            self.file.data, at[:-2]
        ).get(REPLACE_ALL)
        for language in LANGUAGES:
            entry = (language, *section.wording, id_)
            # A replaced section's entry must not inherit the words of a built-in namesake.
            if is_fresh and key == "name" and within:
                self._put(True, at, (*entry, REPLACE_ALL))
            self._words(value, at, (*entry, *within))

    def _words(self, value: Any, at: KeyPath, to: KeyPath) -> None:
        if isinstance(value, dict) and value and set(value) <= set(LANGUAGES):
            if to[0] in value:
                self._words(value[to[0]], (*at, to[0]), to)
        elif isinstance(value, dict):
            self._put({}, at, to)
            for key, inner in value.items():
                self._words(inner, (*at, key), (*to, key))
        elif isinstance(value, list) and is_pool(to[1:]):
            self._put({}, at, to)
            self._put(True, at, (*to, REPLACE_ALL))
            for index, inner in enumerate(value):
                self._words(inner, (*at, index), (*to, str(index + 1)))
        elif at not in self.file.blanks:
            self._phrase(value, at, to)

    def _phrase(self, value: Any, at: KeyPath, to: KeyPath) -> None:
        if to[-1] == REPLACE_ALL:
            self._put({"true": True, "false": False}.get(str(value).lower(), value), at, to)
        elif value in (None, "null", "~") or isinstance(value, list):
            self._put(value if isinstance(value, list) else None, at, to)
        else:
            main = [word for word, patterns in _MAIN_WORD.items() if matches(to[1:], patterns)]
            self._put(str(value).strip(), at, (*to, *main))

    def _put(self, value: Any, at: KeyPath, to: KeyPath) -> None:
        self.own.put(to, value, self.file.name, self.file.line_of(at))
