"""Who is needed next on a roster: which trade, and whether with a class."""

from collections import Counter
from collections.abc import Mapping, Sequence

from circumrules.dice import Stream
from circumrules.errors import RequestError, suggestion
from circumrules.roster.body import Role
from circumrules.roster.model import LEADER, Adventurer, Person, RosterOptions
from circumrules.rules.character_creation import open_pairs
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.people import RosterType

# Each neighbour who already has a trade makes it this much less likely, unless it is a common one.
_CROWDING = 0.25
_CLASS_CROWDING = 0.4
_NEAR = 40

Weights = Mapping[str, float]
People = Sequence[Person]


def roster_type(book: Rulebook, options: RosterOptions) -> RosterType:
    """Check that the options are possible, and give the type of roster that they ask for."""
    types = book.people.types
    if options.type not in types:
        hint = suggestion(options.type, types)
        raise RequestError(
            f'There is no type of roster "{options.type}"; the types are {", ".join(types)}.{hint}'
        )
    for level in options.levels or (1,):
        open_pairs(book, level, options.race, options.class_)
    return types[options.type]


def choose_role(book: Rulebook, options: RosterOptions, cast: People, stream: Stream) -> Role:
    kind = book.people.types[options.type]
    classed = bool(options.class_ or options.levels) or stream.die(100) <= kind.classed
    offices_open = options.race in (None, book.people.ordinary_race)
    taken = {person.trade for person in cast}
    near = Counter(person.trade for person in cast[-_NEAR:])
    weights = {
        trade: weight * _CROWDING ** (near[trade] / weight)
        for trade, weight in kind.trades.items()
        if not book.people.trades[trade].has("office") or (offices_open and trade not in taken)
    }
    level = _roll_level(book, options, stream) if classed else None
    role = _choose(book, weights, options, level, cast[-_NEAR:], stream)
    return role._replace(rank=stream.weighted(kind.ranks) if kind.ranks else None)


def choose_leader(book: Rulebook, options: RosterOptions, stream: Stream) -> Role:
    """A leader's role: it has a class, and the highest level in the company."""
    kind = book.people.types[options.type]
    level = min((options.levels or kind.levels)[1], _top_level(book, options))
    return _choose(book, dict.fromkeys(kind.leader, 1), options, level, (), stream)._replace(rank=LEADER)


def role_for_trade(book: Rulebook, trade: str, race: str | None, level: int | None, stream: Stream) -> Role:
    if not level:
        return _role(book, trade, race)
    options = RosterOptions(type="townsfolk", race=race, levels=(level, level))
    class_ = _choose_class(book, {trade: 1}, options, _roll_level(book, options, stream), (), stream)
    return _role(book, trade, race)._replace(class_=class_, level=level)


def _choose(
    book: Rulebook, weights: Weights, options: RosterOptions, level: int | None, near: People, stream: Stream
) -> Role:
    class_ = _choose_class(book, weights, options, level, near, stream) if level else None
    suited = {
        t: weight for t, weight in weights.items() if not class_ or class_ in book.people.trades[t].classes
    }
    trade = stream.weighted(suited) if suited else book.people.adventurer
    return _role(book, trade, options.race)._replace(class_=class_, level=level)


def _choose_class(
    book: Rulebook, trades: Weights, options: RosterOptions, level: int, near: People, stream: Stream
) -> str:
    """Choose a class, weighted by the trades that go with it, and less for each neighbour who has it."""
    held = Counter(person.class_ for person in near if isinstance(person, Adventurer))
    # A project's class that no trade lists is an adventurer's, and as likely as any.
    listed = {class_ for trade in book.people.trades.values() for class_ in trade.classes}
    unlisted = sum(trades.values()) / len(book.classes)
    weights = {}
    for _, class_ in open_pairs(book, level, options.race, options.class_):
        suited = (weight for trade, weight in trades.items() if class_ in book.people.trades[trade].classes)
        weights[class_] = (sum(suited) if class_ in listed else unlisted) * _CLASS_CROWDING ** held[class_]
    return stream.weighted(weights) if any(weights.values()) else stream.choice(list(weights))


def _role(book: Rulebook, trade: str, race: str | None) -> Role:
    reserved = book.people.trades[trade].has("office") and book.people.ordinary_race in book.races
    return Role(trade, race or (book.people.ordinary_race if reserved else None))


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
