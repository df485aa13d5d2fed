"""Dividing a roster into circles, and planning the plots of each before its people are rolled."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from circumrules.dice import Stream
from circumrules.dice.deck import Deck
from circumrules.roster.casting import Caster
from circumrules.roster.model import Circle, Person, Plot
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.people import suits

USUAL_CIRCLE = 10
LARGEST_CIRCLE = 14
SMALLEST_CIRCLE = 3
# On a shorter roster, nobody who is spared is ever cast.
_HALF_IN_PLOTS_FROM = 8


class Groundwork(NamedTuple):
    """The plots and first circles that settled people bring. The `spared` are cast only if they must be."""

    plots: tuple[Plot, ...] = ()
    circles: tuple[Circle, ...] = ()
    spared: frozenset[int] = frozenset()


NO_GROUNDWORK = Groundwork()


def divide(count: int) -> list[range]:
    """The places of each circle: runs of nearly equal length."""
    circles = 1 if count <= LARGEST_CIRCLE else max(2, round(count / USUAL_CIRCLE))
    starts = [1 + -(-count * each // circles) for each in range(circles + 1)]
    return [range(*ends) for ends in pairwise(starts)]


def roll_circles(
    book: Rulebook, setting: str, count: int, stream: Stream, first: tuple[Circle, ...] = ()
) -> tuple[Circle, ...]:
    placed = sum(len(circle.people) for circle in first)
    if first and count - placed < SMALLEST_CIRCLE:
        return (*first[:-1], first[-1].but(people=(*first[-1].people, *range(placed + 1, count + 1))))
    needs, deck = book.people.needs.get("circles", {}), Deck()
    names = [id_ for id_ in book.phrases.ids("people.circles") if suits(needs.get(id_, ""), {setting})]
    return first + tuple(
        Circle(
            name=deck.draw(names, stream) if names else "", people=tuple(placed + place for place in places)
        )
        for places in divide(count - placed)
    )


def plan_plots(
    caster: Caster,
    circles: Sequence[Circle],
    people: Sequence[Person],
    stream: Stream,
    given: Groundwork = NO_GROUNDWORK,
) -> tuple[Plot, ...]:
    """A plot for each circle, and more until half of everyone is in one. `people` hold the first places."""
    plots = list(given.plots)
    cast = {place for plot in plots for place in plot.people}
    counted = 0
    for number, circle in enumerate(circles, 1):
        counted += len(circle.people)
        for spared in dict.fromkeys((given.spared, frozenset[int]())):
            while 2 * len(cast) < counted or (spared == given.spared and cast.isdisjoint(circle.people)):
                places = (place for place in circle.people if place not in cast and place not in spared)
                free = {place: people[place - 1] if place <= len(people) else None for place in places}
                is_barred = spared != given.spared and circles[-1].people[-1] < _HALF_IN_PLOTS_FROM
                if is_barred or not (plot := caster.choose(free, stream.part(number, len(free)))):
                    break
                plots.append(plot)
                cast.update(plot.people)
    return tuple(plots)
