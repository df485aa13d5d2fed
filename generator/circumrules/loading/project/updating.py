"""Own content that was written for an earlier release, restated so that it means the same in this one."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from typing import Any

from circumrules.bundled import DEFAULT_LANGUAGE, LANGUAGES
from circumrules.loading import built_in
from circumrules.loading.key_paths import KeyPath, dotted
from circumrules.loading.layers import REPLACE_ALL, Tree, stack
from circumrules.loading.project.sections import SECTIONS, group_at, is_pool
from circumrules.loading.releases import key_today, released_keys
from circumrules.loading.validation import Fault

# The other groups that are keyed by a section's ids.
_RELATED_GROUPS: dict[KeyPath, tuple[str, ...]] = {
    ("monsters",): ("wording.rooms.doings", "wording.solo.tactics", "rules.solo.tactics"),
    ("races",): ("wording.heroes.looks", "rules.names.races"),
}


def with_todays_keys(node: Any, release: str, retired: list[Fault], path: KeyPath = ()) -> Any:
    """A copy with renamed keys renamed. Those that are left out are added to `retired`."""
    if not isinstance(node, dict):
        return node
    kept = {}
    for key, value in node.items():
        here = (*path, key)
        if now := key_today(("rules" if here[0] == "rules" else "wording", *here[1:]), release):
            kept[now[-1] if path else key] = with_todays_keys(value, release, retired, here)
        else:
            retired.append(Fault(here, f'"{dotted(here)}" is no longer used, so it was ignored.'))
    return kept


def id_clashes(own: Tree, release: str) -> Iterator[list[KeyPath]]:
    """The places of each own entry whose id we have taken since the release: its own place first."""
    known = released_keys(release)
    for section in SECTIONS:
        groups = [("rules", *section.rules), ("wording", *section.wording)]
        groups += [tuple(each.split(".")) for each in _RELATED_GROUPS.get(section.rules, ())]
        for id_ in group_at(own, groups[0]).keys() & _ours(groups[0]).keys():
            if (*groups[0], id_) not in known and isinstance(group_at(own, groups[0])[id_], dict):
                yield [(*group, id_) for group in groups if (*group, id_) not in known]
    for language in LANGUAGES:
        for path, group in _known_groups(own.get(language), ("wording",), known):
            if is_pool(path[1:]) and all(path[1:] != section.wording for section in SECTIONS):
                later = (id_ for id_ in _ours(path) if group.get(id_) and (*path, id_) not in known)
                yield from ([(*path, id_)] for id_ in later)


def is_complete(entry: list[KeyPath], own: Tree, found: list[Fault]) -> bool:
    """Whether an entry has words of its own, and no fault when it takes nothing from ours."""
    paths = [path for place in entry for path in _in_each_language(place)]
    words = [each for place in entry[:2] if place[0] == "wording" for each in _written_at(own, place)]
    # One phrase reworded in one language must not replace ours in the others.
    has_words = bool(words) and (len(entry) > 1 or isinstance(words[0], dict))
    if any(isinstance(each, dict) and each.get(REPLACE_ALL) is False for each in _written_at(own, entry[0])):
        return False
    return has_words and not any(fault.path[: len(path)] == path for fault in found for path in paths)


def without_inheriting(own: Tree, entries: Iterable[list[KeyPath]], release: str) -> Tree:
    """A copy in which these entries take nothing from ours, and replaced wording lacks nothing."""
    own, known = deepcopy(own), released_keys(release)
    for place in (place for entry in entries for place in entry if place[-1] in _ours(place[:-1])):
        given = next(iter(_written_at(own, place)), None)
        for path in _in_each_language(place):
            _put(own, *(((*path, REPLACE_ALL), True) if isinstance(given, dict) else (path, given)))
    for language in LANGUAGES:
        for path, group in list(_known_groups(own.get(language), ("wording",), known)):
            if group.get(REPLACE_ALL):
                _update_replaced_wording(own, language, path, known)
    return own


def _update_replaced_wording(own: Tree, language: str, path: KeyPath, known: set[KeyPath]) -> None:
    """Replaced wording gains our later fixed phrases; our later entries, left without words, go."""
    if not any(is_pool(path[1:end]) for end in range(len(path) + 1)):
        for key, words in _ours(path, language).items():
            if (*path, key) not in known:
                _put(own, (language, *path[1:], key), words)
    for rules in (("rules", *each.rules) for each in SECTIONS if each.wording == path[1:]):
        for id_ in _ours(rules):
            if (*rules, id_) not in known and not _written_at(own, (*path, id_)):
                _put(own, (*rules, id_), None)


def _in_each_language(place: KeyPath) -> list[KeyPath]:
    """A place in the wording is one in each language."""
    return [place] if place[0] == "rules" else [(language, *place[1:]) for language in LANGUAGES]


def _written_at(own: Tree, place: KeyPath) -> list[Any]:
    found = (group_at(own, path[:-1]).get(str(path[-1])) for path in _in_each_language(place))
    return [value for value in found if value is not None]


def _known_groups(node: Any, path: KeyPath, known: set[KeyPath]) -> Iterator[tuple[KeyPath, Tree]]:
    for key, group in group_at(node, ()).items():
        if isinstance(group, dict) and (*path, key) in known:
            yield (*path, key), group
            yield from _known_groups(group, (*path, key), known)


def _ours(path: KeyPath, language: str = DEFAULT_LANGUAGE) -> Tree:
    if path[0] == "rules":
        return group_at(stack(built_in.rule_layers()), path[1:])
    return group_at(built_in.wording_section(language, str(path[1])), path[2:])


def _put(node: Any, path: KeyPath, value: Any) -> None:
    """What the referee wrote there, or in the way, stands."""
    if path and isinstance(node, dict):
        _put(node.setdefault(path[0], {} if path[1:] else value), path[1:], value)
