"""The JSON Schema of saves, for editors to check them against."""

import json
from typing import Any

from pydantic.json_schema import models_json_schema

from circumrules.kinds import KINDS
from circumrules.saves.writing import ENVELOPE, FORMAT


def save_schema() -> str:
    models = {name: kind.saved_model for name, kind in KINDS.items()}
    references, shared = models_json_schema([(model, "validation") for model in models.values()])
    envelope = {key: {"const": FORMAT} if key == "format" else {"type": "string"} for key in ENVELOPE}
    for model in models.values():
        shared["$defs"][model.__name__]["properties"] |= envelope
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A Circumrules save, format {FORMAT}",
        "type": "object",
        "required": ["format", "kind"],
        "properties": {"kind": {"enum": list(KINDS)}},
        "allOf": [
            {"if": {"properties": {"kind": {"const": kind}}}, "then": references[model, "validation"]}
            for kind, model in models.items()
        ],
        "$defs": json.loads(json.dumps(shared["$defs"]), object_hook=_without_title),
    }
    return json.dumps(schema, indent=1, ensure_ascii=False) + "\n"


def _without_title(schema: dict[str, Any]) -> dict[str, Any]:
    """Pydantic repeats each field's name as its title."""
    return {key: each for key, each in schema.items() if not (key == "title" and isinstance(each, str))}
