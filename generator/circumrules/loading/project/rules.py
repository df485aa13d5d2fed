"""A project's rules, merged over the built-in ones and checked."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from functools import reduce
from typing import Any

from pydantic import ValidationError

from circumrules.bundled import LANGUAGES
from circumrules.errors import suggestion
from circumrules.loading.key_paths import KeyPath, dotted
from circumrules.loading.layers import REPLACE_ALL, Tree, merge
from circumrules.loading.project.sections import SECTIONS, Section, group_at, matches
from circumrules.loading.releases import id_today
from circumrules.loading.validation import Complaint, Fault, complaints, keys_beside
from circumrules.rules.record import Phrases
from circumrules.rules.rulebook import Rulebook

_INLINE = {word for section in SECTIONS for word in section.inline}
_WARES = "equipment.*"
# Our additions' lists of choices, by what they list. They forget what a project removes; a rule does not.
_DEEPEST_CHOICE = 4
_CHOICES = {
    "classes": ("people.trades.*.classes", "outfitting.guests.classes"),
    "people.types": ("town",),
    "equipment.shields": ("equipment",),
    "races": ("people", "people.races", "names.races", "town.places.*", "outfitting.guests.races"),
    "rooms": ("solo.purposes",),
    "spells.spells": ("outfitting.first_spells|prepared_twice", "outfitting.supplies.scrolls_against.*"),
    "monsters": (
        "stories.*.rulers",
        "plots.*.monsters",
        "solo.bosses|tactics",
        "outfitting.supplies.scrolls_against",
    ),
    _WARES: (
        "classes.*.kit.weapons|second_weapons|missiles|tools",
        "people.trades.*.gear",
        "outfitting.necessities|extras|lantern|torches",
        "outfitting.guests.weapons",
        "solo.wares",
        "town.shelves.*",
        "town.sizes.*.lacks",
        "treasure.armour_types",
    ),
}


def merged_rules(built_in: Tree, own: Tree) -> Tree:
    """`own` is all of a project's content, its wording too."""
    theirs = own.get("rules", {})
    removed = _removed(built_in, merge(built_in, theirs))
    rules: Tree = merge(_without_removed(built_in, (), removed) if removed else built_in, theirs)
    marks: Tree = {}
    for path in _changed(built_in, own, rules):
        reduce(lambda group, key: group.setdefault(key, {}), path, marks)["origin"] = "project"
    rules = merge(rules, marks)
    return _with_solo_choices(rules) if removed else rules


def _changed(built_in: Tree, own: Tree, rules: Tree) -> Iterator[tuple[str, ...]]:
    """The entries that are new, or have other figures, or do something else. A new name changes no rule."""
    wounds = Section(("wounds",), ("wounds",), (), marked=True)
    for section in (each for each in (*SECTIONS, wounds) if each.marked):
        ours, written = group_at(built_in, section.rules), group_at(own, ("rules", *section.rules))
        for id_, entry in group_at(rules, section.rules).items():
            words = {
                key for language in LANGUAGES for key in group_at(own, (language, *section.wording, id_))
            }
            is_new = id_ in written and entry != ours.get(id_)
            if isinstance(entry, dict) and (is_new or words & {"ability", "effect"}):
                yield (*section.rules, id_)


def _removed(built_in: Tree, rules: Tree) -> list[KeyPath]:
    return [
        (*section.rules, id_)
        for section in SECTIONS
        for id_ in group_at(built_in, section.rules)
        if id_ not in group_at(rules, section.rules)
    ]


def _without_removed(node: Any, path: KeyPath, removed: list[KeyPath]) -> Any:
    if not isinstance(node, dict | list) or len(path) > _DEEPEST_CHOICE:
        return node
    listed = [source for source, lists in _CHOICES.items() if matches(path, lists)]
    gone = [each[-1] for each in removed if matches(each[:-1], listed)] if listed else []
    if isinstance(node, list):
        return [item for item in node if item not in gone]
    if path == ("names", "races"):
        return {race: names for race, names in node.items() if race == "human" or race not in gone}
    return {
        key: _without_removed(value, (*path, key), removed)
        for key, value in node.items()
        if key not in gone and value not in gone
    }


