"""Everything that a project has changed, old beside new, in words."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from circumrules.language import numbers
from circumrules.language.phrase import BLANK, BlankError, capitalise, fill
from circumrules.language.wording import Wording
from circumrules.loading.content import load_content
from circumrules.loading.project.sections import SECTIONS, matches
from circumrules.printing.edition import Edition
from circumrules.rules.record import Record
from circumrules.rules_text.money import in_one_coin
from circumrules.site.selection import Selection, hides

Keys = tuple[str, ...]

NOTHING = "—"
# Each part of the rules, and the page that states it. A part is listed only if its page is published.
_PAGES = {
    "abilities": "abilities",
    "races": "races",
    "classes": "classes",
    "progressions": "classes",
    "thief": "classes",
    "equipment": "equipment",
    "spells": "spells",
    "origins": "origins",
    "saves": "saving-throws",
    "combat": "combat",
    "health": "health",
    "wounds": "health",
    "exploration": "exploration",
    "outfitting": "making-a-character",
    "town": "towns",
    "monsters": "monsters",
    "treasure": "treasure",
    "items": "treasure",
    "stocking": "stocking",
    "solo": "solo",
}
# What adventures are rolled from. It is only counted, as its details would give an adventure away.
_GENERATORS = ("stories", "rooms", "people", "names", "adventure", "forecast", "fitting")
_SOLO_ODDS = "solo.tables|tactics|bosses|purposes"
_WORDED_ON_THE_SITE = ("races", "classes", "equipment", "spells", "origins", "wounds", "monsters", "items")
_HAVE_ANCHORS = (
    "races|classes|monsters|items.*",
    "spells.spells.*",
    "equipment.weapons|armour|shields|gear.*",
)
_LISTS_BY_LEVEL = ("saves.*", "progressions.*.xp", "thief.hear_noise_in_6", "thief.percent.*")
_GRAMMAR = ("gender", "female", "plural", "counted", "label", "gen", "dat", "acc", "ins", "pre")
# The groups of wording in which a key or an id finds its name.
_NAMES = """changes.words common.abilities common.saves common.skills common.literacy common.reactions
    common.coins classes races equipment monsters items spells origins.origins origins.estates town.places
    town.wares town.shelves town.offices solo.living"""


class ChangeRow(NamedTuple):
    what: str
    old: str
    new: str
    address: str = ""


def changes(edition: Edition, selection: Selection) -> dict[str, list[ChangeRow]]:
    """By the id of each group's title, under `changes.parts`."""
    lister, settings = _Lister(edition), edition.content.settings
    found = {part: list(lister.part(part)) for part, page in _PAGES.items() if not hides(settings, page)}
    found["generator"] = [] if settings.players_only else list(lister.counted())
    found["pages"] = list(_pages(selection, edition.words))
    return {part: rows for part, rows in found.items() if rows}


def _pages(selection: Selection, words: Wording) -> Iterator[ChangeRow]:
    ours, titles = words.say("changes.page.ours"), {page.name: page.title for page in selection.shown}
    for page in selection.replacements:
        yield ChangeRow(page.title, ours, words.say("changes.page.replaced"), page.address)
    for name in dict.fromkeys(page.prose.target[0] for page in selection.additions):
        if name in titles:
            yield ChangeRow(titles[name], ours, words.say("changes.page.added_to"), f"{name}.html")
    for page in selection.hidden:
        # Even the title of a page of the group's own may be a secret.
        if not page.prose.source.project:
            yield ChangeRow(page.title, ours, words.say("changes.page.hidden"))


