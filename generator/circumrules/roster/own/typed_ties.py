"""Writing a referee's ties at both of their ends."""

from collections.abc import Iterable

from circumrules.dice import Stream
from circumrules.roster.model import Person, Tie
from circumrules.roster.ties import TieRoller, roll_tie_of


def add_typed_ties(roller: TieRoller, ties: Iterable[tuple[int, Tie]], stream: Stream) -> None:
    """Each tie comes with its holder's place. Two people may have several, and none is written twice."""
    people = roller.people
    # A tie with no bond is rolled last, and only if the other end did not give one.
    for place, tie in sorted(ties, key=lambda each: not each[1].bond):
        dice, held = stream.part(place, tie.to), [end for end in people[place - 1].ties if end.to == tie.to]
        if not tie.bond:
            tie = held[0] if held else roller.roll(place, tie.to, dice)
        elif same := [end for end in held if (end.bond, end.theirs) == (tie.bond, tie.theirs)]:
            tie = same[0]
        elif not (tie.gp or tie.cause):
            tie = roll_tie_of(roller.book, people, place, tie, dice, roller.setting)
        write_both_ends(people, place, tie)


def write_both_ends(people: list[Person], place: int, tie: Tie) -> None:
    for holder, end in ((place, tie), (tie.to, tie.seen_from_other_end(place))):
        if end not in (ties := people[holder - 1].ties):
            people[holder - 1] = people[holder - 1].but(ties=(*ties, end))
