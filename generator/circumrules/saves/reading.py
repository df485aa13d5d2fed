"""Opening a save. Everything is checked, and nothing is rolled but a person whom a referee has added."""

import json
import re
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from circumrules.errors import InputError, Problem, suggestion
from circumrules.kinds import KINDS
from circumrules.loading.content import Content, content_with, updated_content
from circumrules.loading.json_text import parse_json, unprintable, with_lines
from circumrules.loading.project.yaml_files import PARTS_LISTED
from circumrules.loading.releases import FIRST_RELEASE
from circumrules.loading.text import LOG, read_text
from circumrules.loading.validation import MOST_FAULTS, Fault
from circumrules.result import Result
from circumrules.saves.oddities import oddities
from circumrules.saves.slips import slips
from circumrules.saves.writing import ENVELOPE, FORMAT, is_edited

_RELEASE = re.compile(r"\d+\.\d+\.\d+")
# For each older format, what turns its data into the next format's.
MIGRATIONS: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {}


def open_save(path: Path, name: str | None = None) -> Result:
    name = name or str(path)
    text = read_text(path, name)
    data = parse_json(text, name)
    if found := list(islice(_envelope_faults(data), MOST_FAULTS)):
        raise with_lines(text, name, found)
    edited, release = is_edited(data), data.get("release", FIRST_RELEASE)
    for format_ in range(data["format"], FORMAT):
        data = MIGRATIONS[format_](data)
    if found := list(_outline_faults(data.get("kind"), data.get("content", {}))):
        raise with_lines(text, name, found)
    kind = KINDS[data["kind"]]
    model = kind.saved_model
    fields = {key: value for key, value in data.items() if key not in ENVELOPE}
    content, found, retired = updated_content(fields.get("content", {}), release, saved=True)
    if found:
        raise with_lines(text, name, found, ("content",))
    try:
        # Strict, so that a score of "12" or `true` is reported rather than guessed at.
        result = model.model_validate_json(json.dumps(fields), strict=True, context=content.book)
    except ValidationError as error:
        raise with_lines(text, name, slips(error, model, fields)) from None
    whole = kind.edited.mend(result, content) if kind.edited else result
    if isinstance(whole, list):
        raise with_lines(text, name, whole[:MOST_FAULTS])
    doubts = [fault._replace(path=("content", *fault.path)) for fault in retired]
    doubts += islice(oddities(result, content.book), MOST_FAULTS) if edited else ()
    for problem in with_lines(text, name, doubts).problems if doubts else ():
        LOG.warning("%s", problem)
    return whole.but(content=content.own, edited=edited)


def content_of(result: Result) -> Content:
    """The rules and wording that a result was rolled with."""
    content, found = content_with(result.content)
    if found:
        raise InputError(*(Problem(result.kind, None, fault.cause) for fault in found))
    return content.with_wounds(result.options.wounds)


def _envelope_faults(data: Any) -> Iterator[Fault]:
    if not isinstance(data, dict) or "format" not in data:
        yield Fault((), 'not a Circumrules save: "format" is missing.')
    elif type(number := data["format"]) is not int or number < 1:
        yield Fault(("format",), f'"format" must be a whole number from 1, not {json.dumps(number)[:60]}.')
    elif number > FORMAT:
        cause = f'this save has the newer "format" {number}; upgrade Circumrules to open it.'
        yield Fault(("format",), cause)
    elif not (isinstance(release := data.get("release", FIRST_RELEASE), str) and _RELEASE.match(release)):
        yield Fault(("release",), f'"release" must be such as "0.2.0", not {json.dumps(release)[:60]}.')
    else:
        yield from unprintable(data)


def _outline_faults(kind: Any, own: Any) -> Iterator[Fault]:
    """What must be right before the save's model and rules can be chosen."""
    if not isinstance(kind, str) or kind not in KINDS:
        known = f'"kind" must be one of {", ".join(KINDS)}, not {json.dumps(kind, ensure_ascii=False)[:60]}.'
        yield Fault(("kind",), known + suggestion(str(kind)[:60], KINDS))
    elif not isinstance(own, dict) or not all(isinstance(part, dict) for part in own.values()):
        yield Fault(("content",), f'"content" must be a group of keys: {PARTS_LISTED}.')
