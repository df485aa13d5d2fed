"""Dropping rules that we added after the first release, where they conflict with a referee's own."""

from functools import reduce
from itertools import takewhile
from operator import getitem
from typing import Any

from pydantic import ValidationError

from circumrules.loading.key_paths import KeyPath
from circumrules.loading.layers import Tree, merge, nested
from circumrules.loading.project.rules import rulebook
from circumrules.loading.project.sections import group_at
from circumrules.loading.releases import released_keys
from circumrules.loading.validation import faults
from circumrules.rules.record import Phrases
from circumrules.rules.rulebook import Rulebook


def without_later_conflicts(rules: Tree, ours: Tree, theirs: Tree, phrases: Phrases, *, saved: bool) -> Tree:
    """`rules`, less our later additions that fail validation.

    A `saved` project was valid when it was saved, so any item of our lists that fails now was added later.
    """

    def is_later(path: KeyPath) -> bool:
        keys = tuple(takewhile(lambda step: isinstance(step, str), path))
        is_new = ("rules", *keys) not in released_keys() or (saved and keys != path)
        return is_new and _holds(ours, keys) and not _holds(theirs, keys)

    needed: set[KeyPath] = set()
    while True:
        before = rules
        for path in reversed(_faulty(rules, phrases)):
            if path in needed or not is_later(path):
                continue
            if _holds(rules, path):
                rules = _without(rules, path)
            elif is_later(path[:-1]):
                rules = _without(rules, path[:-1])
            elif ("rules", *path[:-1]) in released_keys():
                needed.add(path)
                value = group_at(ours, path[:-1])[str(path[-1])]
                rules = merge(rules, nested(path, value))
        if rules == before:
            return rules


def _faulty(rules: Tree, phrases: Phrases) -> list[KeyPath]:
    try:
        rulebook(rules, phrases)
    except ValidationError as error:
        return [fault.path for fault in faults(error, Rulebook, rules)]
    return []


def _holds(tree: Any, path: KeyPath) -> bool:
    try:
        reduce(getitem, path, tree)
    except (LookupError, TypeError):
        return False
    return True


def _without(node: Any, path: KeyPath) -> Any:
    node = node.copy()
    if path[1:]:
        node[path[0]] = _without(node[path[0]], path[1:])
    else:
        del node[path[0]]
    return node
