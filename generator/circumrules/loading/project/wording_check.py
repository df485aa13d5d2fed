"""Checking a project's wording. The built-in wording is the model: its keys, and the blanks that it has."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from circumrules.bundled import DEFAULT_LANGUAGE, LANGUAGES
from circumrules.dice import Dice
from circumrules.errors import suggestion
from circumrules.language.phrase import BLANK, CASES, BlankError, look_up
from circumrules.language.wording import Wording
from circumrules.loading import built_in
from circumrules.loading.key_paths import KeyPath, dotted
from circumrules.loading.layers import REPLACE_ALL, Tree
from circumrules.loading.project.sections import SECTIONS, group_at, is_pool, matches
from circumrules.loading.project.wording import FORMS
from circumrules.loading.releases import released_keys
from circumrules.loading.validation import Fault
from circumrules.rules.record import Record
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.plots import ROLE_PHRASES
from circumrules.rules.wounds import Effect

Keys = tuple[str, ...]

# Every built-in entry has these, but a project's prints without them.
_OPTIONAL = (
    "races|classes|monsters.*.text",
    "rooms.purposes.*.scenes.*.handle|sign|occupied|peace|things",
    "rooms.pits.object.*.seen|name",
    "stories.*.*",
    "stories.*.*.*.rumour|found|object|inscription|clues|letter|signed|prize|hint",
    "stories.*.hooks.*.seen|name|answers|catch|release|delivered",
    "stories.*.rooms.*.sign|occupied|peace|things",
    "stories.*.camps.*.mark|ending",
    "stories.*.figure.ending",
    "stories.*.pits|wrappings.*",
    "stories.*.rulers.*.text|look|desire|tactics|weakness|camps|slain|bargain|voice|terms|spent|warning",
    "stories.*.rulers.*.provoked|what_ifs",
    "stories.*.*.*.clues.*.found|object",
)
_MAY_BE_EMPTY = (
    "stories.*.*",
    "stories.*.*.*.clues|what_ifs",
    "items|spells|monsters|plots",
    "items.*.variants",
)
_POOLS_FOR_ANYONE = ("rooms.doings", "heroes.looks")
# What a story that has rooms of its own cannot do without.
_SITUATION = ("situation", "camps", "figure", "clock")
# Only these of a story's phrases are sure to be printed with its rooms and its clock.
_MAY_NAME_ROOMS = (
    "stories.*.situation|side_way|fled|slipped",
    "stories.*.figure|clock|true_rumours.*",
    "stories.*.camps|rooms.*.*",
    "stories.*.clock|pits.*.*.*",
    "stories.*.rooms.*.things.*.*",
    "stories.*.hooks.*.answers|catch|release|delivered",
    "stories.*.rulers|secrets.*.camps|hint|coffin|slain|bargain|voice|terms|spent|warning|provoked",
    "stories.*.what_ifs.*.*",
    "stories.*.rulers.*.what_ifs.*.*",
)
_FILLED_BY_FIGURES = ("items", "plots", "spells", "wounds")
# Wording by id that is not needed for every id, and the rules that it belongs to.
_EXTRAS = {("rooms", "doings"): ("monsters",), ("heroes", "looks"): ("races",)}


def wording_faults(own: Tree, rules: Tree, book: Rulebook, words: list[Wording]) -> Iterator[Fault]:
    """`rules` are the merged ones, which may have faults; `book` is the nearest Rulebook without any."""
    known = built_in.section_names()
    for language in LANGUAGES:
        for name, section in own.get(language, {}).items():
            if name not in known:
                cause = f'a file’s name says which wording it holds, and there is no "{name}".'
                yield Fault((language, name), cause + suggestion(name, known))
            elif not isinstance(section, dict):
                yield Fault((language, name), f'"{name}" must be a group of keys.')
    touched = {name for language in LANGUAGES for name in own.get(language, {})}
    touched |= {each.wording[0] for each in SECTIONS if group_at(own, ("rules", *each.rules))}
    for name in sorted(touched.intersection(known)):
        models = [built_in.wording_section(language, name) for language in LANGUAGES]
        for each in words:
            ours = built_in.wording_section(each.language, name)
            for fault in _Check(rules, book).group(each.entry(name), ours, models, (name,)):
                yield _as_written(fault, own, each.language)
        yield from _unmatched_ids(name, own, rules, words[0])


def _as_written(fault: Fault, own: Tree, language: str) -> Fault:
    """Blame the language in which most of the path was written, or else the entry's rules."""
    choices = [(part, *fault.path) for part in (language, *LANGUAGES)]
    for section in SECTIONS:
        if fault.path[: len(section.wording)] == section.wording:
            choices.append(("rules", *section.rules, *fault.path[len(section.wording) :]))

    def steps_missing(path: KeyPath) -> int:
        return sum(path[end] not in group_at(own, path[:end]) for end in range(len(path)))

    return fault._replace(path=min(choices, key=steps_missing))


