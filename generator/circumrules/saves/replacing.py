"""Replacing a save: refused if it was edited, or done with a numbered backup."""

from glob import escape
from pathlib import Path

from circumrules.errors import InputError, OutputError
from circumrules.loading.json_text import parse_json
from circumrules.loading.text import decode, read_bytes, read_text
from circumrules.result import Result
from circumrules.saves.writing import FORMAT, is_edited, save_file


def refuse_to_replace(path: Path) -> None:
    """Raise if there is a save here that rolling again would not bring back."""
    if reason := _reason_to_keep(path):
        raise OutputError(
            f'{path} {reason}, so it was left as it is. To print it, run: circumrules render "{path}". '
            "To make a new one, choose another --seed or --out, or replace it with --force."
        )


def _reason_to_keep(path: Path) -> str | None:
    try:
        if not path.is_file():
            return None
        data = parse_json(read_text(path), str(path))
    except OSError:
        return None  # The folder cannot be searched, and writing to it will say so.
    except InputError:
        return "has been edited or damaged"
    if not isinstance(data, dict) or is_edited(data) or "$schema" in data:
        return "has been edited"
    if data.get("format") not in range(1, FORMAT + 1):
        return "is in a format that this version does not know"
    return "has been rolled again in part" if data.get("rerolled") else None


def replacement_with_backup(path: Path, old: bytes, result: Result) -> dict[Path, bytes]:
    """What to write to put a result in a save's place. The old is kept as `packet-42.json.1`, then `.2`."""
    if read_bytes(path) != old:
        raise OutputError(
            f"{path} was changed meanwhile, by an editor or another reroll, so nothing was written. "
            "Run the command again."
        )
    data = parse_json(decode(old, str(path)), str(path))
    endings = (
        other.name.removeprefix(f"{path.name}.") for other in path.parent.glob(f"{escape(path.name)}.*")
    )
    number = 1 + max((int(ending) for ending in endings if ending.isdecimal()), default=0)
    return {path.with_name(f"{path.name}.{number}"): old, path: save_file(result, data.get("$schema")).data}
