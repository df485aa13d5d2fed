"""Opening a save. Nothing is rolled, and everything is checked."""

import json
import re
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from circumrules.errors import InputError, Problem, suggestion
from circumrules.kinds import KINDS
from circumrules.loading.content import Content, content_with, updated_content
from circumrules.loading.project.yaml_files import PARTS_LISTED
from circumrules.loading.releases import FIRST_RELEASE
from circumrules.loading.text import read_text
from circumrules.loading.validation import MOST_FAULTS, Fault, faults
from circumrules.result import Result
from circumrules.saves.json_text import parse_json, unprintable, with_lines
from circumrules.saves.writing import ENVELOPE, FORMAT, is_edited

# For each older format, what turns its data into the next format's.
MIGRATIONS: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {}


def open_save(path: Path, name: str | None = None) -> Result:
    name = name or str(path)
    text = read_text(path, name)
    data = parse_json(text, name)
    if found := _faults_in_envelope(data):
        raise with_lines(text, name, found)
    edited, release = is_edited(data), data.get("release", FIRST_RELEASE)
    for format_ in range(data["format"], FORMAT):
        data = MIGRATIONS[format_](data)
    if fault := _kind_fault(data.get("kind")) or _content_fault(data.get("content", {})):
        raise with_lines(text, name, [fault])
    model: type[Result] = KINDS[data["kind"]].model
    fields = {key: value for key, value in data.items() if key not in ENVELOPE}
    content, found, retired = updated_content(fields.get("content", {}), release, saved=True)
    if found:
        raise _in_content(text, name, found)
    try:
        # Strict, so that a score of "12" or `true` is reported rather than guessed at.
        result = model.model_validate_json(json.dumps(fields), strict=True, context=content.book)
    except ValidationError as error:
        raise with_lines(text, name, faults(error, model, fields)) from None
    warnings = _in_content(text, name, retired).problems if retired else ()
    return result.but(content=content.own, edited=edited, warnings=tuple(map(str, warnings)))


def _in_content(text: str, name: str, found: list[Fault]) -> InputError:
    return with_lines(text, name, [Fault(("content", *path), cause) for path, cause in found])


def content_of(result: Result) -> Content:
    """The rules and wording that a result was rolled with."""
    content, found = content_with(result.content)
    if found:
        raise InputError(*(Problem(result.kind, None, fault.cause) for fault in found))
    return content.with_wounds(result.options.wounds)


def _faults_in_envelope(data: Any) -> list[Fault]:
    if fault := _format_fault(data):
        return [fault]
    release = data.get("release", FIRST_RELEASE)
    if not (isinstance(release, str) and re.match(r"\d+\.\d+\.\d+", release)):
        return [Fault(("release",), f'"release" must be such as "0.2.0", not {json.dumps(release)[:60]}.')]
    return list(islice(unprintable(data), MOST_FAULTS))


def _format_fault(data: Any) -> Fault | None:
    if not isinstance(data, dict) or "format" not in data:
        return Fault((), 'not a Circumrules save: "format" is missing.')
    version = data["format"]
    if type(version) is not int or version < 1:
        return Fault(("format",), f'"format" must be a whole number from 1, not {json.dumps(version)[:60]}.')
    if version > FORMAT:
        cause = f'this save has the newer "format" {version}; upgrade Circumrules to open it.'
        return Fault(("format",), cause)
    return None


def _kind_fault(kind: Any) -> Fault | None:
    if isinstance(kind, str) and kind in KINDS:
        return None
    known = f'"kind" must be one of {", ".join(KINDS)}, not {json.dumps(kind, ensure_ascii=False)[:60]}.'
    return Fault(("kind",), known + suggestion(str(kind)[:60], KINDS))


def _content_fault(own: Any) -> Fault | None:
    if not isinstance(own, dict) or not all(isinstance(part, dict) for part in own.values()):
        return Fault(("content",), f'"content" must be a group of keys: {PARTS_LISTED}.')
    return None
