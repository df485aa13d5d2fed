"""Opening a save. Nothing is rolled, and everything is checked."""

import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from circumrules.errors import InputError, Problem, suggestion
from circumrules.loading.content import Content, content_with
from circumrules.loading.text import read_text
from circumrules.loading.validation import Fault, faults
from circumrules.loading.yaml_file import YamlFile, read_yaml
from circumrules.saves.kinds import KINDS, result_type
from circumrules.saves.writing import ENVELOPE, FORMAT
from circumrules.world.result import Result


def open_save(path: Path, name: str | None = None) -> Result:
    name = name or str(path)
    text = read_text(path, name)
    data = parse_json(text, name)
    if found := _envelope_fault(data):
        raise _error(text, name, [found])
    model = result_type(data["kind"])
    fields = {key: value for key, value in data.items() if key not in ENVELOPE}
    content, in_content = content_with(fields.get("content") or {})
    if in_content:
        raise _error(text, name, [Fault(("content", *path), cause) for path, cause in in_content])
    try:
        # Strict, so that a score of "12" or `true` is reported rather than guessed at.
        return model.model_validate_json(json.dumps(fields), strict=True, context=content.book)
    except ValidationError as error:
        raise _error(text, name, faults(error, model, fields)) from None


def content_of(result: Result) -> Content:
    """The rules and wording that a result was rolled with."""
    content, found = content_with(result.content)
    if found:
        raise InputError(*(Problem(result.kind, None, fault.cause) for fault in found))
    return content.with_wounds(result.options.wounds)


def parse_json(text: str, name: str) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(fields := dict(pairs)) < len(pairs):
            key = Counter(key for key, _ in pairs).most_common(1)[0][0]
            raise InputError(Problem(name, _line_of_repeat(text, name), f'"{key}" is given twice. Keep one.'))
        return fields

    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        advice = "Look for a missing or extra comma, quote or bracket there, or on the line before."
        cause = f"not valid JSON: {error.msg.lower()} (column {error.colno}). {advice}"
        raise InputError(Problem(name, error.lineno, cause)) from None
    except (RecursionError, ValueError):
        raise InputError(
            Problem(name, None, "not a save: it is nested too deep, or a number is too long.")
        ) from None


def _envelope_fault(data: Any) -> Fault | None:
    if not isinstance(data, dict) or "format" not in data:
        return Fault((), 'not a Circumrules save: "format" is missing.')
    version, kind = data["format"], data.get("kind")
    if type(version) is not int or version < 1:
        return Fault(("format",), f'"format" must be a whole number from 1, not {json.dumps(version)}.')
    if version > FORMAT:
        cause = f"this save has the newer format {version}; upgrade Circumrules to open it."
        return Fault(("format",), cause)
    if not isinstance(kind, str) or kind not in KINDS:
        known = f'"kind" must be one of {", ".join(KINDS)}, not {json.dumps(kind, ensure_ascii=False)}.'
        return Fault(("kind",), known + suggestion(str(kind), KINDS))
    own = data.get("content", {})
    if not isinstance(own, dict) or not all(isinstance(part, dict) for part in own.values()):
        return Fault(("content",), '"content" must be a group of keys: "rules", "en" and "ru".')
    return None


def _error(text: str, name: str, found: Iterable[Fault]) -> InputError:
    try:
        lines = _as_yaml(text, name)
    except InputError:
        return InputError(*(Problem(name, None, fault.cause) for fault in found))
    return InputError(*(Problem(name, lines.line_of(fault.path), fault.cause) for fault in found))


def _line_of_repeat(text: str, name: str) -> int | None:
    try:
        _as_yaml(text, name)
    except InputError as error:
        return error.problems[0].line
    return None


def _as_yaml(text: str, name: str) -> YamlFile:
    """JSON is very nearly YAML, and our YAML reader knows the line of every key."""
    return read_yaml(text.replace("\t", " "), name)
