"""The ties that make a roster one cast. Each is written at both of its ends."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from circumrules.dice import Stream
from circumrules.dice.deck import Deck
from circumrules.roster.body import traits_of, wealth_of
from circumrules.roster.kin import is_stranger, may_wed
from circumrules.roster.model import LEADER, Circle, Person, Tie
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.bonds import CONVERSE, KIN, LOVE, Bond
from circumrules.rules.setting.people import RosterType, suits

_SECOND_TIE = 0.6
# As many as a card has room for. Nobody is sought out for more.
_MOST_TIES = 4
_SUITORS_AGE_GAP = 12
# No cause of a grudge comes twice within this many places.
_GRUDGES_APART = 24
# Each tie of a kind that either person has makes another this much less likely.
_CROWDING = 0.2


@dataclass(frozen=True)
class TieRoller:
    """Adds ties to `people`, of the kinds that the `setting`, a type of roster, has."""

    book: Rulebook
    setting: str
    people: list[Person]

    @property
    def _type(self) -> RosterType:
        return self.book.people.types[self.setting]

    def connect(self, circles: Sequence[Circle], stream: Stream) -> None:
        """Tie each circle together, and each to an earlier one, so that ties lead from anyone to anyone."""
        heads = [self._head(circle) for circle in circles]
        for index, circle in enumerate(circles):
            dice = stream.part(index)
            if index and (chain := self._type.chain):
                # Each head answers for two more, so that no card fills up with ties.
                self._tie_as(heads[index], heads[(index - 1) // 2], chain, dice)
            elif index:
                self.tie(self._least_tied(circle.people, dice), circles[index - 1].people, dice)
            self._join(circle.people, heads[index], dice)
            self._add_second_ties(circle.people, dice)

    def roll(self, number: int, to: int, stream: Stream) -> Tie:
        """A tie that suits these two. Any two can be friends."""
        held = [tie.bond for place in (number, to) for tie in self.people[place - 1].ties]
        weights = {
            end: weight * _CROWDING ** held.count(end)
            for bond, weight in (self._type.ties or self.book.people.ties).items()
            for end in dict.fromkeys((bond, CONVERSE.get(bond, bond)))
            if self.allows(number, to, end)
        }
        bond = stream.weighted(weights) if weights else "friend"
        return roll_tie_of(self.book, self.people, number, Tie(to=to, bond=bond), stream, self.setting)

    def allows(self, number: int, to: int, bond: Bond) -> bool:
        person, other = self.people[number - 1], self.people[to - 1]
        # A child has one godfather and one godmother.
        if bond in KIN or (bond == "godkin" and person.gender == other.gender):
            return False
        if bond in LOVE:
            return _may_court(self.book, person, other)
        return self._may_hold(person, other, bond) and self._may_hold(other, person, CONVERSE.get(bond, bond))

    def _may_hold(self, person: Person, other: Person, bond: Bond) -> bool:
        if bond == "creditor" and person.purse >= other.purse:
            return False
        needs = self.book.people.bonds.get(bond)
        return needs is None or (
            not (needs.once and any(tie.bond == bond for tie in person.ties))
            and suits(needs.holds, traits_of(self.book, person))
            and suits(needs.other, traits_of(self.book, other))
        )

    def _head(self, circle: Circle) -> int:
        def claim(place: int) -> tuple[bool, bool, int]:
            person = self.people[place - 1]
            return (
                person.rank == LEADER,
                suits(self._type.head, traits_of(self.book, person)),
                -len(person.ties),
            )

        return max(circle.people, key=claim)

    def _join(self, places: Sequence[int], head: int, stream: Stream) -> None:
        """Working outwards from the head, tie in each knot of people that is still apart."""
        joined = self.reached(head, places)
        while apart := [place for place in places if place not in joined]:
            newcomer, chain = self._least_tied(apart, stream), self._type.chain
            seniors = [place for place in joined if chain and self._may_lead(place, newcomer, chain)]
            if chain and seniors:
                self._tie_as(newcomer, self._least_tied(seniors, stream), chain, stream)
            else:
                self.tie(newcomer, joined, stream)
            joined = self.reached(head, places)

    def _may_lead(self, senior: int, junior: int, chain: Bond) -> bool:
        return len(self.people[senior - 1].ties) < _MOST_TIES and self.allows(junior, senior, chain)

    def _add_second_ties(self, places: Sequence[int], stream: Stream) -> None:
        places = [place for place in places if not is_stranger(self.book, self.people[place - 1])]
        for place in places:
            ties = self.people[place - 1].ties
            if len(ties) == 1 and (ties[0].bond in KIN or stream.chance(_SECOND_TIE)):
                idle = [other for other in places if len(self.people[other - 1].ties) < _MOST_TIES - 1]
                if free := [other for other in idle if other not in (place, ties[0].to)]:
                    self.tie(place, free, stream)

    def reached(self, start: int, places: Sequence[int]) -> list[int]:
        found = [start]
        for place in found:
            ends = dict.fromkeys(tie.to for tie in self.people[place - 1].ties)
            found += [end for end in ends if end in places and end not in found]
        return found

    def _least_tied(self, places: Iterable[int], stream: Stream) -> int:
        def burden(place: int) -> tuple[bool, int]:
            person = self.people[place - 1]
            return is_stranger(self.book, person), len(person.ties)

        return min(stream.shuffled(places), key=burden)

    def tie(self, number: int, others: Iterable[int], stream: Stream) -> None:
        add_tie(self.people, number, self.roll(number, self._least_tied(others, stream), stream))

    def _tie_as(self, number: int, to: int, bond: Bond, stream: Stream) -> None:
        tie = roll_tie_of(self.book, self.people, number, Tie(to=to, bond=bond), stream, self.setting)
        add_tie(self.people, number, tie)


def add_tie(cast: list[Person], number: int, tie: Tie) -> None:
    """Write a tie at both ends, unless the two are tied already."""
    if any(each.to == tie.to for each in cast[number - 1].ties):
        return
    for holder, end in ((number, tie), (tie.to, tie.seen_from_other_end(number))):
        cast[holder - 1] = cast[holder - 1].but(ties=(*cast[holder - 1].ties, end))


def roll_tie_of(
    book: Rulebook,
    cast: Sequence[Person],
    number: int,
    tie: Tie,
    stream: Stream,
    setting: str = "",
    *,
    in_plot: bool = False,
) -> Tie:
    """Give a debt its sum, or a grudge its cause."""
    if tie.bond in ("creditor", "debtor"):
        debtor = cast[(number if tie.bond == "creditor" else tie.to) - 1]
        trade = book.people.trades.get(debtor.trade) or book.people.trades[book.people.adventurer]
        # More than the purse holds, or it would have been paid.
        at_hand = debtor.purse // book.equipment.coins["gp"]
        dice = book.people.debt_in_a_plot if in_plot else book.people.debts[wealth_of(trade)]
        return tie.but(gp=at_hand + max(1, stream.roll(dice)))
    if tie.bond in ("offender", "offended"):
        needs = book.people.needs.get("grudges", {})
        causes = [id_ for id_ in book.phrases.ids("people.grudges") if suits(needs.get(id_, ""), {setting})]
        near = cast[max(0, number - _GRUDGES_APART) : number + _GRUDGES_APART]
        deck = Deck(each.cause for neighbour in near for each in neighbour.ties if each.cause)
        return tie.but(cause=deck.draw(causes, stream) if causes else None)
    return tie


def is_single(book: Rulebook, person: Person) -> bool:
    return may_wed(book, person) and not any(tie.bond in ("spouse", *LOVE) for tie in person.ties)


def _may_court(book: Rulebook, person: Person, other: Person) -> bool:
    return (
        person.gender != other.gender
        and person.race == other.race
        and abs(person.age - other.age) <= _SUITORS_AGE_GAP
        and is_single(book, person)
        and is_single(book, other)
    )
