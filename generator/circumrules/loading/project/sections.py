"""Where a project may add things: the rules' lists of entries, and the wording's pools."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from circumrules.loading.key_paths import KeyPath


class Section(NamedTuple):
    """Entries by id, with their figures under `rules` and their words under `wording`.

    An entry in a rules file may carry its `inline` words itself. A `marked` one has an `origin`.
    """

    rules: tuple[str, ...]
    wording: tuple[str, ...]
    inline: tuple[str, ...]
    marked: bool


def _section(rules: str, wording: str, inline: str, *, marked: bool = True) -> Section:
    return Section(tuple(rules.split(".")), tuple(wording.split(".")), tuple(inline.split()), marked)


SECTIONS = (
    _section("races", "races", "name female text ability"),
    _section("classes", "classes", "name female text ability"),
    _section("monsters", "monsters", "name plural text"),
    _section("items", "items", "name effect"),
    _section("spells.spells", "spells", "name effect"),
    *(
        _section(f"equipment.{shelf}", "equipment", "name gender note")
        for shelf in ("weapons", "armour", "shields", "gear")
    ),
    _section(
        "stories",
        "stories",
        "name text names approaches builders falls hooks false_rumours true_rumours secrets "
        "situation side_way camps figure clock what_ifs fled slipped relic pits wrappings secret_doors",
    ),
    _section("rooms", "rooms.purposes", "name text scenes", marked=False),
    _section("people.trades", "people.trades", "name female weapon tool offer", marked=False),
    _section("people.types", "roster.types", "name", marked=False),
    _section("plots", "plots", "name truth hook clues outcome", marked=False),
    _section("origins.origins", "origins.origins", "name privilege obligation item", marked=False),
    _section("town.places", "town.places", "name keeper text details", marked=False),
    _section("solo.living", "solo.living", "name"),
    _section("wounds.revised.rows", "wounds.revised.rows", "text", marked=False),
    _section("wounds.original.rows", "wounds.original.rows", "text", marked=False),
)

# The groups of wording whose keys are ids, and so are a project's to choose. Every other key is fixed.
_POOLS = (
    *(".".join(section.wording) for section in SECTIONS),
    "items.*.variants",
    "stories.*.names|approaches|builders|falls|hooks|rulers|secrets|rooms",
    "stories.*.false_rumours|true_rumours|secret_doors|what_ifs",
    "stories.*.rooms.*.things",
    "stories.*.clock.steps",
    "stories.*.pits.lid|object",
    "stories.*.wrappings.*",
    "stories.*.*.*.clues|what_ifs",
    "rooms.purposes.*.scenes",
    "rooms.purposes.*.scenes.*.things",
    "rooms.doings|draughts|jewellery|links|locks|patrols|secret_doors",
    "rooms.doings|hides|pits|senses.*",
    "heroes.looks",
    "sequel.links.*",
    "heroes.looks|motives.*",
    "people.builds|circles|companies|grudges|keepsakes|knowledge|looks|manners|ranks|secrets|wants",
    "people.companies.*.names|goals|ways|troubles",
    "plots.*.roles",
    "origins.estates",
    "common.coins|literacy|reactions|skills",
    "town.fame|gates|names|offices|rivers|roads|rule|shelves|terms|troubles",
    "town.rumours.*",
    "town.places.*.details",
    "solo.tables.*.rows",
    "solo.tactics",
    "solo.tactics.*",
)


def is_pool(path: KeyPath) -> bool:
    return matches(path, _POOLS)


def matches(path: KeyPath, patterns: Iterable[str]) -> bool:
    """In a dotted pattern, `*` is any one key and `a|b` is either."""
    return bool(_as_regex(tuple(patterns)).fullmatch("\0".join(map(str, path))))


@cache
def _as_regex(patterns: tuple[str, ...]) -> re.Pattern[str]:
    steps = (("[^\0]+" if step == "*" else f"(?:{step})" for step in each.split(".")) for each in patterns)
    return re.compile("|".join(map("\0".join, steps)) or "(?!)")


def group_at(tree: Any, path: KeyPath) -> dict[str, Any]:
    """What stands under a path, or nothing if that is not a group of keys."""
    for step in path:
        tree = tree.get(step) if isinstance(tree, Mapping) else None
    return tree if isinstance(tree, dict) else {}
