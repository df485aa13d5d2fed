"""Nothing that a referee changed is lost."""

from pathlib import Path

from circumrules.errors import InputError, OutputError
from circumrules.loading.text import read_text
from circumrules.saves.reading import parse_json
from circumrules.saves.writing import checksum


def refuse_to_replace(path: Path) -> None:
    """Raise if there is a save here that rolling again would not bring back."""
    if not path.is_file():
        return
    try:
        data = parse_json(read_text(path), str(path))
    except InputError:
        data = None
    if not isinstance(data, dict) or data.get("checksum") != checksum(data):
        reason = "has been edited"
    elif data.get("rerolled"):
        reason = "has been rolled again in part"
    else:
        return
    raise OutputError(
        f'{path} {reason}, so it was left as it is. To print it, run: circumrules render "{path}". '
        "To roll anew, choose another --seed or --out, or replace it with --force."
    )


def backup_path(path: Path) -> Path:
    """The first of `packet-42.json.1`, `packet-42.json.2`... that is above every backup there is."""
    taken = {other.name for other in path.parent.iterdir()}
    endings = (name.removeprefix(f"{path.name}.") for name in taken if name.startswith(f"{path.name}."))
    last = max((int(ending) for ending in endings if ending.isdecimal()), default=0)
    return path.with_name(f"{path.name}.{last + 1}")
