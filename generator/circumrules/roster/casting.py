"""Casting plots: giving each role to someone whom it suits, or to a place that is still to be rolled."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from circumrules.dice import Stream
from circumrules.roster.body import traits_of
from circumrules.roster.model import (
    FROM_PLOT,
    LEADER,
    PLOT_FIELDS,
    SINGLE,
    TRADE_OFFER,
    Person,
    Plot,
    Roster,
    Tie,
)
from circumrules.roster.ties import add_tie, is_single, roll_tie_of
from circumrules.rules.references import is_id
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.bonds import KIN, LOVE
from circumrules.rules.setting.people import suits
from circumrules.rules.setting.plots import PlotOutline

# People by their places. None is a place whose person will be rolled to suit the role.
Candidates = Mapping[int, Person | None]


@dataclass
class Caster:
    """Chooses plots for one roster, with no repeat while another can be cast.

    `setting` is the roster's type. `can_roll` says whether a newcomer could meet a role's needs.
    """

    book: Rulebook
    setting: str
    can_roll: Callable[[str], bool] = lambda needs: False
    used: list[str] = field(default_factory=list)

    def choose(self, candidates: Candidates, stream: Stream) -> Plot | None:
        """A plot among some of these people, if any suits them.

        A project's own come first, and then those written for the setting.
        """
        plots = self.book.plots
        fitting = [id_ for id_ in stream.shuffled(plots) if suits(plots[id_].needs, {self.setting})]
        last_used = {id_: turn for turn, id_ in enumerate(self.used, 1)}
        built_in = (self.book.unchanged or self.book).plots
        fitting.sort(key=lambda id_: (last_used.get(id_, 0), id_ in built_in, suits(plots[id_].needs, set())))
        # People who are here already are cast before places that are still empty.
        places = sorted(stream.shuffled(candidates), key=lambda place: candidates[place] is None)
        for id_ in fitting:
            if cast := self._cast(plots[id_], {place: candidates[place] for place in places}):
                self.used.append(id_)
                return Plot(id=id_, people=tuple(cast.values()), roles=tuple(cast))
        return None

    def _cast(self, outline: PlotOutline, candidates: Candidates) -> dict[str, int] | None:
        suited = {
            id_: [place for place, person in candidates.items() if self._suits(person, role.needs)]
            for id_, role in outline.roles.items()
        }
        if len(candidates) < len(suited) or not all(suited.values()):
            return None

        def casts(chosen: dict[str, int]) -> Iterator[dict[str, int]]:
            if len(chosen) == len(suited):
                yield chosen
                return
            role = list(suited)[len(chosen)]
            for place in suited[role]:
                if place not in chosen.values() and _get_on(outline, chosen | {role: place}, candidates):
                    yield from casts(chosen | {role: place})
                    if candidates[place] is None:
                        break  # One empty place is as good as another.

        return next(casts({}), None)

    def _suits(self, person: Person | None, needs: str) -> bool:
        if person is None:
            return self.can_roll(needs)
        if person.rank == LEADER and LEADER not in needs.replace("|", " ").split():
            return False
        single = {SINGLE} if is_single(self.book, person) else set()
        return suits(needs, traits_of(self.book, person) | single)


def _get_on(outline: PlotOutline, cast: dict[str, int], candidates: Candidates) -> bool:
    """Whether the plot's ties can be added: no two are tied already, and lovers are of one race.

    Nobody with kin here can be a stranger.
    """
    for role, place in cast.items():
        person = candidates[place]
        if person and any(tie.to in cast.values() for tie in person.ties):
            return False
        if person and outline.roles[role].stranger and any(tie.bond in KIN for tie in person.ties):
            return False
        for other, bond in outline.roles[role].ties.items():
            if bond in LOVE and other in cast:
                races = {one and one.race for one in (person, candidates[cast[other]])}
                if len(races) > 1:
                    return False
    return True


def in_role(person: Person, plot_id: str, role: str) -> Person:
    """The person with a role's want, secret and knowledge. A referee's own words stay, and both print.

    So does the offer of a trade that is for hire, since it is what the wage buys.
    """
    rolled = [name for name in PLOT_FIELDS if not getattr(person, name) or is_id(getattr(person, name))]
    if person.wage and person.offer == TRADE_OFFER:
        rolled.remove("offer")
    return person.but(**dict.fromkeys(rolled, f"{FROM_PLOT}{plot_id}.{role}"))


def enact(plot: Plot, people: list[Person], book: Rulebook, stream: Stream) -> None:
    """Give a plot's people their roles and ties."""
    for role, place in plot.cast.items():
        people[place - 1] = in_role(people[place - 1], plot.id, role)
    for place, tie in plot_ties(plot, book):
        add_tie(
            people, place, roll_tie_of(book, people, place, tie, stream.part(place, tie.to), in_plot=True)
        )


def plot_ties(plot: Plot, book: Rulebook) -> Sequence[tuple[int, Tie]]:
    """The ties that a plot makes, each with its holder's place."""
    cast = plot.cast
    return [
        (place, Tie(to=cast[other], bond=bond))
        for role, place in cast.items()
        for other, bond in book.plots[plot.id].roles[role].ties.items()
        if other in cast
    ]


def lost_roles(roster: Roster) -> Iterator[tuple[int, str]]:
    """Each place and field that an edit has left pointing at a role that the person does not have."""
    held = {
        (place, f"{FROM_PLOT}{plot.id}.{role}") for plot in roster.plots for role, place in plot.cast.items()
    }
    for place, person in enumerate(roster.people, 1):
        for name in PLOT_FIELDS:
            if (phrase := getattr(person, name)).startswith(FROM_PLOT) and (place, phrase) not in held:
                yield place, name
