"""Debts, loves and grudges, each written at both of its ends."""

from collections.abc import Sequence

from circumrules.dice import Stream
from circumrules.dice.deck import Deck
from circumrules.roster.body import means_of
from circumrules.roster.kin import may_wed
from circumrules.roster.person import KIN, Bond, Person, Tie
from circumrules.rules.rulebook import Rulebook

# Ties stay within this many places, so that any stretch of a long roster is a cast of its own.
REACH = 12
_SECOND_TIE = 0.3
_SEEKS_LOVE = 0.3
_LOVE_IF_POSSIBLE = 0.7
_GRUDGE_OVER_DEBT = 0.5
_SUITORS_AGE_GAP = 12
_LOVE: tuple[Bond, ...] = ("sweetheart", "beloved", "admirer")


def tie_together(people: Sequence[Person], book: Rulebook, stream: Stream) -> tuple[Person, ...]:
    """Everyone gains a tie other than kinship, if there is anyone left to have it with."""
    cast = list(people)
    for number in range(1, len(cast) + 1):
        dice = stream.part(number)
        ties = cast[number - 1].ties
        if all(tie.bond in KIN for tie in ties) or (len(ties) == 1 and dice.chance(_SECOND_TIE)):
            near = range(max(1, number - REACH), min(len(cast), number + REACH) + 1)
            free = [other for other in near if other != number and all(tie.to != other for tie in ties)]
            if free:
                join(
                    cast, number, roll_tie(book, cast, number, _partner(book, cast, number, free, dice), dice)
                )
    return tuple(cast)


def _partner(book: Rulebook, cast: list[Person], number: int, free: list[int], stream: Stream) -> int:
    """Whoever has the fewest ties. Few pairs can court, so they are sometimes sought out."""
    if stream.chance(_SEEKS_LOVE):
        idle = [other for other in free if len(cast[other - 1].ties) < 2]
        free = [other for other in idle if _may_court(book, cast[number - 1], cast[other - 1])] or free
    return min(stream.shuffled(free), key=lambda other: len(cast[other - 1].ties))


def join(cast: list[Person], number: int, tie: Tie) -> None:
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
    gp = max(1, stream.roll(book.people.debts[means_of(trade)]))
    return Tie(to=to, bond="creditor" if debtor is person else "debtor", gp=gp)


def _may_court(book: Rulebook, person: Person, other: Person) -> bool:
    return (
        person.gender != other.gender
        and person.race == other.race
        and abs(person.age - other.age) <= _SUITORS_AGE_GAP
        and all(may_wed(book, one) for one in (person, other))
        and not any(tie.bond in ("spouse", "sweetheart", "beloved") for tie in (*person.ties, *other.ties))
    )
