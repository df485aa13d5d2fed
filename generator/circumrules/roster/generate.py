"""A whole roster: rolling it, and rolling one of its people again."""

from circumrules.characters.names import NameParts
from circumrules.dice import Stream
from circumrules.errors import RequestError
from circumrules.roster.body import Role
from circumrules.roster.model import LEADER, Bond, Company, Person, Roster, RosterOptions, Tie
from circumrules.roster.people import NO_REPEAT_WITHIN, PersonRoller
from circumrules.roster.roles import choose_leader, choose_role, roster_type
from circumrules.roster.ties import AGE_GAPS, REACH, add_tie, as_kin, roll_tie, tie_together
from circumrules.rules.rulebook import Rulebook

_KIN_CHANCE = 0.45


def roll_roster(book: Rulebook, seed: str, options: RosterOptions) -> Roster:
    kind = roster_type(book, options)
    stream = Stream(seed, "roster", options.type)
    roller = PersonRoller(book, setting=options.type)
    cast: list[Person] = []
    names: list[NameParts] = []
    for number in range(1, options.count + 1):
        dice = stream.part("people", number)
        neighbours = cast[1 - NO_REPEAT_WITHIN :]
        role = _choose(book, options, cast, bool(kind.leader) and number == 1, dice)
        relative, bond, role = _find_kin(book, role, cast, dice.part("kin"))
        person, name = roller.roll(role, neighbours, dice, (bond, names[relative - 1]) if bond else None)
        cast.append(person if kind.for_hire else person.but(wage=None))
        names.append(name)
        if bond:
            add_tie(cast, relative, Tie(to=number, bond=bond))
    company = _roll_company(book, options.type, stream.part("company")) if kind.leader else None
    people = tie_together(cast, book, stream.part("ties"))
    return Roster(seed=seed, options=options, company=company, people=people)


def reroll_person(roster: Roster, number: int, book: Rulebook, stream: Stream) -> Roster:
    """Replace one person with a stranger, who gets a new tie with everyone tied to the old one."""
    if not 1 <= number <= len(roster.people):
        raise RequestError(f"There is no person {number}: the roster has 1 to {len(roster.people)}.")
    kind = roster_type(book, roster.options)
    cast = list(roster.people)
    leads = bool(kind.leader) and cast[number - 1].rank == LEADER
    role = _choose(book, roster.options, cast, leads, stream)
    neighbours = cast[max(0, number - NO_REPEAT_WITHIN) : number + NO_REPEAT_WITHIN - 1]
    person, _ = PersonRoller(book, cast, roster.options.type).roll(role, neighbours, stream)
    cast[number - 1] = person if kind.for_hire else person.but(wage=None)
    for other, one in enumerate(roster.people, 1):
        if any(tie.to == number for tie in one.ties):
            cast[other - 1] = one.but(ties=tuple(tie for tie in one.ties if tie.to != number))
            add_tie(cast, number, roll_tie(book, cast, number, other, stream.part("ties", other)))
    return roster.but(people=tuple(cast))


def one_sided_ties(roster: Roster) -> list[tuple[int, Tie]]:
    """The ties that an edit has left without a match at the other end, each with its holder's number."""
    return [
        (number, tie)
        for number, person in enumerate(roster.people, 1)
        for tie in person.ties
        if tie.seen_from_other_end(number) not in roster.people[tie.to - 1].ties
    ]


def _choose(book: Rulebook, options: RosterOptions, cast: list[Person], leads: bool, stream: Stream) -> Role:
    dice = stream.part("part")
    return choose_leader(book, options, dice) if leads else choose_role(book, options, cast, dice)


def _find_kin(
    book: Rulebook, role: Role, cast: list[Person], stream: Stream
) -> tuple[int, Bond | None, Role]:
    """A relative's number, what the newcomer is to them, and a role that fits."""
    if stream.chance(_KIN_CHANCE):
        bond = stream.choice(list(AGE_GAPS))
        for number in stream.shuffled(range(max(1, len(cast) - REACH + 1), len(cast) + 1)):
            if fitted := as_kin(book, role, bond, cast[number - 1], stream):
                return number, bond, fitted
    return 0, None, role


def _roll_company(book: Rulebook, type_id: str, stream: Stream) -> Company:
    def pick(pool: str) -> str:
        ids = book.phrases.ids(f"people.companies.{type_id}.{pool}")
        return f"{type_id}.{pool}.{stream.choice(ids)}" if ids else ""

    return Company(name=pick("names"), goal=pick("goals"), way=pick("ways"), trouble=pick("troubles"))
