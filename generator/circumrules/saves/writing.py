"""A result as the text of a save."""

import json
from hashlib import sha256
from typing import Any

from circumrules.files import File, safe_name
from circumrules.result import Result
from circumrules.version import __version__

FORMAT = 1
# Fields of the file that are not fields of the result.
ENVELOPE = ("$schema", "format", "release", "checksum")
_WIDTH = 110


def stem(result: Result) -> str:
    return stem_for(result.kind, result.seed)


def stem_for(kind: str, seed: str) -> str:
    return f"{kind}-{safe_name(seed)}" if seed else kind


def save_file(result: Result, schema: object = None) -> File:
    """`schema` is the `$schema` that a referee added for an editor's sake."""
    fields = result.model_dump(mode="json")
    own = fields.pop("content")
    fields |= {"content": own} if own else {}
    data = ({"$schema": schema} if schema else {}) | {
        "format": FORMAT,
        "release": __version__,
        **fields,
        "checksum": "edited" if result.edited else _checksum(fields),
    }
    return File(f"{stem(result)}.json", (_layout(data, "") + "\n").encode())


def is_edited(data: dict[str, Any]) -> bool:
    return data.get("checksum") != _checksum(data)


def _checksum(data: dict[str, Any]) -> str:
    """Of what a save says, not of how it is laid out."""
    fields = {key: value for key, value in data.items() if key not in ENVELOPE}
    return sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()[:16]


def _layout(value: Any, indent: str) -> str:
    """Indented for a person to edit, but with short records and lists of numbers kept to one line."""
    line = json.dumps(value, ensure_ascii=False)
    if not isinstance(value, dict | list) or len(indent) + len(line) <= _WIDTH or '"' not in line:
        return line
    inner = indent + "  "
    if isinstance(value, list):
        return "[\n" + ",\n".join(inner + _layout(item, inner) for item in value) + f"\n{indent}]"
    lines = (
        f"{inner}{json.dumps(key, ensure_ascii=False)}: {_layout(item, inner)}" for key, item in value.items()
    )
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
