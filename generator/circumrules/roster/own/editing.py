"""A saved roster made whole again after an edit: ties, plots and circles follow the people."""

from collections.abc import Iterator, Sequence

from circumrules.characters.names import spellings
from circumrules.dice import Stream
from circumrules.errors import RequestError
from circumrules.loading.content import Content
from circumrules.loading.validation import Fault
from circumrules.roster.circles import LARGEST_CIRCLE
from circumrules.roster.model import Adventurer, Circle, Commoner, Person, Plot, Roster, Tie
from circumrules.roster.own.finder import NameFinder
from circumrules.roster.own.given import roll_given
from circumrules.roster.own.guessing import PeopleVocabulary
from circumrules.roster.own.model import GivenPerson, SavedRoster
from circumrules.roster.own.numbering import numbers_of
from circumrules.roster.own.typed_ties import add_typed_ties
from circumrules.roster.places import with_places
from circumrules.roster.ties import TieRoller


def mended(saved: SavedRoster, content: Content) -> Roster | list[Fault]:
    """A save that nobody has edited comes back as it is."""
    numbers, highest = numbers_of(saved)
    finder = NameFinder(person.name for person in saved.people)
    if found := list(_faults(saved, numbers, highest, finder)):
        return found
    places = {number: place for place, number in enumerate(numbers, 1)}
    try:
        people = _people(saved, content)
    except RequestError as error:
        return [Fault(("options",), f"nobody can be added with these options. {error}")]
    roster = Roster.model_construct(**{**dict(saved), "people": tuple(people)})
    roster = with_places(roster, places)
    roller, stream = TieRoller(content.book, saved.options.type, people), Stream(saved.seed, "added ties")
    _tie(roller, saved, places, finder, stream)
    circles = _with_newcomers(roller, saved, roster.circles, stream)
    return roster.but(people=tuple(people), circles=circles, options=saved.options.but(count=len(people)))


def _faults(saved: SavedRoster, numbers: list[int], highest: int, finder: NameFinder) -> Iterator[Fault]:
    for at, person in enumerate(saved.people):
        if isinstance(person, GivenPerson) and not any(map(str.strip, spellings(person.name))):
            yield Fault(("people", at, "name"), f'people/{at + 1} needs a "name".')
        for index, tie in enumerate(person.ties):
            path = ("people", at, "ties", index, "to")
            if isinstance(tie.to, str):
                try:
                    finder.place_of(tie.to, at + 1)
                except ValueError as error:
                    yield Fault(path, f"people/{at + 1} has a tie, but {error}")
            elif tie.to == numbers[at] or tie.to > highest:
                cause = f"has a tie to {tie.to}, which is not another of the {len(numbers)} people."
                yield Fault(path, f"people/{at + 1} {cause} Change the tie or remove it.")
    lists: dict[str, Sequence[Plot | Circle]] = {"plots": saved.plots, "circles": saved.circles}
    for field, groups in lists.items():
        for at, group in enumerate(groups):
            if (last := max(group.people)) > highest:
                cause = f"has person {last}, but there are {len(numbers)} people."
                yield Fault(
                    (field, at, "people"), f"{field}/{at + 1} {cause} Change the number or remove it."
                )


def _people(saved: SavedRoster, content: Content) -> list[Person]:
    """Everyone, with no ties. A newcomer is rolled from the seed and the name, and so alike each time."""
    people: dict[int, Person] = {}
    for at, one in enumerate(saved.people):
        if not isinstance(one, GivenPerson):
            kind = Adventurer if isinstance(one, Adventurer) else Commoner
            people[at] = kind.model_construct(**dict(one)).but(ties=(), number=None)
    if given := [(at, one) for at, one in enumerate(saved.people) if isinstance(one, GivenPerson)]:
        vocabulary = PeopleVocabulary(content)
        for at, one in given:
            stream = Stream(saved.seed, "added", spellings(one.name)[0])
            people[at] = roll_given(
                content.book, saved.options, vocabulary.guess(one), [*people.values()], stream
            )
    return [people[at] for at in sorted(people)]


def _tie(
    roller: TieRoller, saved: SavedRoster, places: dict[int, int], finder: NameFinder, stream: Stream
) -> None:
    """A tie that a referee typed gains its other end. One that we rolled is left as it is found."""
    typed, kept = [], []
    for place, person in enumerate(saved.people, 1):
        for each in person.ties:
            to = finder.place_of(each.to, place) if isinstance(each.to, str) else places.get(each.to)
            if to is None:
                continue
            tie = Tie.model_construct(**{**dict(each), "to": to})
            is_new = isinstance(person, GivenPerson) or isinstance(each.to, str) or not tie.bond
            if (is_new or tie.is_own) and not tie.theirs:
                typed.append((place, tie))
            if not is_new:
                kept.append((place, tie))
    # The far end of a tie in a referee's words only repeats them, so it goes when they change.
    echoes = {(tie.to, tie.seen_from_other_end(place)) for place, tie in typed}
    for place, tie in kept:
        if not tie.theirs or (place, tie) in echoes:
            roller.people[place - 1] = roller.people[place - 1].but(
                ties=(*roller.people[place - 1].ties, tie)
            )
    add_typed_ties(roller, typed, stream)


def _with_newcomers(
    roller: TieRoller, saved: SavedRoster, circles: Sequence[Circle], stream: Stream
) -> tuple[Circle, ...]:
    """Tie newcomers who know only one another to the cast, and put each in an acquaintance's circle."""
    people, members = roller.people, [sorted(circle.people) for circle in circles]
    everyone = range(1, len(people) + 1)
    newcomers = [place for place in everyone if isinstance(saved.people[place - 1], GivenPerson)]
    cast = [place for place in everyone if place not in newcomers] or [1]
    for place in newcomers:
        roomy = [circle for circle in members if len(circle) < LARGEST_CIRCLE]
        if set(cast).isdisjoint(roller.reached(place, everyone)):
            roller.tie(
                place, [one for one in min(roomy, key=len, default=cast) if one in cast] or cast, stream
            )
        known = {tie.to for tie in people[place - 1].ties}
        if roomy and not any(place in circle for circle in members):
            max(roomy, key=lambda circle: len(known.intersection(circle))).append(place)
    return tuple(
        circle.but(people=tuple(sorted(each))) for circle, each in zip(circles, members, strict=True)
    )
