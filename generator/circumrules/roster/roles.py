"""Who is needed next on a roster: which trade, and whether with a class."""

from collections import Counter
from collections.abc import Mapping, Sequence

from circumrules.dice import Stream
from circumrules.errors import RequestError, suggestion
from circumrules.roster.body import Role, genders_of
from circumrules.roster.model import LEADER, SINGLE, Adventurer, Person, RosterOptions
from circumrules.rules.character_creation import open_pairs
from circumrules.rules.record import Gender
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.people import RosterType, suits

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


def choose_role(
    book: Rulebook, options: RosterOptions, cast: People, stream: Stream, needs: str = ""
) -> Role:
    """`needs` are those of a role in a plot. If nobody of this type could meet them, anyone is chosen."""
    kind = book.people.types[options.type]
    offices_open = options.race in (None, book.people.ordinary_race)
    taken = {person.trade for person in cast}
    near = Counter(person.trade for person in cast[-_NEAR:])
    weights = {
        trade: weight * _CROWDING ** (near[trade] / weight)
        for trade, weight in kind.trades.items()
        if not book.people.trades[trade].has("office") or (offices_open and trade not in taken)
    }
    if needs:
        weights = {trade: each for trade, each in weights.items() if _fits(book, trade, needs)} or weights
    may_have_class = not needs or any(book.people.trades[trade].classes for trade in weights)
    classed = all_classed(book, options) or (may_have_class and stream.die(100) <= kind.classed)
    level = _roll_level(book, options, stream) if classed else None
    role = _choose(book, weights, options, level, cast[-_NEAR:], stream)
    barred = " ".join(word for word in needs.split() if word.startswith("not-"))
    ranks = {rank: weight for rank, weight in kind.ranks.items() if suits(barred, {rank})}
    role = role._replace(rank=stream.weighted(ranks) if ranks else None)
    return _narrowed(book, role, needs, stream) if needs else role


def can_roll(book: Rulebook, options: RosterOptions, needs: str) -> bool:
    """Whether this roster can always have one more person who meets a role's needs."""
    trades = book.people.trades
    usual = [trade for trade in book.people.types[options.type].trades if not trades[trade].has("office")]
    if all_classed(book, options):
        top = (options.levels or (1, 1))[1]
        classes = {class_ for _, class_ in open_pairs(book, top, options.race, options.class_)}
        usual = [trade for trade in usual if classes & set(trades[trade].classes)] or [book.people.adventurer]
    return any(_fits(book, trade, needs) for trade in usual)


def why_never_cast(book: Rulebook, plot_id: str) -> str:
    """Why no type of roster can roll people for a plot; nothing, if one can."""
    plot = book.plots[plot_id]
    if plot.needs == "town":
        return ""  # A town's trouble is cast among its keepers.
    types = [RosterOptions(type=id_) for id_ in book.people.types if suits(plot.needs, {id_})]
    cause = f'no type of roster meets "{plot.needs}"'
    for id_, role in plot.roles.items():
        if not types:
            break
        leads = LEADER in role.needs.replace("|", " ").split()
        types = [
            options
            for options in types
            if (leads and book.people.types[options.type].leader) or can_roll(book, options, role.needs)
        ]
        cause = f'nobody who can be rolled for "{id_}" meets "{role.needs}"'
    return "" if types else f'the plot "{plot_id}" is never rolled: {cause}.'


def all_classed(book: Rulebook, options: RosterOptions) -> bool:
    return bool(options.class_ or options.levels) or book.people.types[options.type].classed == 100


def _narrowed(book: Rulebook, role: Role, needs: str, stream: Stream) -> Role:
    if not (fits := _fits(book, role.trade, needs)):
        return role
    gender, ages = stream.choice(fits)
    # Lovers must be of one race, and the commonest is the simplest to agree on.
    courts = SINGLE in needs.split() and book.people.ordinary_race in book.races and not role.race
    open_to = not role.level or (book.people.ordinary_race, role.class_) in open_pairs(
        book, role.level, None, role.class_
    )
    race = book.people.ordinary_race if courts and open_to else role.race
    rest = " ".join(word for word in needs.split() if word != SINGLE)
    return role._replace(gender=gender, ages=ages, race=race, needs=rest)


def _fits(book: Rulebook, trade_id: str, needs: str) -> list[tuple[Gender, tuple[int, int]]]:
    """The genders and ages at which someone of a trade meets the needs that no die decides."""
    trade, limits = book.people.trades[trade_id], book.people.thresholds
    traits = {trade_id, trade.estate, *trade.tags.split(), *(() if trade.has("unwed") else (SINGLE,))}
    youngest, oldest = trade.ages
    bands = {
        "young": (youngest, min(oldest, limits.young)),
        "grown": (max(youngest, limits.young + 1), min(oldest, limits.old - 1)),
        "old": (max(youngest, limits.old), oldest),
    }
    settled, fits = _not_up_to_dice(book, needs), []
    for gender in genders_of(trade):
        spans = [s for band, s in bands.items() if s[0] <= s[1] and suits(settled, traits | {gender, band})]
        if spans:
            # Young and old without the years between would be two spans, so the first serves.
            last = spans[-1] if len(spans) != 2 or spans[0][1] + 1 == spans[1][0] else spans[0]
            fits.append((gender, (spans[0][0], last[1])))
    return fits


def _not_up_to_dice(book: Rulebook, needs: str) -> str:
    """Leave out the words that a lucky roll could meet, such as `strong`."""
    rolled = {"timid", "brave", *(trait for pair in book.people.score_traits.values() for trait in pair)}
    return " ".join(w for w in needs.split() if w.startswith("not-") or rolled.isdisjoint(w.split("|")))


def choose_leader(book: Rulebook, options: RosterOptions, stream: Stream) -> Role:
    """A leader's role: it has the highest level in the company, unless the trade goes with no class."""
    kind = book.people.types[options.type]
    level = min((options.levels or kind.levels)[1], _top_level(book, options))
    role = _choose(book, dict.fromkeys(kind.leader, 1), options, level, (), stream)
    trade = stream.part("trade").choice(kind.leader)
    if role.trade not in kind.leader or not book.people.trades[trade].classes:
        plain = _role(book, trade, options.race)
        role = role._replace(trade=trade) if all_classed(book, options) else plain
    return role._replace(rank=LEADER)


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
    """Offices, and trades with names of their own, are for the ordinary race unless another is asked for."""
    found, ordinary = book.people.trades[trade], book.people.ordinary_race
    reserved = found.has("office") or found.standing in book.names.of(ordinary).taken
    return Role(trade, race or (ordinary if reserved and ordinary in book.races else None))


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