def _unmatched_ids(name: str, own: Tree, rules: Tree, words: Wording) -> Iterator[Fault]:
    pairs = [(each.rules, each.wording) for each in SECTIONS if each.wording[0] == name]
    if name == "stories":
        pairs += [((name, id_, "rulers"),) * 2 for id_ in group_at(rules, (name,))]
        with_rooms = [id_ for id_ in group_at(rules, (name,)) if group_at(own, ("rules", name, id_, "rooms"))]
        pairs += [((name, id_, "rooms"),) * 2 for id_ in with_rooms]
        for id_ in with_rooms:
            if lacking := [f'"{part}"' for part in _SITUATION if not words.has(f"{name}.{id_}.{part}")]:
                cause = f'"{name}.{id_}" has rooms of its own, so it also needs {", ".join(lacking)}.'
                yield Fault(("rules", name, id_, "rooms"), cause)
    if name == "plots":
        yield from _plot_faults(own, rules, words)
    for figures, wording in pairs:
        # A story may have no words at all.
        if figures != ("stories",):
            yield from _ids_without_words(figures, wording, own, rules, {name: words.entry(name)})
    pairs += [(figures, wording) for wording, figures in _EXTRAS.items() if wording[0] == name]
    ids: dict[Keys, set[str]] = {}
    for figures, wording in pairs:
        ids.setdefault(wording, set()).update(group_at(rules, figures))
    for wording, known in ids.items():
        yield from _ids_without_rules(wording, known, own)


def _plot_faults(own: Tree, rules: Tree, words: Wording) -> Iterator[Fault]:
    for id_ in group_at(rules, ("plots",)):
        at = ("plots", id_)
        roles = group_at(rules, (*at, "roles"))
        needed = [(at, "truth"), *(((*at, "roles", role), key) for role in roles for key in ROLE_PHRASES)]
        for path, key in needed:
            if not words.has(dotted((*path, key))):
                yield Fault(("rules", *path), f'"{dotted(path)}" has no {key}. Add a line to it: "{key}: …".')
        yield from _ids_without_rules((*at, "roles"), set(roles), own)


def _ids_without_words(figures: Keys, wording: Keys, own: Tree, rules: Tree, words: Tree) -> Iterator[Fault]:
    word = "text" if wording[0] == "wounds" else "name"
    for id_ in group_at(rules, figures):
        if id_ in group_at(words, wording) or id_ == figures[-1]:
            continue
        cause = f'"{dotted((*figures, id_))}" has no {word}.'
        if id_ in group_at(own, ("rules", *figures)):
            nearest = suggestion(id_, group_at(words, wording))
            yield Fault(("rules", *figures, id_), f'{cause} Add a line to it: "{word}: …".{nearest}')
        else:
            yield _as_written(
                Fault((*wording, id_), f"{cause} Remove it from the rules too."), own, DEFAULT_LANGUAGE
            )


def _ids_without_rules(wording: Keys, ids: set[str], own: Tree) -> Iterator[Fault]:
    ours = group_at(built_in.wording_section(DEFAULT_LANGUAGE, wording[0]), wording[1:])
    for language in LANGUAGES:
        for id_, words in group_at(own, (language, *wording)).items():
            if id_ not in ids and id_ not in ours and id_ != REPLACE_ALL:
                cure = suggestion(id_, ids) or " Add it under content/rules."
                verb = "to remove" if words is None else "in the rules"
                yield Fault((language, *wording, id_), f'there is no "{id_}" {verb}.{cure}')


