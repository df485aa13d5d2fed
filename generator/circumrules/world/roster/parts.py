"""Who is needed next on a roster: which trade, and whether with a class."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import Field

from circumrules.dice import Stream
from circumrules.errors import RequestError, suggestion
from circumrules.rules.character_creation import open_pairs
from circumrules.rules.references import ClassId, RaceId, refers_to
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.people import RosterType, Span
from circumrules.world.result import Options
from circumrules.world.roster.body import Part
from circumrules.world.roster.person import LEADER, Person

MOST_PEOPLE = 1000
# Each neighbour who already has a trade makes it this much less likely, unless it is a common one.
_CROWDING = 0.25


class RosterOptions(Options):
    """With a `class_` or `levels`, everyone has a class."""

    type: Annotated[str, refers_to("people.types")] = "mixed"
    count: int = Field(default=20, ge=1, le=MOST_PEOPLE)
    race: RaceId | None = None
    class_: ClassId | None = Field(default=None, alias="class")
    levels: Span | None = None


def roster_type(book: Rulebook, options: RosterOptions) -> RosterType:
    """The type asked for, once the request is known to be possible."""
    types = book.people.types
    if options.type not in types:
        hint = suggestion(options.type, types)
        raise RequestError(
            f'There is no type of roster "{options.type}"; the types are {", ".join(types)}.{hint}'
        )
    for level in options.levels or (1,):
        open_pairs(book, level, options.race, options.class_)
    return types[options.type]


def choose_part(book: Rulebook, options: RosterOptions, neighbours: Sequence[Person], stream: Stream) -> Part:
    kind = book.people.types[options.type]
    classed = bool(options.class_ or options.levels) or stream.die(100) <= kind.classed
    held = Counter(person.trade for person in neighbours)
    weights = {
        trade: weight * _CROWDING ** (held[trade] / weight)
        for trade, weight in kind.trades.items()
        if not book.people.trades[trade].has("office")
        or not (held[trade] or options.race not in (None, "human"))
    }
    part = _choose_among(book, weights, options, classed, stream)
    return part._replace(rank=stream.weighted(kind.ranks) if kind.ranks else None)


def choose_leader(book: Rulebook, options: RosterOptions, stream: Stream) -> Part:
    """A leader has a class, and the highest level in the company."""
    kind = book.people.types[options.type]
    top = (options.levels or kind.levels)[1]
    options = options.but(levels=(min(top, _top_level(book, options)),) * 2)
    weights = dict.fromkeys(kind.leader, 1)
    return _choose_among(book, weights, options, True, stream)._replace(rank=LEADER)


def choose_class(book: Rulebook, trade: str, options: RosterOptions, classed: bool, stream: Stream) -> Part:
    level = _roll_level(book, options, stream) if classed else None
    return _part(book, trade, options, level, stream)


def classes_for(book: Rulebook, trade: str, options: RosterOptions, level: int) -> list[str]:
    """Those that both the trade and the request allow."""
    allowed = {class_ for _, class_ in open_pairs(book, level, options.race, options.class_)}
    return [class_ for class_ in book.people.trades[trade].classes if class_ in allowed]


def _choose_among(
    book: Rulebook, weights: Mapping[str, float], options: RosterOptions, classed: bool, stream: Stream
) -> Part:
    level = _roll_level(book, options, stream) if classed else None
    if level:
        allowed = {class_ for _, class_ in open_pairs(book, level, options.race, options.class_)}
        weights = {t: w for t, w in weights.items() if not allowed.isdisjoint(book.people.trades[t].classes)}
    trade = stream.weighted(weights) if weights else book.people.adventurer
    return _part(book, trade, options, level, stream)


def _part(book: Rulebook, trade: str, options: RosterOptions, level: int | None, stream: Stream) -> Part:
    human = book.people.trades[trade].has("office") and "human" in book.races
    part = Part(trade, options.race or ("human" if human else None))
    if not level:
        return part
    # A class that no trade names, such as a project's own, goes with the adventurer's trade.
    classes = [] if trade == book.people.adventurer else classes_for(book, trade, options, level)
    return part._replace(class_=stream.choice(classes) if classes else options.class_, level=level)


def _roll_level(book: Rulebook, options: RosterOptions, stream: Stream) -> int:
    if options.levels:
        return stream.between(*options.levels)
    kind = book.people.types[options.type]
    lowest, highest = kind.levels
    # Followers stay below their leader.
    level = stream.between(lowest, max(lowest, highest - bool(kind.leader)))
    return min(level, _top_level(book, options))


def _top_level(book: Rulebook, options: RosterOptions) -> int:
    return max(
        book.classes[class_].top_level for _, class_ in open_pairs(book, 1, options.race, options.class_)
    )
