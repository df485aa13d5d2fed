"""JSON that a person has edited: its data, the line of each value, and what could never be printed."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from circumrules.errors import InputError, Problem
from circumrules.loading.key_paths import KeyPath, dotted, known_part
from circumrules.loading.validation import Fault

# The largest whole number that every program that reads JSON keeps exactly.
LARGEST_NUMBER = 2**53
LONGEST_TEXT = 100_000
_DEEPEST = 30
_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[^\s"{}\[\],:]+|[{}\[\],\n]')
_UNPRINTABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")


def parse_json(text: str, name: str) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(fields := dict(pairs)) < len(pairs):
            path, line = _first_repeat(text)
            raise InputError(Problem(name, line, f"{_quoted(path)} is given twice. Keep one."))
        return fields

    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        raise InputError(Problem(name, error.lineno, _syntax_fault(error))) from None
    except (RecursionError, ValueError):
        cause = "not a save: it is nested too deep, or a number is too long."
        raise InputError(Problem(name, None, cause)) from None


def _syntax_fault(error: json.JSONDecodeError) -> str:
    if not error.doc[error.pos :].strip():
        return "not valid JSON: the file ends too soon. Part of it, or a closing bracket, has been lost."
    if error.doc[error.pos] in "“”„«»'":
        advice = 'Text goes between straight double quotes: "like this".'
    elif error.msg.startswith("Invalid control"):
        advice = r"Close the quote. Within text, a new line is written \n."
    elif error.msg.startswith("Invalid \\"):
        advice = r"Within text, a backslash is written \\."
    else:
        advice = "Look for a missing or extra comma, quote or bracket there, or on the line before."
    return f"not valid JSON: {error.msg.lower().removesuffix(' at')} (column {error.colno}). {advice}"


def unprintable(value: Any, path: KeyPath = ()) -> Iterator[Fault]:
    """What JSON allows, but no field of any save does."""
    if len(path) > _DEEPEST:
        yield Fault(path, f"{_quoted(path[:3])} is nested too deep.")
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from unprintable(key if _UNPRINTABLE.search(str(key)) else inner, (*path, key))
    elif isinstance(value, int | float) and not abs(value) <= LARGEST_NUMBER:
        yield Fault(path, f"{_quoted(path)} must be an ordinary number, not {json.dumps(value)[:30]}.")
    elif isinstance(value, str) and len(value) > LONGEST_TEXT:
        yield Fault(path, f"{_quoted(path)} is longer than the limit of {LONGEST_TEXT:,} characters.")
    elif isinstance(value, str) and (found := _UNPRINTABLE.search(value)):
        yield Fault(path, f"{_quoted(path)} holds {json.dumps(found[0])}, which cannot be printed.")


def with_lines(text: str, name: str, found: Iterable[Fault], under: KeyPath = ()) -> InputError:
    """The faults' paths start from `under`. A missing value is placed at the group that should hold it."""
    lines = dict(_places(text))
    placed = ((known_part(under + path, lines), cause) for path, cause in found)
    return InputError(*(Problem(name, lines.get(path, 1), cause) for path, cause in placed))


def _places(text: str) -> Iterator[tuple[KeyPath, int]]:
    """Each key and list item, with its line. A step of None waits for its key."""
    path: list[Any] = []
    line = 1
    for token in _TOKEN.findall(text):
        if token == "\n":
            line += 1
        elif token in ("}", "]"):
            path.pop()
        elif token == ",":
            path[-1] = path[-1] + 1 if isinstance(path[-1], int) else None
        else:
            if path and not isinstance(path[-1], str):
                path[-1] = json.loads(token) if path[-1] is None else path[-1]
                yield tuple(path[: _DEEPEST + 1]), line
            if token in ("{", "["):
                path.append(None if token == "{" else 0)


def _first_repeat(text: str) -> tuple[KeyPath, int]:
    seen: set[KeyPath] = set()
    for path, line in _places(text):
        if path in seen:
            return path, line
        seen.add(path)
    return (), 1


def _quoted(path: KeyPath) -> str:
    return '"' + _UNPRINTABLE.sub(lambda found: json.dumps(found[0])[1:-1], dotted(path)[:200]) + '"'
