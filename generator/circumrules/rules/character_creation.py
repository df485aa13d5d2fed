"""Rolling a character: scores in order, then race, class, health and gear."""

from collections.abc import Iterator

from circumrules.dice import Stream
from circumrules.errors import RequestError, suggestion
from circumrules.rules.abilities import ABILITIES, Scores, meets
from circumrules.rules.characters import Character, armour_class, figures_at
from circumrules.rules.outfitting import learn_spells, outfit
from circumrules.rules.rulebook import Rulebook

# A project may set needs that no roll can meet.
_MOST_TRIES = 20_000


def roll_character(
    book: Rulebook, stream: Stream, level: int = 1, race: str | None = None, class_: str | None = None
) -> Character:
    """A character with no name yet. Scores that do not fit the request are all rolled again."""
    pairs = open_pairs(book, level, race, class_)
    for rolled in _attempts(book, stream.part("abilities")):
        if fitting := [pair for pair in pairs if qualifies(book, rolled, *pair)]:
            race, class_ = _choose(book, rolled, fitting, stream.part("calling"))
            return complete_character(book, rolled, race, class_, level, stream)
    raise _needs_too_high(book, " ".join(filter(None, (race, class_))) or "character")


def roll_scores(book: Rulebook, race_id: str, stream: Stream) -> Scores:
    """For someone with no class, who has only a race's needs to meet."""
    race = book.races[race_id]
    for rolled in _attempts(book, stream):
        if meets(rolled, race.needs):
            return race.final_scores(rolled)
    raise _needs_too_high(book, race_id)


def _attempts(book: Rulebook, stream: Stream) -> Iterator[Scores]:
    for _ in range(_MOST_TRIES):
        yield {ability: stream.roll(book.abilities.dice) for ability in ABILITIES}


def _needs_too_high(book: Rulebook, who: str) -> RequestError:
    return RequestError(f"No roll of {book.abilities.dice} met what a {who} needs: lower its needs.")


def qualifies(book: Rulebook, rolled: Scores, race_id: str, class_id: str) -> bool:
    race = book.races[race_id]
    return meets(rolled, race.needs) and meets(race.adjust(rolled), book.classes[class_id].needs)


def open_pairs(book: Rulebook, level: int, race: str | None, class_: str | None) -> list[tuple[str, str]]:
    """Every race and class that a request allows; if there is none, an error that says why."""
    _require_known("race", race, list(book.races))
    _require_known("class", class_, list(book.classes))
    races = [race] if race else [id_ for id_, found in book.races.items() if found.frequency]
    wanted = [class_] if class_ else list(book.classes)
    pairs = [(r, c) for r in races for c in wanted if book.races[r].allows(c)]
    if not pairs:
        allowed = [c for c in book.classes if any(book.races[r].allows(c) for r in races)]
        raise RequestError(
            f"A {race or 'character'} cannot be a {class_}; the choices are {_listed(allowed)}."
        )
    top = max(book.classes[c].top_level for _, c in pairs)
    if not 1 <= level <= top:
        who = class_ or race or "character"
        raise RequestError(f"A {who} cannot be of level {level}; the levels allowed are 1 to {top}.")
    return [(r, c) for r, c in pairs if book.classes[c].top_level >= level]


def _require_known(what: str, given: str | None, known: list[str]) -> None:
    if given is not None and given not in known:
        raise RequestError(
            f'There is no {what} "{given}"; the choices are {_listed(known)}.{suggestion(given, known)}'
        )


def _listed(ids: list[str]) -> str:
    return f"{', '.join(ids[:-1])} and {ids[-1]}" if len(ids) > 1 else "".join(ids)


def _choose(
    book: Rulebook, rolled: Scores, fitting: list[tuple[str, str]], stream: Stream
) -> tuple[str, str]:
    """As a player would: a class whose prime abilities came out high is the likelier."""
    race = stream.weighted({race: book.races[race].frequency or 1 for race, _ in fitting})
    scores = book.races[race].adjust(rolled)
    appeal = {
        c: 1.3 ** min(scores[prime] for prime in book.classes[c].prime) for r, c in fitting if r == race
    }
    return race, stream.weighted(appeal)


def complete_character(
    book: Rulebook, rolled: Scores, race: str, class_: str, level: int, stream: Stream
) -> Character:
    """Roll the health, gear and spells of someone with these scores, which the race has yet to adjust."""
    health_dice = stream.part("health")
    character = Character(
        race=race,
        class_=class_,
        level=level,
        rolled=rolled,
        abilities=book.races[race].final_scores(rolled),
        health_rolls=tuple(health_dice.roll(book.classes[class_].health_die) for _ in range(level - 1)),
        health=1,
        saves=book.saves.targets(level, None),
        thac0=0,
        ac=0,
        xp=0,
    )
    figures = figures_at(book, character, level)
    character = outfit(book, character, stream.part("gear"))
    character = learn_spells(book, character, figures.slots, stream.part("spells"))
    return character.but(
        health=figures.health,
        saves=figures.saves,
        thac0=figures.thac0,
        xp=figures.xp,
        ac=armour_class(book, character),
    )
