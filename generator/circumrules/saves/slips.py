"""What is wrong with an edited save, told as the slip that the referee made and not as its symptoms."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import Any

from pydantic import BaseModel, ValidationError

from circumrules.loading.key_paths import KeyPath, dotted
from circumrules.loading.validation import Complaint, Fault, complaints, keys_beside
from circumrules.roster.model import Adventurer, Commoner
from circumrules.rules.references import is_id

_NEEDS_A_CLASS = Adventurer.model_fields.keys() - Commoner.model_fields.keys()
_ITEM = '{"id": "rope"}'
_BAND = '{"monster": "ghoul", "health": [9, 12]}, with a figure for each monster'
# By the key of a group, or of the list that it is in.
_EXAMPLES = {
    "gear": _ITEM,
    "items": _ITEM,
    "monsters": _BAND,
    "below": _BAND,
    "reward": '{"gold": 100}',
    "hoard": '{"gold": 100}',
    "pit": '{"kind": "plain", "sprung_by": "lid", "tell": "no-dust"}',
    "ties": '{"to": 2, "bond": "Owes a favour to"}',
    "rows": '{"from": 1, "to": 2, "cells": ["Rain"]}',
}
_OUR_WORD = {
    "hp": "health",
    "sex": "gender",
    "spells": "spell_book",
    "money": "purse",
    **dict.fromkeys(("items", "inventory", "equipment"), "gear"),
    **dict.fromkeys(("treasure", "loot"), "reward"),
    "trap": "pit",
}
# The ids of other fields may come in groups, as `kenku.moult` does, and a list of the groups would mislead.
_PLAIN_IDS = ("class", "race", "estate", "monster", "detail", "hide", "tell")
_OWN_WORDS = ' Words of your own go in a "note".'
_LONGEST_LIST = 14


def slips(error: ValidationError, model: type[BaseModel], data: dict[str, Any]) -> Iterator[Fault]:
    by_place: dict[KeyPath, list[Complaint]] = {}
    for each in complaints(error, model, data):
        by_place.setdefault(each.fault.path[:-1], []).append(each)
    for place, left in by_place.items():
        group = _at(data, place)
        if slip := _class_slip(place, group):
            yield slip
            continue
        if len(missing := [each for each in left if each.is_missing]) > 1:
            keys = _quoted([str(each.fault.path[-1]) for each in missing])
            where = f'"{dotted(place)}"' if place else "the save"
            yield Fault(place, f"{where} lacks {keys}.{_example(place) or _how_to_add(place)}")
            left = [each for each in left if not each.is_missing]
        for each in left:
            yield each.fault._replace(cause=_with_advice(each, group, model))


def _at(data: Any, path: KeyPath) -> Any:
    for step in path:
        if isinstance(data, list) and isinstance(step, int) and step < len(data):
            data = data[step]
        else:
            data = data.get(step) if isinstance(data, dict) else None
    return data


def _class_slip(place: KeyPath, person: Any) -> Fault | None:
    """Someone with a class and someone without have different keys, so one edit may make a dozen faults."""
    if not isinstance(person, dict) or "morale" not in person:
        return None
    cure = ' For a tougher person, raise "hit_dice" and "health".'
    if place[0] == "people":
        cure += (
            ' For a class, keep only "number", "name" and "ties", add a "class" and a "level",'
            " and the rest will be rolled."
        )
    if "hit_dice" in person and "class" in person:
        key, cause = "class", f"cannot be added to someone who was rolled without one.{cure}"
    elif "hit_dice" in person and (keys := [key for key in person if key in _NEEDS_A_CLASS]):
        key, cause = keys[0], f'is only for someone with a "class", and this person has none.{cure}'
    elif "rolled" in person and person.get("class") in (None, ""):
        key, cause = "class", "is missing, and this person’s level and figures need one."
    else:
        return None
    return Fault((*place, key), f'"{dotted((*place, key))}" {cause}')


def _with_advice(complaint: Complaint, group: Any, model: type[BaseModel]) -> str:
    path, cause = complaint.fault
    if complaint.kind == "extra_forbidden":
        advice = _about_a_key(str(path[-1]), group, keys_beside(model, path))
        return f'"{dotted(path)}" is not a known key.{advice}'
    if complaint.unknown_id is not None and not cause.endswith("?"):
        return cause + _about_an_id(complaint.unknown_id, complaint.known_ids, path, keys_beside(model, path))
    if complaint.kind == "string_pattern_mismatch" and path[-2:-1] in (("name",), ("title",)):
        return f'"{dotted(path)}" is not a language. Write plain text, or {{"en": "…", "ru": "…"}}.'
    if complaint.is_missing:
        return cause + _example(path[:-1])
    return cause + _example(path) if complaint.kind in ("model_type", "dict_type") else cause


def _about_a_key(typed: str, group: dict[str, Any], keys: set[str]) -> str:
    if (ours := _OUR_WORD.get(typed.lower())) in keys:
        return f' Did you mean "{ours}"?'
    # A key that the group has already was meant only if it is nearly the same word.
    for candidates, likeness in ((keys - group.keys(), 0.6), (keys - {typed}, 0.75)):
        if nearest := get_close_matches(typed.lower(), sorted(candidates), n=1, cutoff=likeness):
            return f' Did you mean "{nearest[0]}"?'
    if len(keys) <= _LONGEST_LIST:
        return f" The keys here are {_quoted(sorted(keys))}."
    return _OWN_WORDS if "note" in keys and isinstance(group[typed], str) else ""


def _about_an_id(typed: str, known: Sequence[object], path: KeyPath, keys: set[str]) -> str:
    is_short = path[-1] in _PLAIN_IDS and 0 < len(known) <= _LONGEST_LIST
    advice = f" The choices are {_quoted(known)}." if is_short else ""
    if path[-2:] == ("story", "name"):
        return ' A name of your own goes in "title".'
    if not is_id(typed) and " " in typed:
        own = _OWN_WORDS if "note" in keys or "gear" in path else ""
        return f" It must be one of our ids.{advice}{own}"
    return advice


def _example(place: KeyPath) -> str:
    key = next((step for step in reversed(place) if isinstance(step, str)), "")
    return f" Write it like {_EXAMPLES[key]}." if key in _EXAMPLES else ""


def _how_to_add(place: KeyPath) -> str:
    if len(place) == 2 and place[0] == "party":
        return " Copy a whole character and edit the copy; or use --characters, which rolls the rest."
    return " Copy a whole entry, and edit the copy." if len(place) > 1 else ""


def _quoted(names: Sequence[object]) -> str:
    *others, last = (f'"{name}"' for name in names)
    return f"{', '.join(others)} and {last}" if others else last
