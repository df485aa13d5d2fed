"""Moving and removing people. Ties, plots and circles go by place, so they have to follow."""

from collections.abc import Sequence

from circumrules.roster.model import Person, Plot, Roster


def rearranged(roster: Roster, order: Sequence[int]) -> Roster:
    """The roster with only the people at these places, in this order."""
    people = [roster.people[old - 1] for old in order]
    return with_places(roster.but(people=tuple(people)), {old: new for new, old in enumerate(order, 1)})


def with_places(roster: Roster, moved: dict[int, int]) -> Roster:
    """Point ties, plots and circles at new places. What pointed at a place not in `moved` is dropped."""

    def kept(places: Sequence[int]) -> tuple[int, ...]:
        return tuple(moved[place] for place in places if place in moved)

    def roles(plot: Plot) -> tuple[str, ...]:
        return tuple(role for role, place in plot.cast.items() if place in moved)

    def tied(person: Person) -> Person:
        return person.but(ties=tuple(tie.but(to=moved[tie.to]) for tie in person.ties if tie.to in moved))

    plots = (plot.but(people=kept(plot.people), roles=roles(plot)) for plot in roster.plots)
    circles = (circle.but(people=kept(circle.people)) for circle in roster.circles)
    return roster.but(
        people=tuple(map(tied, roster.people)),
        plots=tuple(plot for plot in plots if plot.people),
        circles=tuple(circle for circle in circles if circle.people),
    )
