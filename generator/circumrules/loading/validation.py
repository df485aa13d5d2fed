"""Pydantic's complaints, as a path into the user's data and a sentence for a referee."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from circumrules.errors import suggestion
from circumrules.loading.key_paths import KeyPath, dotted
from circumrules.rules.references import KeyedError, UnknownIdError

MOST_FAULTS = 200
_KINDS = {
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "string": "text",
    "tuple": "a list",
    "list": "a list",
    "dict": "a group of keys",
    "model": "a group of keys",
}


class Fault(NamedTuple):
    path: KeyPath
    cause: str


class Complaint(NamedTuple):
    """A fault, with pydantic's name for its `kind`, and any id that is not among the `known_ids`."""

    fault: Fault
    kind: str
    unknown_id: str | None = None
    known_ids: Sequence[object] = ()

    @property
    def is_missing(self) -> bool:
        return self.kind == "missing"


def faults(error: ValidationError, model: type[BaseModel], data: Any) -> list[Fault]:
    return [complaint.fault for complaint in complaints(error, model, data)]


def complaints(
    error: ValidationError, model: type[BaseModel], data: Any, also: Collection[str] = ()
) -> Iterator[Complaint]:
    """One for each place: a union reports once for each of its members, and the deepest says most.

    A mistyped key may be one of the model's, or one of `also`.
    """
    found: dict[KeyPath, ErrorDetails] = {}
    for detail in error.errors(include_url=False)[:MOST_FAULTS]:
        found.setdefault(_path_in(data, detail), detail)
    for path, detail in found.items():
        if not any(len(other) > len(path) and other[: len(path)] == path for other in found):
            raised = detail.get("ctx", {}).get("error")
            keys = raised.keys if isinstance(raised, KeyedError) else ()
            fault = Fault((*path, *keys), _cause(detail, path, model, also))
            ids = (raised.id, raised.known) if isinstance(raised, UnknownIdError) else ()
            yield Complaint(fault, detail["type"], *ids)


def _path_in(data: Any, detail: ErrorDetails) -> KeyPath:
    """Pydantic's location, less the steps that name a type and not a place."""
    path: list[str | int] = []
    for step in detail["loc"]:
        if isinstance(data, Mapping) and str(step) in data:
            path.append(str(step))
            data = data[str(step)]
        elif isinstance(data, list) and isinstance(step, int) and step < len(data):
            path.append(step)
            data = data[step]
    if detail["type"] == "missing":
        path.append(detail["loc"][-1])
    return tuple(path)


def _cause(detail: ErrorDetails, path: KeyPath, model: type[BaseModel], also: Collection[str]) -> str:
    kind, name = detail["type"], f'"{dotted(path)}"' if path else "the file"
    given = _shown(detail["input"])
    if kind == "missing":
        return f"{name} is missing."
    if kind == "extra_forbidden":
        others = {*keys_beside(model, path), *also} - {str(path[-1])}
        return f"{name} is not a known key.{suggestion(str(path[-1]), others)}"
    if kind == "literal_error":
        choices = str(detail["ctx"]["expected"]).replace("'", '"')
        nearest = suggestion(str(detail["input"]), choices.split('"')[1::2])
        return f"{name} must be {choices}, not {given}.{nearest}"
    if kind == "value_error":
        return (
            f"{name}: {cause}" if (cause := str(detail["ctx"]["error"]))[-1:] in ".?" else f"{name}: {cause}."
        )
    return _wrong_value(detail, name, given)


def _wrong_value(detail: ErrorDetails, name: str, given: str) -> str:
    kind, bounds = detail["type"], detail.get("ctx", {})
    if kind == "too_short":
        return f"{name} needs at least {bounds['min_length']} in it."
    if kind == "too_long":
        return f"{name} may have at most {bounds['max_length']:,} in it."
    if kind == "tuple_type" and isinstance(detail["input"], str | int):
        return f"{name} must be a list, even of one: [{given}]."
    wanted, _, fault = kind.partition("_")
    if wanted in _KINDS and fault in ("type", "parsing", "from_float"):
        return f"{name} must be {_KINDS[wanted]}, not {given}."
    message = detail["msg"].replace("Input should", "must").replace(" after validation", "")
    message = message.replace("greater than or equal to", "at least").replace(
        "less than or equal to", "at most"
    )
    return f"{name} {message}, not {given}." if message.startswith("must") else f"{name}: {message.lower()}."


def _shown(value: object) -> str:
    if isinstance(value, Mapping | list):
        return _KINDS["dict" if isinstance(value, Mapping) else "list"]
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    return f'"{value[:60]}"' if isinstance(value, str) else str(value)[:60]


def keys_beside(model: type[BaseModel], path: KeyPath) -> set[str]:
    models = [model]
    for step in path[:-1]:
        fields = [
            field
            for found in models
            for name, field in found.model_fields.items()
            if step in (name, field.alias) or name == "root"
        ]
        # A step that names no field is an id or an index, and leaves the type as it was.
        models = [inner for field in fields for inner in _models_in(field.annotation)] or models
    return {field.alias or name for found in models for name, field in found.model_fields.items()}


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if arguments := get_args(annotation):
        for argument in arguments:
            yield from _models_in(argument)
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
