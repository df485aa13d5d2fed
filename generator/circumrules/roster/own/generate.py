"""A roster that starts from people who exist already, and rolling one of them again."""

from collections.abc import Sequence

from circumrules.dice import Stream
from circumrules.roster import generate
from circumrules.roster.circles import Groundwork
from circumrules.roster.kin import AGE_GAPS
from circumrules.roster.model import FROM_PLOT, PATRON, PLOT_FIELDS, Person, Roster, RosterOptions, Tie
from circumrules.roster.own.given import roll_given
from circumrules.roster.own.model import GivenPerson, OptionsWithPeople
from circumrules.roster.own.typed_ties import add_typed_ties, write_both_ends
from circumrules.roster.roles import role_for_trade, roster_type
from circumrules.roster.ties import TieRoller
from circumrules.rules.record import Name
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.bonds import KIN

# The ages of the first of a family to be rolled. A parent is old enough for any child to be grown.
_ELDERS_AGES = (56, 66)
_ADULTS_AGES = (30, 50)
_GROWN = 16


def roll_whole_roster(book: Rulebook, seed: str, options: RosterOptions) -> Roster:
    if not isinstance(options, OptionsWithPeople):
        return generate.roll_roster(book, seed, options)
    plain = RosterOptions(**{field: getattr(options, field) for field in RosterOptions.model_fields})
    roster_type(book, plain)
    stream = Stream(seed, "own people")
    settled = _settled(book, plain, options.people, stream)
    stated = [(place, field) for place, one in enumerate(options.people, 1) for field in _stated(one)]
    # A rolled plot could contradict what is known of someone already.
    spared = [place for place, field in (*stated, *options.printed) if field == "secret"]
    spared += [place for place, field in stated if field == "want"]
    groundwork = Groundwork(options.plots, options.circles, frozenset(spared))
    roster = generate.roll_roster(book, seed, plain, settled, groundwork)
    people = list(roster.people)
    for place, field in (*stated, *options.printed):
        people[place - 1] = people[place - 1].but(**{field: getattr(settled[place - 1], field)})
    _house(people, options.homes, stream.part("homes"))
    _spread(people, options.hearsay, stream.part("hearsay"))
    return roster.but(town=options.town, people=tuple(people))


def reroll_anyone(roster: Roster, number: int, book: Rulebook, stream: Stream) -> Roster:
    """The newcomer takes over a home, a post and the ties that a referee wrote. A patron keeps the name."""
    old = roster.people[number - 1]
    rolled = [
        one.but(ties=tuple(tie for tie in one.ties if not (tie.is_own and number in (place, tie.to))))
        for place, one in enumerate(roster.people, 1)
    ]
    role = None
    if old.title and old.trade in book.people.trades:
        role = role_for_trade(book, old.trade, old.race, None, stream.part("post"))
        role = role._replace(gender=old.gender, rank=old.rank)
    roster = generate.reroll_person(roster.but(people=tuple(rolled)), number, book, stream, role)
    people = list(roster.people)
    name = old.name if old.rank == PATRON else people[number - 1].name
    people[number - 1] = people[number - 1].but(name=name, title=old.title, home=old.home, knows=old.knows)
    for tie in old.ties:
        if tie.is_own:
            write_both_ends(people, number, tie)
    return roster.but(people=tuple(people))


def _settled(
    book: Rulebook, options: RosterOptions, brought: Sequence[Person | GivenPerson], stream: Stream
) -> list[Person]:
    people: list[Person] = []
    ties = []
    for place, one in enumerate(_aged_as_kin(brought, stream.part("ages")), 1):
        ties += [(place, Tie.model_construct(**dict(tie))) for tie in one.ties]
        if isinstance(one, GivenPerson):
            one = roll_given(book, options, one, people, stream.part(place))
        people.append(one.but(ties=()))
    add_typed_ties(TieRoller(book, options.type, people), ties, stream.part("ties"))
    return people


def _aged_as_kin(brought: Sequence[Person | GivenPerson], stream: Stream) -> list[Person | GivenPerson]:
    """Give ages to relatives who have none, so that nobody is older than their mother."""
    ages = [one.age for one in brought]
    pairs = [
        (tie.to - 1, at, "child") if tie.bond == "parent" else (at, tie.to - 1, tie.bond)
        for at, one in enumerate(brought)
        for tie in one.ties
        if tie.bond in KIN and isinstance(tie.to, int)
    ]
    while pairs:
        # Those with an age go first, so that a family is worked out from one of its members.
        pair = max(pairs, key=lambda each: (bool(ages[each[0]] or ages[each[1]]), each[2] == "child"))
        pairs.remove(pair)
        first, second, bond = pair
        gap = stream.between(*next(span for kin, span in AGE_GAPS.items() if kin == bond))
        youngest, usual = (1, _ELDERS_AGES) if bond == "child" else (_GROWN, _ADULTS_AGES)
        known = ages[second]
        ages[first] = age = ages[first] or (max(youngest, known - gap) if known else stream.between(*usual))
        ages[second] = known or max(youngest, age + gap)
    return [one.but(age=age) for one, age in zip(brought, ages, strict=True)]


def _stated(one: Person | GivenPerson) -> list[str]:
    """What a referee gave that a role in a plot would replace."""
    return [
        field for field in PLOT_FIELDS if isinstance(one, GivenPerson) and getattr(one, field) is not None
    ]


def _house(people: list[Person], homes: Sequence[Name], stream: Stream) -> None:
    """A husband and wife, a child, or a lodger shares the home of whoever has one already."""
    for place, person in enumerate(people if homes else ()):
        if not person.home:
            sharing = (tie.to for tie in person.ties if tie.bond in ("spouse", "parent", "child", "host"))
            shared = [people[to - 1].home for to in sharing if people[to - 1].home]
            people[place] = person.but(home=shared[0] if shared else stream.part(place).choice(homes))


def _spread(people: list[Person], hearsay: Sequence[Name], stream: Stream) -> None:
    """Those with no role in a plot come first, as their cards have the most room."""
    ignorant = [place for place in stream.shuffled(range(len(people))) if not people[place].knows]
    ignorant.sort(key=lambda place: people[place].secret.startswith(FROM_PLOT))
    for place, heard in zip(ignorant, hearsay, strict=False):
        people[place] = people[place].but(knows=heard)
