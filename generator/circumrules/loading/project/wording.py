"""A project's wording over the built-in wording. All languages end with the same ids."""

from functools import reduce
from typing import Any

from circumrules.bundled import LANGUAGES
from circumrules.language.phrase import CASES
from circumrules.loading import built_in
from circumrules.loading.layers import REPLACE_ALL, Tree, merge
from circumrules.loading.project.sections import group_at
from circumrules.rules.record import Language

# These go with one name in one language: they are never borrowed, and do not outlive the name.
FORMS = ("plural", "counted", "female", "gender", "label", *CASES)


def wording_section(language: Language, own: Tree, name: str) -> Tree:
    """Wording in one language is enough: it fills the gaps in the others, and what it removes, all lose."""
    section = built_in.wording_section(language, name)
    mine = group_at(own, (language, name))
    others = [group_at(own, (other, name)) for other in LANGUAGES if other != language]
    if not (mine or any(others)):
        return section
    for theirs in others:
        section = _making_way(section, mine, theirs)
    return reduce(_with_gaps_filled, (merge({}, theirs) for theirs in others), merge(section, mine))


def _making_way(under: Any, mine: Tree, theirs: Tree) -> Any:
    if not isinstance(under, dict) or not (mine or theirs):
        return under
    if theirs.get(REPLACE_ALL):
        return {}
    renamed = "name" in under and mine.get("name", under["name"]) != under["name"]
    return {
        key: _making_way(value, group_at(mine, (key,)), group_at(theirs, (key,)))
        for key, value in under.items()
        if theirs.get(key, "") is not None and not (renamed and key in FORMS)
    }


def _with_gaps_filled(mine: Tree, theirs: Tree) -> Tree:
    filled = dict(mine)
    for key, value in theirs.items():
        if isinstance(mine.get(key), dict) and isinstance(value, dict):
            filled[key] = _with_gaps_filled(mine[key], value)
        elif key not in mine and not ("name" in mine and key in FORMS):
            filled[key] = value
    return filled
