"""Who is who in a save from which people have been deleted, or in which they have been moved."""

from collections.abc import Sequence

from circumrules.roster.own.model import GivenPerson, SavedRoster

_WIDEST_GAP = 3
# For each tie: its holder's index, whom it is to, its bond, and the bond that the other end should have.
Ties = Sequence[tuple[int, int | str, str, str]]


def numbers_of(saved: SavedRoster) -> tuple[list[int], int]:
    """The number by which the save refers to each person, and the highest that anyone has had."""
    ties = [
        (at, tie.to, tie.bond, tie.seen_from_other_end(1).bond)
        for at, person in enumerate(saved.people)
        for tie in person.ties
    ]
    written = [person.number for person in saved.people]
    if all(person.number is None or isinstance(person, GivenPerson) for person in saved.people):
        return _filled(saved, _recovered(saved, ties))
    # A referee who has changed the ties by hand to fit the new order meant the places.
    places = list(range(1, len(written) + 1))
    numbers, highest = _filled(saved, written)
    fit = all(isinstance(to, str) or (to <= len(places) and to != at + 1) for at, to, _, _ in ties)
    if fit and numbers != places and _answered(ties, places) > _answered(ties, numbers):
        return places, len(places)
    return numbers, highest


def _filled(saved: SavedRoster, written: Sequence[int | None]) -> tuple[list[int], int]:
    """A newcomer, or a pasted copy, gets a number that nobody has had."""
    highest, numbers = max([saved.options.count, *filter(None, written)]), dict[int, None]()
    for number in written:
        if number is None or number in numbers:
            number = highest = highest + 1
        numbers[number] = None
    return list(numbers), highest


def _recovered(saved: SavedRoster, ties: Ties) -> list[int | None]:
    """An older save has no numbers. Each missing person stood where a gap makes most ties meet again."""
    rolled = [at for at, person in enumerate(saved.people) if not isinstance(person, GivenPerson)]

    def numbers(gaps: Sequence[int]) -> list[int | None]:
        found = [person.number for person in saved.people]
        for before, at in enumerate(rolled):
            found[at] = 1 + before + sum(gap <= before for gap in gaps)
        return found

    gaps: list[int] = []
    for _ in range(saved.options.count - len(rolled)):
        # Neighbours may have gone together, and then only their whole gap makes the ties meet.
        widths = range(1, min(_WIDEST_GAP, saved.options.count - len(rolled) - len(gaps)) + 1)
        trials = (gaps + [gap] * width for width in widths for gap in range(len(rolled)))
        best = max([gaps, *trials], key=lambda trial: _answered(ties, numbers(trial)))
        if best is gaps:
            break
        gaps = best
    return numbers(gaps)


def _answered(ties: Ties, numbers: Sequence[int | None]) -> int:
    """How many ties have a match at the other end, if people have these numbers."""
    held = {(numbers[at], to, bond) for at, to, bond, _ in ties}
    return sum((to, numbers[at], converse) in held for at, to, _, converse in ties)
