"""Opening a map file of either kind."""

from pathlib import Path

from circumrules.dungeon.own_map.model import MapFile
from circumrules.dungeon.own_map.one_page import read_one_page
from circumrules.dungeon.own_map.room_list import read_room_list
from circumrules.errors import InputError, Problem
from circumrules.loading.json_text import parse_json
from circumrules.loading.text import read_text
from circumrules.loading.yaml_file import read_yaml


def read_map(path: Path) -> MapFile:
    """A file named `.json` is from One Page Dungeon, and any other is a list of rooms in YAML."""
    name, suffix = str(path), path.suffix.lower()
    if suffix in (".png", ".jpg", ".jpeg"):
        cause = f'a picture needs a list of its rooms. Write one in YAML, with "picture: {path.name}".'
        raise InputError(Problem(name, None, cause))
    text = read_text(path)
    if suffix != ".json":
        return read_room_list(read_yaml(text, name, typed=False), path.parent)
    data = parse_json(text, name)
    if not isinstance(data, dict) or "rects" not in data:
        cause = 'this is not One Page Dungeon’s map: it has no "rects". A list of rooms goes in a .yaml file.'
        raise InputError(Problem(name, 1, cause))
    return read_one_page(data, text, name)
