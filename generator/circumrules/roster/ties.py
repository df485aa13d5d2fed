"""Kinship, debts, loves and grudges. Each tie is written at both of its ends."""

from collections.abc import Sequence

from circumrules.dice import Stream
from circumrules.dice.deck import Deck
from circumrules.roster.body import Role, genders_of, wealth_of
from circumrules.roster.model import KIN, KINLESS, Bond, Person, Tie
from circumrules.rules.character_creation import open_pairs
from circumrules.rules.rulebook import Rulebook

# Ties stay within this many places, so that any stretch of a long roster is a cast of its own.
REACH = 12
_SECOND_TIE = 0.3
_SEEKS_LOVE = 0.3
_LOVE_IF_POSSIBLE = 0.7
_GRUDGE_OVER_DEBT = 0.5
_SUITORS_AGE_GAP = 12
_LOVE: tuple[Bond, ...] = ("sweetheart", "beloved", "admirer")
# What a newcomer may be to a relative, and how many years younger or older.
AGE_GAPS: dict[Bond, tuple[int, int]] = {"spouse": (-9, 9), "sibling": (-11, 11), "child": (-40, -19)}


def tie_together(people: Sequence[Person], book: Rulebook, stream: Stream) -> tuple[Person, ...]:
    """Give everyone a tie other than kinship, if there is anyone left to have it with."""
    cast = list(people)
    for number in range(1, len(cast) + 1):
        dice = stream.part(number)
        ties = cast[number - 1].ties
        if all(tie.bond in KIN for tie in ties) or (len(ties) == 1 and dice.chance(_SECOND_TIE)):
            near = range(max(1, number - REACH), min(len(cast), number + REACH) + 1)
            free = [other for other in near if other != number and all(tie.to != other for tie in ties)]
            if free:
                partner = _partner(book, cast, number, free, dice)
                add_tie(cast, number, roll_tie(book, cast, number, partner, dice))
    return tuple(cast)


def _partner(book: Rulebook, cast: list[Person], number: int, free: list[int], stream: Stream) -> int:
    """Whoever has the fewest ties. Few pairs can court, so they are sometimes sought out."""
    if stream.chance(_SEEKS_LOVE):
        idle = [other for other in free if len(cast[other - 1].ties) < 2]
        free = [other for other in idle if _may_court(book, cast[number - 1], cast[other - 1])] or free
    return min(stream.shuffled(free), key=lambda other: len(cast[other - 1].ties))


def add_tie(cast: list[Person], number: int, tie: Tie) -> None:
    for holder, end in ((number, tie), (tie.to, tie.seen_from_other_end(number))):
        cast[holder - 1] = cast[holder - 1].but(ties=(*cast[holder - 1].ties, end))


def roll_tie(book: Rulebook, cast: Sequence[Person], number: int, to: int, stream: Stream) -> Tie:
    person, other = cast[number - 1], cast[to - 1]
    if _may_court(book, person, other) and stream.chance(_LOVE_IF_POSSIBLE):
        return Tie(to=to, bond=stream.choice(_LOVE))
    causes = book.phrases.ids("people.grudges")
    if causes and stream.chance(_GRUDGE_OVER_DEBT):
        near = cast[max(0, number - 2 * REACH) : number + 2 * REACH]
        deck = Deck(tie.cause for neighbour in near for tie in neighbour.ties if tie.cause)
        bond: Bond = "offender" if stream.chance(0.5) else "offended"
        return Tie(to=to, bond=bond, cause=deck.draw(causes, stream))
    # The poorer of the two is the debtor, for a sum that is large to them.
    debtor = min(person, other, key=lambda one: one.purse)
    trade = book.people.trades.get(debtor.trade) or book.people.trades[book.people.adventurer]
    gp = max(1, stream.roll(book.people.debts[wealth_of(trade)]))
    return Tie(to=to, bond="creditor" if debtor is person else "debtor", gp=gp)


def _may_court(book: Rulebook, person: Person, other: Person) -> bool:
    return (
        person.gender != other.gender
        and person.race == other.race
        and abs(person.age - other.age) <= _SUITORS_AGE_GAP
        and all(may_wed(book, one) for one in (person, other))
        and not any(tie.bond in ("spouse", "sweetheart", "beloved") for tie in (*person.ties, *other.ties))
    )


def as_kin(book: Rulebook, role: Role, bond: Bond, relative: Person, stream: Stream) -> Role | None:
    """The newcomer's role, narrowed to fit the bond; none if it cannot fit."""
    # A child is named for its father, so a mother's would need a third person's name.
    if not _may_be_kin(book, role, relative) or (bond == "child" and relative.gender == "f"):
        return None
    trade = book.people.trades[role.trade]
    younger, older = AGE_GAPS[bond]
    youngest, oldest = max(trade.ages[0], relative.age + younger), min(trade.ages[1], relative.age + older)
    genders = genders_of(trade)
    if bond == "spouse":
        # The young are left single: some of their wants and secrets need it.
        grown = book.people.thresholds.young + 1
        if trade.has("unwed") or not may_wed(book, relative) or relative.age < grown:
            return None
        youngest = max(youngest, grown)
        genders = [gender for gender in genders if gender != relative.gender]
    if not genders or youngest > oldest:
        return None
    return role._replace(race=relative.race, gender=stream.choice(genders), ages=(youngest, oldest))


def may_wed(book: Rulebook, person: Person) -> bool:
    trade = book.people.trades.get(person.trade)
    return not (trade and trade.has("unwed"))


def _may_be_kin(book: Rulebook, role: Role, relative: Person) -> bool:
    """Whether the two can be related. Kin come only in pairs, so no third relationship is implied."""
    return (
        book.people.trades[role.trade].estate == relative.estate
        and role.race in (None, relative.race)
        and not any(tie.bond in KIN for tie in relative.ties)
        and KINLESS not in book.people.needs.get("secrets", {}).get(relative.secret, "").split()
        and (
            not role.level or (relative.race, role.class_) in open_pairs(book, role.level, None, role.class_)
        )
    )
