"""What a referee's own content must be before it is merged, whether it comes from a project or a save."""

import re
from collections.abc import Iterator
from typing import Any

from circumrules.errors import suggestion
from circumrules.loading.key_paths import KeyPath, dotted
from circumrules.loading.layers import REPLACE_ALL, Tree
from circumrules.loading.project.yaml_files import PARTS, PARTS_LISTED
from circumrules.loading.validation import Fault

LARGEST_FIGURE = 1_000_000_000
LONGEST_PHRASE = 5000
MOST_VALUES = 100_000
_DEEPEST = 12
# A dot would split a key of wording, and an id may end up in an address.
_KEY = re.compile(r"[\w+-]{1,60}")


def shape_fault(own: Tree) -> Fault | None:
    """What makes it unsafe to look any further."""
    for part, tree in own.items():
        if part not in PARTS or not isinstance(tree, dict):
            cause = f'"{part}" is not one of the groups {PARTS_LISTED}.{suggestion(part, PARTS)}'
            return Fault((part,), cause)
    for count, (path, _) in enumerate(_values(own, ())):
        if count > MOST_VALUES:
            return Fault(path, f"here the rules and wording pass the limit of {MOST_VALUES:,} values in all.")
        if len(path) > _DEEPEST:
            return Fault(path, "this is nested too deep to be a rule or a phrase.")
    return None


def value_faults(own: Tree) -> Iterator[Fault]:
    for path, value in _values(own, ()):
        if cause := _what_is_wrong(path, value):
            yield Fault(path, f'"{dotted(path[1:])[:200]}" {cause}')


def _values(node: Any, path: KeyPath) -> Iterator[tuple[KeyPath, Any]]:
    if isinstance(node, dict | list):
        for key, value in node.items() if isinstance(node, dict) else enumerate(node):
            yield (*path, key), value
            yield from _values(value, (*path, key))


def _what_is_wrong(path: KeyPath, value: Any) -> str | None:
    if not _KEY.fullmatch(str(path[-1])):
        return "cannot be a key. Use up to 60 letters, digits and hyphens, as in goblin-king."
    if path[-1] == REPLACE_ALL and (not isinstance(value, bool) or len(path) < 3):
        return "must be true or false, within the section that it replaces."
    if isinstance(value, int | float) and not abs(value) <= LARGEST_FIGURE:
        return f"is over the limit of {LARGEST_FIGURE:,}."
    if isinstance(value, str) and len(value) > LONGEST_PHRASE:
        return f"is over the limit of {LONGEST_PHRASE:,} characters. Long text belongs in content/pages."
    if isinstance(value, str) and re.search("[\0-\x08\x0b-\x1f\ud800-\udfff]", value):
        return "holds a character that cannot be printed."
    return None
