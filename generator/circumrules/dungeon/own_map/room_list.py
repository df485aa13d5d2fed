"""A map typed as YAML: numbered rooms, each with its exits."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, cast

from circumrules.bundled import LANGUAGES
from circumrules.dungeon.own_map.layout import diagram_plans
from circumrules.dungeon.own_map.model import MapFile, OwnMap, Picture, count_fault
from circumrules.dungeon.own_map.picture import PictureError, read_picture
from circumrules.dungeon.own_map.ways import Joint, doors_from_outside, farthest_room, order_of_play
from circumrules.dungeon.plans.model import OUTSIDE, Door, OwnRoom
from circumrules.errors import InputError, Problem, suggestion
from circumrules.loading.built_in import wording_section
from circumrules.loading.json_text import unprintable
from circumrules.loading.key_paths import KeyPath
from circumrules.loading.yaml_file import YamlFile

_MAP_KEYS = ("title", "picture", "finale", "rooms")
_ROOM_KEYS = ("name", "text", "exits")
# In characters: what fits a heading, and a room that is never split between columns.
_LONGEST = {"title": 80, "name": 80, "text": 2000, "picture": 250, "finale": 20}
_MOST_EXITS = 180
_NUMBER = re.compile("0*[1-9][0-9]{0,2}")
_EXAMPLE = "1: {name: Yard, exits: [outside, 2 locked]}"


def read_room_list(file: YamlFile, folder: Path) -> MapFile:
    return _Reader(file).read(folder)


@cache
def _exit_words() -> dict[str, str]:
    """What each word of an exit means, in any language: a kind of door, "outside" or "filler"."""
    return {
        _folded(word.strip()): meaning
        for language in LANGUAGES
        for meaning, words in wording_section(language, "own_map").get("exit_words", {}).items()
        for word in words.split(",")
    }


def _folded(text: str) -> str:
    return text.casefold().replace("ё", "е")


class _Reader:
    def __init__(self, file: YamlFile) -> None:
        self._file = file
        self._problems: list[Problem] = []
        self._paths: dict[int, KeyPath] = {}
        # The kind of each door, if one was given, and where.
        self._doors: dict[tuple[int, int], tuple[Door | None, KeyPath]] = {}

    def read(self, folder: Path) -> MapFile:
        for path, cause in unprintable(self._file.data):
            self._note(path, cause)
        self._stop_if_faulty()
        if not isinstance(self._file.data, dict) or not isinstance(self._file.data.get("rooms"), dict):
            self._note(
                ("rooms",), f'a map needs "rooms:", and under it each room by its number: "{_EXAMPLE}".'
            )
            self._stop_if_faulty()
        fields = self._fields(self._file.data, (), _MAP_KEYS)
        given = self._numbered(fields["rooms"])
        rooms = {number: self._room(number, room) for number, room in given.items()}
        title, picture = self._text(fields, (), "title"), self._picture(fields, folder)
        self._stop_if_faulty()
        joints = [Joint(*ends, door or "door") for ends, (door, _) in self._doors.items()]
        self._check_ways(joints)
        order = order_of_play(joints, self._finale(fields, joints))
        plans = diagram_plans({number: rooms[number] for number in order}, joints)
        return MapFile(title=title, map=OwnMap(picture=picture), rooms=plans)

    def _fields(self, given: dict[str, Any], path: KeyPath, keys: tuple[str, ...]) -> dict[str, Any]:
        for key in (key for key in given if key not in keys):
            cure = suggestion(key, keys) or f" The keys here are {', '.join(keys)}."
            if path and (*path, key) in self._file.blanks and not suggestion(key, keys):
                cure = " Between { and }, put quotes round text that has a comma, and [ ] round the exits."
            self._note((*path, key), f'"{key[:60]}" is not a known key.{cure}')
        return given

    def _text(self, fields: dict[str, Any], path: KeyPath, key: str) -> str:
        text = fields.get(key, "")
        if not isinstance(text, str):
            self._note((*path, key), f'"{key}" must be text. Put quotes round it.')
            return ""
        if len(text) > _LONGEST[key]:
            self._note((*path, key), f'"{key}" is longer than the limit of {_LONGEST[key]:,} characters.')
        return " ".join(text.split())

    def _numbered(self, rooms: dict[str, Any]) -> dict[int, Any]:
        if cause := count_fault(len(rooms)):
            self._note(("rooms",), cause)
        found = {}
        for key, room in rooms.items():
            if not _NUMBER.fullmatch(key):
                self._note(("rooms", key), f'a room’s number must be from 1 to 999, not "{key[:60]}".')
            elif (number := int(key)) in found:
                first = self._file.line_of(self._paths[number])
                self._note(("rooms", key), f"room {number} is already given on line {first}. Keep one.")
            else:
                found[number], self._paths[number] = room, ("rooms", key)
        return found

    def _room(self, number: int, given: Any) -> OwnRoom:
        path = self._paths[number]
        if isinstance(given, list):
            self._note(path, f'room {number} must have keys, as in "{_EXAMPLE}".')
            return OwnRoom()
        fields = self._fields(given, path, _ROOM_KEYS) if isinstance(given, dict) else {"name": given}
        for place, words in self._exits(fields.get("exits", ""), (*path, "exits")):
            self._join(number, words, place)
        return OwnRoom(name=self._text(fields, path, "name"), text=self._text(fields, path, "text"))

    def _exits(self, given: Any, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
        """A list, one line with commas, or `4: locked`."""
        if isinstance(given, list):
            for index, each in enumerate(given):
                yield from self._exits(each, (*path, index))
        elif isinstance(given, dict):
            yield from (((*path, to), f"{to} {door}") for to, door in given.items())
        else:
            yield from ((path, each.strip()) for each in re.split("[,;]", given) if each.strip())

    def _join(self, room: int, words: str, path: KeyPath) -> None:
        try:
            to, door = _read_exit(words)
        except ValueError as error:
            self._note(path, f'the exit "{words[:60]}" of room {room} {error}')
            return
        ends = min(room, to), max(room, to)
        other, other_path = self._doors.get(ends, (None, path))
        if to == room:
            self._note(path, f"room {room} has an exit to itself. Remove it, or mend the number.")
        elif to != OUTSIDE and to not in self._paths:
            self._note(path, f"room {room} has an exit to room {to}, but there is no room {to}.")
        elif door and other and door != other:
            line = self._file.line_of(other_path)
            self._note(path, f'this exit is "{door}" here, but "{other}" on line {line}. Keep one.')
        elif not other:
            self._doors[ends] = door, path

    def _check_ways(self, joints: list[Joint]) -> None:
        reached = doors_from_outside(joints)
        if len(joints) > _MOST_EXITS:
            self._note(("rooms",), f"a map may have {_MOST_EXITS} doors, and this has {len(joints)}.")
        if not reached:
            self._note(("rooms",), 'there is no way in. Add "outside" to the exits of one room.')
        for number, path in self._paths.items():
            if reached and number not in reached:
                cure = "Give it an exit to a room that can."
                self._note(path, f"room {number} cannot be reached from outside. {cure}")
        self._stop_if_faulty()

    def _finale(self, fields: dict[str, Any], joints: list[Joint]) -> int:
        given = self._text(fields, (), "finale")
        if given and not (_NUMBER.fullmatch(given) and int(given) in self._paths):
            self._note(("finale",), f'"finale" must be the number of one of the rooms, not "{given[:60]}".')
        elif given and not doors_from_outside(joints, avoiding=int(given)):
            self._note(("finale",), f"room {given} is the only way in, so it cannot be the finale.")
        self._stop_if_faulty()
        return int(given) if given else farthest_room(joints)

    def _picture(self, fields: dict[str, Any], folder: Path) -> Picture | None:
        name = self._text(fields, (), "picture")
        try:
            return read_picture(folder, name) if 0 < len(name) <= _LONGEST["picture"] else None
        except PictureError as error:
            self._note(("picture",), f'the picture "{name}" cannot be used: {error}')
            return None

    def _note(self, path: KeyPath, cause: str) -> None:
        self._problems.append(Problem(self._file.name, self._file.line_of(path), cause))

    def _stop_if_faulty(self) -> None:
        if self._problems:
            raise InputError(*sorted(self._problems, key=lambda problem: problem.line or 0))


def _read_exit(text: str) -> tuple[int, Door | None]:
    """Where it leads, and its kind: "4", "4 locked", "secret door to 4", "outside"."""
    known = _exit_words()
    words = re.findall(r"-?[0-9]+|[^\W0-9_]+", _folded(text))
    if unknown := [word for word in words if word not in known and not _NUMBER.fullmatch(word)]:
        cure = suggestion(unknown[0], known) or " A door may be open, locked, secret, a grate or stairs."
        raise ValueError(f'has "{unknown[0][:60]}", which is no room’s number or kind of door.{cure}')
    meanings = [known[word] for word in words if word in known]
    ends = [int(word) for word in words if word not in known] + [OUTSIDE] * meanings.count("outside")
    if len(ends) != 1:
        raise ValueError('must name one room, or "outside". Put commas between exits.')
    kinds = sorted(set(meanings) - {"outside", "filler", "door"}) or ["door"] * ("door" in meanings)
    if len(kinds) > 1:
        raise ValueError(f'is both "{kinds[0]}" and "{kinds[1]}". Keep one.')
    return ends[0], cast(Door, kinds[0]) if kinds else None