class _Lister:
    def __init__(self, edition: Edition) -> None:
        self._content, self._book, self._words = edition.content, edition.book, edition.words
        self._our_book = load_content().book
        self._our_words = load_content().wording(edition.language)

    def part(self, part: str) -> Iterator[ChangeRow]:
        if part == "wounds" and self._book.wounds_in_use != self._our_book.wounds_in_use:
            old, new = (self._name(book.wounds_in_use) for book in (self._our_book, self._book))
            yield ChangeRow(capitalise(self._name("wounds_in_use")), old, new)
        for path, old, new in _differences(getattr(self._our_book, part), getattr(self._book, part), (part,)):
            if not matches(path[:2], (_SOLO_ODDS,)):
                yield self._change(path, old, new)
        if part in _WORDED_ON_THE_SITE:
            yield from self._reworded(part)

    def counted(self) -> Iterator[ChangeRow]:
        say = self._words.say
        for part in (*_GENERATORS, "solo"):
            found = _differences(getattr(self._our_book, part), getattr(self._book, part), (part,))
            if count := sum(part != "solo" or matches(path[:2], (_SOLO_ODDS,)) for path, *_ in found):
                yield ChangeRow(
                    say(f"changes.generator.{part}"), say("changes.ours"), say("changes.n", n=count)
                )
        own = self._content.own
        sections = {name for language in self._words.languages for name in own.get(language, {})}
        count = sum(
            len(list(_differences(self._our_words.entry(name), self._words.entry(name), (name,))))
            for name in sections.difference(_WORDED_ON_THE_SITE)
        )
        if count:
            yield ChangeRow(say("changes.generator.wording"), say("changes.ours"), say("changes.n", n=count))

    def _change(self, path: Keys, old: Any, new: Any) -> ChangeRow:
        what, address = self._label(path), _address(path, is_gone=new is None)
        if any(section.rules == path[:-1] for section in SECTIONS):
            there, not_there = (self._words.say(f"changes.entry.{each}") for each in ("ours", "removed"))
            return ChangeRow(
                what, *((NOTHING, self._entry(new, path)) if new else (there, not_there)), address
            )
        return ChangeRow(what, self._text(old, path), self._text(new, path), address)

    def _reworded(self, part: str) -> Iterator[ChangeRow]:
        for path, old, new in _differences(self._our_words.entry(part), self._words.entry(part), (part,)):
            # An entry that is new or removed is listed with its figures.
            is_entry = any(section.wording == path[:-1] for section in SECTIONS)
            if path[-1] not in _GRAMMAR and not (is_entry and None in (old, new)):
                yield ChangeRow(self._label(path), self._phrase(old, path), self._phrase(new, path))

    def _phrase(self, phrase: Any, path: Keys) -> str:
        """With its entry's figures filled in, as far as they can be."""
        if phrase is None:
            return NOTHING
        return _filled(self._words.text(phrase), self._figures(path), self._words.language)

    def _figures(self, path: Keys) -> dict[str, Any]:
        entry: Any = self._book.spells.spells if path[0] == "spells" else getattr(self._book, path[0])
        for step in path[1:]:
            entry = next((value for key, value in _parts(entry).items() if str(key) == step), entry)
        fields = _parts(entry)
        return {**fields, **fields.get("figures", {}), **fields.get("rolls", {}), "rules": self._book}

    def _entry(self, entry: Record, path: Keys) -> str:
        given = {key: value for key, value in entry if key in entry.model_fields_set - {"origin", "kit"}}
        added = self._words.say("changes.entry.added")
        # An entry with an anchor is a link to all its figures.
        return added if matches(path, _HAVE_ANCHORS) else f"{added}: {self._text(given, path)}"

    def _label(self, path: Keys) -> str:
        """As in "Fighter: health at level 1". The part's own name is the heading above."""
        anchored = matches(path[:3], _HAVE_ANCHORS[1:])
        first, *rest = path[2 if anchored else 1 :]
        label = self._name(first, path[0])
        for step in rest:
            label += " " if step.isdecimal() else ", " if ":" in label else ": "
            label += self._name(step, path[0])
        return capitalise(label)

    def _text(self, value: Any, path: Keys) -> str:
        if value is None or value in ((), {}):
            # A class that lists no weapons, or a race no classes, may have any.
            is_any = value is None and matches(path, ("classes.*.weapons|armour", "races.*.classes"))
            return self._name("no_limit") if is_any else NOTHING
        if isinstance(value, bool):
            return self._name(str(value).lower())
        if isinstance(value, str):
            return self._name(value)
        if path[-1] == "cost":
            return in_one_coin(value, self._book, self._words)
        if path[-1] == "roll" and type(value) is tuple:
            return numbers.span(*value)
        if parts := _parts(value):
            given = parts.keys() & value.model_fields_set if isinstance(value, Record) else parts
            return ", ".join(
                f"{self._name(str(key), path[0])} {self._text(part, (*path, str(key)))}"
                for key, part in parts.items()
                if key in given
            )
        if type(value) is tuple:
            return ("\n" if _parts(value[0]) else " / ").join(self._text(each, path) for each in value)
        return self._words.text(value)

    def _name(self, key: str, part: str = "") -> str:
        """The words for a key or an id. The entries of `part` come first: "fly" is also a spell."""
        own = [part] if part in _WORDED_ON_THE_SITE and part != "wounds" else []
        for group in (*own, *_NAMES.split()):
            for words in (self._our_words, self._words):
                noun = words.entry(f"{group}.{key}") if words.has(f"{group}.{key}") else None
                if isinstance(noun, str) or (isinstance(noun, Mapping) and "name" in noun):
                    return _filled(words.text(noun), {"gender": "m"}, words.language)
        return key.replace("_", " ")


def _differences(old: Any, new: Any, path: Keys) -> Iterator[tuple[Keys, Any, Any]]:
    if old == new or path[-1] == "origin":
        return
    if matches(path, _LISTS_BY_LEVEL) and isinstance(old, tuple) and isinstance(new, tuple):
        old, new = ({f"{level}": each for level, each in enumerate(side, 1)} for side in (old, new))
        path = (*path, "level")
    ours, theirs = _parts(old), _parts(new)
    if not (ours and theirs):
        yield path, old, new
        return
    for key in ours | theirs:
        yield from _differences(ours.get(key), theirs.get(key), (*path, str(key)))


def _parts(value: Any) -> dict[Any, Any]:
    return dict(value) if isinstance(value, Record | Mapping) else {}


def _address(path: Keys, *, is_gone: bool) -> str:
    entry = next((path[:length] for length in (2, 3) if matches(path[:length], _HAVE_ANCHORS)), None)
    if entry == path and is_gone:
        return ""
    return f"{_PAGES[path[0]]}.html" + (f"#{entry[-1]}" if entry else "")


def _filled(phrase: str, values: Mapping[str, object], language: str) -> str:
    try:
        return fill(phrase, values, language)
    except BlankError:
        return BLANK.sub("…", phrase)
