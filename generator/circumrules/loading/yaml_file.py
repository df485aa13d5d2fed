"""YAML without its traps: `no` and `1:30` stay text, a repeated key is an error, and aliases have a limit."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

import yaml

from circumrules.errors import InputError, Problem
from circumrules.loading.key_paths import KeyPath, known_part

LARGEST_EXPANDED = 10_000_000
_DEEPEST = 40
# An empty list costs no text, yet a million of them cost memory.
_NODE_SIZE = 8
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NUMBER = re.compile(r"[-+]?(0|[1-9][0-9]{0,17})(\.[0-9]{1,17})?")
# Where YAML needs an ordinary space: in an indent, or after a key.
_NO_BREAK_SPACE = re.compile(r"^ *(?:[\w-]+:)?\xa0", re.MULTILINE)
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}


@dataclass
class YamlFile:
    """A file's data, and the line on which each key and list item stands. Keys are always text.

    `size` counts each alias in full. `blanks` are the keys that are followed by no value at all.
    """

    name: str
    data: Any = None
    lines: dict[KeyPath, int] = field(default_factory=dict)
    size: int = 0
    blanks: set[KeyPath] = field(default_factory=set)

    def line_of(self, path: KeyPath) -> int:
        return self.lines.get(known_part(path, self.lines), 1)


def read_yaml(text: str, name: str, *, typed: bool = True) -> YamlFile:
    """Without `typed`, every scalar is left as text."""
    try:
        return _Reader(text, name, typed).read()
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or getattr(error, "reason", "it cannot be read")
        advice = 'Check the indentation, and put quotes round text that holds ": " or starts with a bracket.'
        number = mark and mark.line + 1
        line = "".join(text.split("\n")[mark.line : mark.line + 1]) if mark else ""
        if line.lstrip(" ").startswith("\t"):
            cause, advice = "this line starts with a tab", "Indent with spaces."
        elif line.startswith("```"):
            cause, advice = "this line is a Markdown fence", "Remove it, and the one at the end."
        elif pasted := _NO_BREAK_SPACE.search(text):
            number = text.count("\n", 0, pasted.start()) + 1
            cause, advice = "this line has a no-break space", "Type an ordinary space in its place."
        raise InputError(Problem(name, number, f"not valid YAML: {cause}. {advice}")) from None


def read_bare_yaml(text: str, name: str, *, typed: bool) -> YamlFile:
    """The data alone, without lines or limits, in half the time. It is for our own files."""
    try:
        return YamlFile(name, _bare_data(text, typed))
    except (yaml.YAMLError, _NotPlain):
        return read_yaml(text, name, typed=typed)


class _NotPlain(Exception):
    """A merge, a repeated key or anything else that needs the full reader."""


def _bare_data(text: str, typed: bool) -> Any:
    next_event: Callable[[], Any] = _LOADER(text).get_event
    scalar, mapping_start, sequence_start = yaml.ScalarEvent, yaml.MappingStartEvent, yaml.SequenceStartEvent

    anchors: dict[str, Any] = {}

    def value(event: Any) -> Any:
        kind = type(event)
        if kind is scalar:
            data = event.value if event.style or not typed else _typed(event.value)
        elif kind is mapping_start:
            data = {}
            while type(key := next_event()) is not yaml.MappingEndEvent:
                if type(key) is not scalar or key.value in data or key.value == "<<":
                    raise _NotPlain
                data[key.value] = value(next_event())
        elif kind is sequence_start:
            data = []
            while type(item := next_event()) is not yaml.SequenceEndEvent:
                data.append(value(item))
        elif kind is yaml.AliasEvent and event.anchor in anchors:
            return anchors[event.anchor]
        else:
            raise _NotPlain
        anchors[event.anchor] = data
        return data

    # The stream and its document each have an event at either end.
    next_event(), next_event()
    data = value(next_event())
    next_event()
    if type(next_event()) is not yaml.StreamEndEvent:
        raise _NotPlain
    return data


@lru_cache(4096)
def _typed(text: str) -> Any:
    if number := _NUMBER.fullmatch(text):
        return float(text) if number[2] else int(text)
    return _WORDS.get(text.lower(), text)


class _Anchor(NamedTuple):
    value: Any
    size: int
    depth: int


class _Reader:
    def __init__(self, text: str, name: str, typed: bool) -> None:
        self._next: Callable[[], Any] = _LOADER(text).get_event
        self._file = YamlFile(name)
        self._typed = typed
        self._anchors: dict[str, _Anchor] = {}
        self._size = 0
        self._deepest = 0

    def read(self) -> YamlFile:
        self._next()
        if isinstance(self._next(), yaml.StreamEndEvent):
            return self._file
        self._file.data = self._value(self._next(), ())
        self._file.size = self._size
        self._next()
        if not isinstance(event := self._next(), yaml.StreamEndEvent):
            raise self._error(event, 'a second document starts here. Remove the "---".')
        return self._file

    def _value(self, event: Any, path: KeyPath) -> Any:
        size_before = self._size
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, path)
        if event.tag:
            raise self._error(event, f"tags such as {event.tag} are not read. Remove it, or quote the text.")
        deepest_before, self._deepest = self._deepest, 0
        self._descend(event, len(path))
        self._size += _NODE_SIZE
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event, path)
        elif isinstance(event, yaml.MappingStartEvent):
            value = self._mapping(path)
        else:
            value = self._sequence(path)
        if event.anchor:
            self._anchors[event.anchor] = _Anchor(value, self._size - size_before, self._deepest - len(path))
        self._deepest = max(self._deepest, deepest_before)
        return value

    def _descend(self, event: Any, depth: int) -> None:
        if depth > _DEEPEST:
            raise self._error(event, f"this is nested more than {_DEEPEST} deep.")
        self._deepest = max(self._deepest, depth)

    def _alias(self, event: Any, path: KeyPath) -> Any:
        if event.anchor not in self._anchors:
            raise self._error(event, f"*{event.anchor} refers to nothing above it. If it is text, quote it.")
        value, size, depth = self._anchors[event.anchor]
        self._descend(event, len(path) + depth)
        self._size += size
        if self._size > LARGEST_EXPANDED:
            raise self._error(event, "its aliases expand to more than the limit of 10 MB.")
        return value

    def _scalar(self, event: Any, path: KeyPath) -> Any:
        text = event.value
        self._size += len(text)
        if not text and not event.style and path:
            self._file.blanks.add(path)
        return text if event.style or not self._typed else _typed(text)

    def _mapping(self, path: KeyPath) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._error(event, "a key must be plain text. Quote text that starts with a bracket.")
            here = (*path, event.value)
            if event.value in mapping:
                first = self._file.lines[here]
                raise self._error(event, f'"{event.value}" is already given on line {first}. Keep one.')
            self._size += len(event.value)
            self._file.lines[here] = _line(event)
            mapping[event.value] = self._value(self._next(), here)
        # `<<: *goblin` starts from a copy of another entry.
        return {**mapping.pop("<<"), **mapping} if isinstance(mapping.get("<<"), dict) else mapping

    def _sequence(self, path: KeyPath) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := self._next(), yaml.SequenceEndEvent):
            here = (*path, len(items))
            self._file.lines[here] = _line(event)
            items.append(self._value(event, here))
        return items

    def _error(self, event: Any, cause: str) -> InputError:
        return InputError(Problem(self._file.name, _line(event), cause))


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
