"""Nothing that a referee changed is lost."""

from glob import escape
from pathlib import Path

from circumrules.errors import InputError, OutputError
from circumrules.files import File, write_files
from circumrules.loading.text import read_bytes, read_text
from circumrules.saves.reading import parse_json
from circumrules.saves.writing import checksum, save_file
from circumrules.world.result import Result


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


def replace_with_backup(path: Path, result: Result) -> list[Path]:
    """Put a result in the place of a save, which is kept as `packet-42.json.1`, then `.2`, and so on."""
    old = read_bytes(path)
    new = save_file(result, parse_json(read_text(path), str(path)).get("$schema"))
    endings = (
        other.name.removeprefix(f"{path.name}.") for other in path.parent.glob(f"{escape(path.name)}.*")
    )
    number = 1 + max((int(ending) for ending in endings if ending.isdecimal()), default=0)
    return write_files(path.parent, [File(f"{path.name}.{number}", old), File(path.name, new.data)])
