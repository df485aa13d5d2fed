"""Everything that a project has changed, old beside new, in words."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from circumrules.language import numbers
from circumrules.language.phrase import BLANK, BlankError, capitalise, fill
from circumrules.language.wording import Wording
from circumrules.loading.content import load_content
from circumrules.loading.project.sections import SECTIONS, matches
from circumrules.printing.edition import Edition
from circumrules.rules.record import Record, for_level
from circumrules.rules.rulebook import Rulebook
from circumrules.rules_text.items import describe_kind
from circumrules.rules_text.money import in_one_coin
from circumrules.rules_text.spells import describe_spell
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
_GENERATORS = ("stories", "rooms", "people", "names", "adventure", "hazards", "forecast", "fitting")
# So are these, within the parts that are listed.
_ONLY_COUNTED = (
    "solo.tables|tactics|bosses|purposes|lengths|finale_squares|least_squares|fitted_up_to_level",
    "town.sizes|offices|shortages|rumours|rumoured_of|first_sloboda|river_gate|lost_limbs|limb_aids",
    "town.hireling_type|classed_hirelings|hireling_level|convalescent_wounds",
    "town.places.*.quarter|trade|gender|race|always|lodges_patrons",
    "town.repairs.*.example",
    "stocking.choices.paved_tells|corridor_tells",
)
_WORDED_ON_THE_SITE = ("races", "classes", "equipment", "spells", "origins", "wounds", "monsters", "items")
_HAVE_ANCHORS = (
    "races|classes|monsters|items.*",
    "spells.spells.*",
    "equipment.weapons|armour|shields|gear.*",
)
_LISTS_BY_LEVEL = ("saves.*", "progressions.*.xp", "thief.hear_noise_in_6", "thief.percent.*")
# If more levels than this have changed, the two lists are shown whole.
_MOST_LEVELS_APART = 4
_GRAMMAR = ("gender", "female", "plural", "counted", "label", "gen", "dat", "acc", "ins", "pre")
_EFFECTS: dict[str, Callable[[str, Rulebook, Wording], Any]] = {
    "spells": describe_spell,
    "items": describe_kind,
}
# The groups of wording in which a key or an id finds its name.
_NAMES = """changes.words common.abilities common.saves common.skills common.literacy common.reactions
    common.coins classes races equipment monsters items spells origins.origins origins.estates town.places
    town.wares town.shelves solo.living solo.oracle.odds solo.oracle.answers"""


class ChangeRow(NamedTuple):
    what: str
    old: str
    new: str
    address: str = ""


def changes(edition: Edition, selection: Selection) -> dict[str, list[ChangeRow]]:
    """By the id of each group's title, under `changes.parts`."""
    lister, settings = _Lister(edition), edition.content.settings
    if edition.content.project is None and not edition.content.own:
        return {}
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
        self._books = self._our_book, self._book
        self._our_words = load_content().wording(edition.language)

    def part(self, part: str) -> Iterator[ChangeRow]:
        if part == "wounds" and self._book.wounds_in_use != self._our_book.wounds_in_use:
            old, new = (self._name(book.wounds_in_use) for book in self._books)
            yield ChangeRow(capitalise(self._name("wounds_in_use")), old, new)
        for path, old, new in _differences(getattr(self._our_book, part), getattr(self._book, part), (part,)):
            if not (_is_only_counted(path) or _is_effect(path)):
                yield self._change(path, old, new)
        if part in _EFFECTS:
            yield from self._effects(part)
        if part in _WORDED_ON_THE_SITE:
            yield from self._reworded(part)

    def counted(self) -> Iterator[ChangeRow]:
        say = self._words.say
        for part in (*_GENERATORS, "town", "stocking", "solo"):
            found = _differences(getattr(self._our_book, part), getattr(self._book, part), (part,))
            if count := sum(part in _GENERATORS or _is_only_counted(path) for path, *_ in found):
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

    def _effects(self, part: str) -> Iterator[ChangeRow]:
        """What a spell or an item does is shown whole, whether its words changed or the figures in them."""
        ours, theirs = (book.spells.spells if part == "spells" else book.items for book in self._books)
        for id_ in (id_ for id_ in ours if id_ in theirs and theirs[id_].origin == "project"):
            old = _EFFECTS[part](id_, self._our_book, self._our_words).effect
            if old != (new := _EFFECTS[part](id_, self._book, self._words).effect):
                yield ChangeRow(self._label((part, id_, "effect")), old, new, f"{_PAGES[part]}.html#{id_}")

    def _reworded(self, part: str) -> Iterator[ChangeRow]:
        for path, old, new in _differences(self._our_words.entry(part), self._words.entry(part), (part,)):
            # An entry that is new or removed is listed with its figures.
            is_entry = any(section.wording == path[:-1] for section in SECTIONS)
            if path[-1] not in (*_GRAMMAR, "effect") and not (is_entry and None in (old, new)):
                was, now = self._phrase(old, path, self._our_book), self._phrase(new, path, self._book)
                yield ChangeRow(self._label(path), was, now)

    def _phrase(self, phrase: Any, path: Keys, book: Rulebook) -> str:
        """A row of a wound table quotes its own figures, and any other phrase those of the rules."""
        if phrase is None:
            return NOTHING
        figures: Any = getattr(book, path[0])
        for step in path[1:]:
            figures = {str(key): value for key, value in _parts(figures).items()}.get(step)
        return _filled(self._words.text(phrase), {**_parts(figures), "rules": book}, self._words.language)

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
        levels = range(1, max(len(old), len(new)) + 1)
        changed = [level for level in levels if for_level(old, level) != for_level(new, level)]
        if len(changed) <= _MOST_LEVELS_APART:
            old, new = ({level: for_level(side, level) for level in changed} for side in (old, new))
            path = (*path, "level")
    ours, theirs = _parts(old), _parts(new)
    if not all(isinstance(side, Record | Mapping) for side in (old, new)):
        yield path, old, new
        return
    for key in ours | theirs:
        yield from _differences(ours.get(key), theirs.get(key), (*path, str(key)))


def _is_only_counted(path: Keys) -> bool:
    return any(matches(path[:length], _ONLY_COUNTED) for length in (2, 3, 4))


def _is_effect(path: Keys) -> bool:
    return matches(path[:3], ("items.*.figures|rolls",)) or matches(path[:4], ("spells.spells.*.figures",))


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
