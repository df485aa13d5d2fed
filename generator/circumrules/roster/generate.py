"""A whole roster: rolling it, and rolling one of its people again."""

from collections.abc import Mapping, Sequence
from functools import cache, partial

from circumrules.characters.names import NameParts
from circumrules.dice import Stream
from circumrules.errors import RequestError
from circumrules.roster.body import Role
from circumrules.roster.casting import Caster, enact, in_role, plot_ties
from circumrules.roster.circles import NO_GROUNDWORK, Groundwork, plan_plots, roll_circles
from circumrules.roster.kin import AGE_GAPS, as_kin
from circumrules.roster.model import LEADER, SINGLE, Circle, Company, Person, Plot, Roster, RosterOptions, Tie
from circumrules.roster.people import NO_REPEAT_WITHIN, PersonRoller
from circumrules.roster.roles import can_roll, choose_leader, choose_role, roster_type
from circumrules.roster.ties import TieRoller, add_tie, roll_tie_of
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.bonds import Bond

_KIN_CHANCE = 0.6


def roll_roster(
    book: Rulebook,
    seed: str,
    options: RosterOptions,
    settled: Sequence[Person] = (),
    given: Groundwork = NO_GROUNDWORK,
) -> Roster:
    """`settled` are people who exist already. They take the first places, and roles that suit them."""
    kind = roster_type(book, options)
    stream = Stream(seed, "roster", options.type)
    roller = PersonRoller(book, settled, options.type)
    people = list(settled)
    if kind.leader and len(people) < options.count and not any(one.rank == LEADER for one in people):
        dice = stream.part("leader")
        people.append(_hired(book, options, roller.roll(choose_leader(book, options, dice), people, dice)[0]))
    circles = roll_circles(
        book, options.type, max(options.count, len(people)), stream.part("circles"), given.circles
    )
    caster = Caster(book, options.type, cache(partial(can_roll, book, options)))
    plots = plan_plots(caster, circles, people, stream.part("plots"), given)
    for circle in circles:
        _fill(circle, _roles(plots), people, roller, book, options, stream.part("people"))
    for number, plot in enumerate(plots, 1):
        enact(plot, people, book, stream.part("plots", "ties", number))
    TieRoller(book, options.type, people).connect(circles, stream.part("ties"))
    company = _roll_company(book, options.type, plots, stream.part("company")) if kind.leader else None
    return Roster(
        seed=seed, options=options, company=company, plots=plots, circles=circles, people=tuple(people)
    )


def reroll_person(
    roster: Roster, number: int, book: Rulebook, stream: Stream, post: Role | None = None
) -> Roster:
    """Replace one person with a stranger, who takes over any role and is tied to the same people."""
    if not 1 <= number <= len(roster.people):
        raise RequestError(f"There is no person {number}: the roster has 1 to {len(roster.people)}.")
    options, people, old = roster.options, list(roster.people), roster.people[number - 1]
    kind = roster_type(book, options)
    part = _roles(roster.plots).get(number)
    heads = kind.chain and any(tie.seen_from_other_end(number).bond == kind.chain for tie in old.ties)
    needs = _needs(book, part) if part else kind.head if heads else ""
    if post:
        role = post
    elif kind.leader and old.rank == LEADER:
        role = choose_leader(book, options, stream.part("part"))
    else:
        role = choose_role(book, options, people, stream.part("part"), needs)
    neighbours = people[max(0, number - NO_REPEAT_WITHIN) : number + NO_REPEAT_WITHIN - 1]
    person, _ = PersonRoller(book, people, options.type).roll(role, neighbours, stream)
    person = _hired(book, options, person)
    people[number - 1] = in_role(person, *part) if part else person
    _tie_again(roster, number, people, book, stream.part("ties"))
    return roster.but(people=tuple(people))