def _with_solo_choices(rules: Tree) -> Tree:
    """The solo kit picks among our rooms and bosses; if none is left, it takes the project's."""
    solo, bosses = deepcopy(group_at(rules, ("solo",))), group_at(rules, ("stocking",)).get("bosses")
    if solo.get("purposes") == []:
        solo["purposes"] = list(group_at(rules, ("rooms",)))[:20]
    if solo.get("bosses") == {} and isinstance(bosses, list):
        solo["bosses"] = dict.fromkeys(map(str, bosses), 1)
    return {**rules, "solo": solo} if solo else rules


def checked_rules(
    built_in: Tree, own: Tree, rules: Tree, phrases: Phrases
) -> tuple[Rulebook | None, list[Fault]]:
    """The faults' paths lead to what the project wrote, even where it is a built-in rule that broke."""
    found = list(_misplaced(built_in, own))
    refused = {fault.path[0] for fault in found if len(fault.path) == 1}
    rules = {key: built_in.get(key) if key in refused else rules[key] for key in rules if key in built_in}
    found += _idle_removals(built_in, own, ())
    try:
        book = rulebook(rules, phrases)
    except ValidationError as error:
        removed = _removed(built_in, rules)
        made = complaints(error, Rulebook, rules, _INLINE)
        return None, found + [_blame_removal(each, own, removed) for each in _by_new_entry(made, built_in)]
    return book, found


def rulebook(rules: Tree, phrases: Phrases) -> Rulebook:
    """Ids are checked against the unchecked rules, so that every problem is found in one pass."""
    fields = {**rules, "phrases": phrases, "id_today": id_today}
    return Rulebook.model_validate(fields, context=Rulebook.model_construct(**fields))


def _misplaced(built_in: Tree, own: Tree) -> Iterator[Fault]:
    for name, section in own.items():
        if name not in built_in:
            known = suggestion(name, built_in) or f" The names are {', '.join(built_in)}."
            yield Fault(
                (name,), f'a file’s name says which rules it holds, and there are no "{name}".{known}'
            )
        elif isinstance(section, dict) and name in section and name not in built_in[name]:
            yield Fault(
                (name,), f'the file’s name already says "{name}". Remove that line, and unindent the rest.'
            )


def _idle_removals(under: Any, own: Any, path: KeyPath) -> Iterator[Fault]:
    """A `null` that removes nothing is a mistyped id."""
    if not (isinstance(under, dict) and isinstance(own, dict)):
        return
    for key, value in own.items():
        here = (*path, key)
        if value is None and key not in under and key not in keys_beside(Rulebook, here):
            yield Fault(here, f'there is no "{dotted(here)}" to remove.{suggestion(key, under)}')
        yield from _idle_removals(under.get(key), value, here)


def _blame_removal(complaint: Complaint, own: Tree, removed: list[KeyPath]) -> Fault:
    """An id that one of our rules cannot find is blamed on the line that removed it."""
    fault = complaint.fault
    gone = next((path for path in removed if path[-1] == complaint.unknown_id), None)
    if gone and not _wrote(own, fault.path):
        line = gone if gone[-1] in group_at(own, gone[:-1]) else (*gone[:-1], REPLACE_ALL)
        user = dotted(tuple(step for step in fault.path if isinstance(step, str)))
        cure = f"Change that too, in content/rules/{fault.path[0]}.yaml."
        return Fault(line, f'"{gone[-1]}" is removed here, but the built-in "{user}" needs it. {cure}')
    return fault


def _by_new_entry(found: Iterable[Complaint], built_in: Tree) -> Iterator[Complaint]:
    """All that a new entry lacks is one fault: most often its id is a built-in one, mistyped."""
    lacking: dict[KeyPath, list[str]] = {}
    for complaint in found:
        path = complaint.fault.path
        entry = path[:-1]
        is_new = any(each.rules == entry[:-1] for each in SECTIONS) and not group_at(built_in, entry)
        if is_new and complaint.is_missing:
            lacking.setdefault(entry, []).append(f'"{path[-1]}"')
        else:
            yield complaint
    for entry, keys in lacking.items():
        nearest = suggestion(str(entry[-1]), group_at(built_in, entry[:-1]))
        cause = f'"{dotted(entry)}" is a new entry, so it needs {", ".join(keys)}.{nearest}'
        yield Complaint(Fault(entry, cause), "missing")


def _wrote(own: Tree, path: KeyPath) -> bool:
    """Whether the project gave the value at a path, or a list that holds it."""
    return any(not isinstance(group_at(own, path[:n]).get(str(key), {}), dict) for n, key in enumerate(path))