@dataclass(frozen=True)
class _Check:
    """`ours` is the built-in wording at a path, and `models` all the built-in wording of its kind."""

    rules: Tree
    book: Rulebook

    def group(self, group: Tree, ours: Any, models: list[Any], path: KeyPath) -> Iterator[Fault]:
        models = [model for model in models if isinstance(model, dict)]
        yield from self._missing(group, models, path)
        pooled = [inner for model in models for inner in model.values()] if is_pool(path) else None
        for key, value in group.items():
            here, our = (*path, key), ours.get(key) if isinstance(ours, dict) else None
            if value == our and not self._has_figures(here):
                continue
            alike = pooled or [model[key] for model in models if key in model]
            if alike or key in _other_words(path, group):
                yield from self._value(value, our, alike or [""], here)
            else:
                known = {key for model in models for key in model}.union(_other_words(path, group))
                yield Fault(here, f'"{dotted(here)}" is not a known key.{suggestion(key, known)}')

    def _value(self, value: Any, ours: Any, models: list[Any], path: KeyPath) -> Iterator[Fault]:
        groups = [model for model in models if isinstance(model, dict)]
        if isinstance(value, dict) and groups:
            yield from self.group(value, ours, groups, path)
        elif isinstance(value, str) and len(groups) < len(models):
            yield from self._blanks(value, models, path)
        elif len(groups) < len(models):
            cure = "Put quotes round text that holds a colon or starts with a bracket."
            yield Fault(path, f'"{dotted(path)}" must be text. {cure}')
        else:
            wanted = (
                "a list, or phrases by id" if is_pool(path) else f"a group of keys: {', '.join(groups[0])}"
            )
            yield Fault(path, f'"{dotted(path)}" must be {wanted}.')

    def _missing(self, group: Tree, models: list[Tree], path: KeyPath) -> Iterator[Fault]:
        if not is_pool(path):
            needed = [key for key in models[0] if all(key in model for model in models) and key not in FORMS]
        elif not group and not matches(path, _MAY_BE_EMPTY):
            yield Fault(path, f'"{dotted(path)}" is left empty, and the dice need at least one to choose.')
            return
        else:
            needed = ["any"] if matches(path, _POOLS_FOR_ANYONE) else []
        if matches(path, ("rooms.purposes.*.scenes.*",)) and "empty" not in group:
            needed = ["seen"]
        missing = [key for key in needed if key not in group and not matches((*path, key), _OPTIONAL)]
        for key in [key for key in missing if _was_released((*path, key))][:3]:
            cure = ' Give the room "text", or a list of "scenes".' if key == "scenes" else ""
            yield Fault((*path, key), f'"{dotted((*path, key))}" is missing.{cure}')

    def _blanks(self, phrase: str, models: list[Any], path: KeyPath) -> Iterator[Fault]:
        if not (blanks := _blanks_of(phrase)):
            return
        figures = self._figures(path)
        usual = _usual_blanks(tuple(each for each in models if isinstance(each, str) and figures is None))
        values = {"rules": self.book, **(figures or {})}
        for blank in blanks:
            noun, _, form = blank.rpartition(".")
            is_form = form in CASES and any(each.partition(".")[0] == noun for each in usual)
            if not (blank in usual or is_form or _is_printable(values, blank)):
                cure = _nearest_figure(values, blank) or _other_blanks(blank, {*usual, *(figures or ())})
                yield Fault(path, f'nothing fills {{{blank}}} in "{dotted(path)}".{cure}')

    def _has_figures(self, path: KeyPath) -> bool:
        """The wording of an entry that is still in the rules may quote a figure that no longer is."""
        return path[0] in _FILLED_BY_FIGURES and (path[0] == "wounds" or bool(self._entry(path)))

    def _entry(self, path: KeyPath) -> Tree:
        place = ("spells", *path[:2]) if path[0] == "spells" else path[: 4 if path[0] == "wounds" else 2]
        return group_at(self.rules, place)

    def _figures(self, path: KeyPath) -> Mapping[str, object] | None:
        """What an entry's own figures fill, as `rules_text` does it."""
        entry = self._entry(path)
        figures = dict.fromkeys(group_at(entry, ("figures",)), 0)
        if path[0] == "stories":
            return self._story_blanks(path)
        if path[0] == "plots":
            own_gender = ["gender"] if path[2:3] == ("roles",) else []
            return dict.fromkeys([*group_at(entry, ("roles",)), *own_gender], "")
        if matches(path, ("items.*.effect",)):
            return {"bonus": 0, **figures, **dict.fromkeys(group_at(entry, ("rolls",)), 0)}
        if matches(path, ("items.*.variant", "items.*.variants.*")):
            variants = path[3:] or group_at(entry, ("variants",))
            return figures | {
                key: 0 for id_ in variants for key in group_at(entry, ("variants", id_, "figures"))
            }
        if matches(path, ("spells.*.effect",)):
            rolled = {"damage": "damage", "damage_per_level": "damage", "volley": "missiles"}
            return figures | {blank: 0 for key, blank in rolled.items() if key in entry}
        if matches(path, ("wounds.*.rows.*",)):
            numbers = {key: 0 for key, field in Effect.model_fields.items() if isinstance(field.default, int)}
            return numbers | entry if entry else None
        return None

    def _story_blanks(self, path: KeyPath) -> Mapping[str, object]:
        """As `dungeon.describe` fills them. Only a room with a role is sure to be in the dungeon."""
        blanks: dict[str, object] = {"fee": 0}
        rooms = group_at(self.rules, (*path[:2], "rooms"))
        if rooms and matches(path, _MAY_NAME_ROOMS):
            sure = [
                id_ for id_ in rooms if group_at(rooms, (id_,)).get("role") or path[2:4] == ("rooms", id_)
            ]
            blanks |= {"noise": "", "room": dict.fromkeys(sure, 0)}
        if matches(path, ("stories.*.rooms.*.occupied",)):
            blanks |= {"monsters": "", "n": 0}
        if matches(path, ("stories.*.camps.*.mark", "stories.*.camps|rooms.*.peace")):
            blanks["n"] = 0
        if matches(path, ("stories.*.pits.*.*.seen",)):
            blanks["where"] = ""
        return blanks