def _tie_again(roster: Roster, number: int, people: list[Person], book: Rulebook, stream: Stream) -> None:
    """A tie of a plot or of the chain of command stays as it was. Any other is rolled again."""
    roller, chain = TieRoller(book, roster.options.type, people), book.people.types[roster.options.type].chain
    plotted = [{place, tie.to} for plot in roster.plots for place, tie in plot_ties(plot, book)]
    for other, one in enumerate(roster.people, 1):
        if old := next((tie for tie in one.ties if tie.to == number), None):
            people[other - 1] = one.but(ties=tuple(tie for tie in one.ties if tie.to != number))
            tie, dice = old.seen_from_other_end(other), stream.part(other)
            if {number, other} in plotted or chain in (old.bond, tie.bond):
                add_tie(people, number, roll_tie_of(book, people, number, tie, dice, in_plot=True))
            else:
                add_tie(people, number, roller.roll(number, other, dice))


def one_sided_ties(roster: Roster) -> list[tuple[int, Tie]]:
    """The ties that an edit has left without a match at the other end, each with its holder's number."""
    return [
        (number, tie)
        for number, person in enumerate(roster.people, 1)
        for tie in person.ties
        if tie.seen_from_other_end(number) not in roster.people[tie.to - 1].ties
    ]


def _roles(plots: Sequence[Plot]) -> dict[int, tuple[str, str]]:
    """The plot and the role of each place that has one."""
    return {place: (plot.id, role) for plot in plots for role, place in plot.cast.items()}


def _needs(book: Rulebook, part: tuple[str, str]) -> str:
    return book.plots[part[0]].roles[part[1]].needs


def _fill(
    circle: Circle,
    roles: Mapping[int, tuple[str, str]],
    people: list[Person],
    roller: PersonRoller,
    book: Rulebook,
    options: RosterOptions,
    stream: Stream,
) -> None:
    """Roll the circle's missing people. The first who is in no plot is its head; the rest may be kin."""
    empty = [place for place in circle.people if place > len(people)]
    led = any(one.rank == LEADER for one in people[circle.people[0] - 1 :])
    head = None if led else next((place for place in empty if place not in roles), None)
    relatives: dict[int, NameParts] = {}
    for place in empty:
        dice, part = stream.part(place), roles.get(place)
        needs = _needs(book, part) if part else book.people.types[options.type].head if place == head else ""
        role, kin = choose_role(book, options, people, dice.part("part"), needs), None
        if not needs and not part and dice.chance(_KIN_CHANCE):
            role, kin = _find_kin(
                book, role, {each: people[each - 1] for each in relatives}, dice.part("kin")
            )
        neighbours = people[1 - NO_REPEAT_WITHIN :]
        person, name = roller.roll(role, neighbours, dice, (kin.bond, relatives[kin.to]) if kin else None)
        person = _hired(book, options, person)
        people.append(in_role(person, *part) if part else person)
        if kin:
            add_tie(people, kin.to, kin.but(to=place))
        if SINGLE not in needs.split():
            relatives[place] = name


def _hired(book: Rulebook, options: RosterOptions, person: Person) -> Person:
    return person if book.people.types[options.type].for_hire else person.but(wage=None)


def _find_kin(
    book: Rulebook, role: Role, relatives: Mapping[int, Person], stream: Stream
) -> tuple[Role, Tie | None]:
    """A role that fits a relative, with that relative's place and what the newcomer is to them."""
    bond: Bond = stream.choice(list(AGE_GAPS))
    for place in stream.shuffled(relatives):
        if fitted := as_kin(book, role, bond, relatives[place], stream):
            return fitted, Tie(to=place, bond=bond)
    return role, None


def _roll_company(book: Rulebook, type_id: str, plots: Sequence[Plot], stream: Stream) -> Company:
    ruled_out = {id_ for plot in plots for id_ in book.plots[plot.id].rules_out}

    def pick(pool: str) -> str:
        ids = [f"{type_id}.{pool}.{id_}" for id_ in book.phrases.ids(f"people.companies.{type_id}.{pool}")]
        return stream.choice([id_ for id_ in ids if id_ not in ruled_out] or ids) if ids else ""

    return Company(name=pick("names"), goal=pick("goals"), way=pick("ways"), trouble=pick("troubles"))