def _was_released(path: KeyPath) -> bool:
    """A key that we have added since cannot be required, or old projects would lack it."""
    return any(
        key[-1] == path[-1] and key[1:2] == path[:1] and len(key) == len(path) + 1 for key in released_keys()
    )


def _other_words(path: KeyPath, group: Tree) -> Iterator[str]:
    """Keys that a project may use though no built-in entry does."""
    if matches(path, ("races|classes.*",)):
        yield "ability"
    if "name" in group:
        yield from FORMS


@lru_cache(maxsize=64)
def _usual_blanks(phrases: tuple[str, ...]) -> frozenset[str]:
    return frozenset(blank for blank in _blanks_of("\n".join(phrases)) if not blank.startswith("rules."))


def _blanks_of(phrase: str) -> list[str]:
    paths = (found["path"] or "gender" for found in BLANK.finditer(phrase))
    return list(dict.fromkeys(path[0].lower() + path[1:] for path in paths))


def _is_printable(values: Mapping[str, object], blank: str) -> bool:
    try:
        return isinstance(look_up(values, blank), int | float | str | Dice)
    except BlankError:
        return False


def _nearest_figure(values: Mapping[str, object], blank: str) -> str:
    group, _, last = blank.rpartition(".")
    with suppress(BlankError):
        if isinstance(found := look_up(values, group), Mapping | Record):
            return suggestion(last, map(str, dict(found)))
    return ""


def _other_blanks(blank: str, known: set[str]) -> str:
    listed = ", ".join(f"{{{each}}}" for each in sorted(known))
    return suggestion(blank, known) or (f" The blanks here are {listed}." if known else "")
