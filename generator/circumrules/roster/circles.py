"""Dividing a roster into circles, and planning the plots of each before its people are rolled."""

from collections.abc import Sequence
from itertools import pairwise

from circumrules.dice import Stream
from circumrules.dice.deck import Deck
from circumrules.roster.casting import Caster
from circumrules.roster.model import Circle, Person, Plot
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.people import suits

USUAL_CIRCLE = 10
LARGEST_CIRCLE = 14


def divide(count: int) -> list[range]:
    """The places of each circle: runs of nearly equal length."""
    circles = 1 if count <= LARGEST_CIRCLE else max(2, round(count / USUAL_CIRCLE))
    starts = [1 + -(-count * each // circles) for each in range(circles + 1)]
    return [range(*ends) for ends in pairwise(starts)]


def roll_circles(book: Rulebook, setting: str, count: int, stream: Stream) -> tuple[Circle, ...]:
    needs, deck = book.people.needs.get("circles", {}), Deck()
    names = [id_ for id_ in book.phrases.ids("people.circles") if suits(needs.get(id_, ""), {setting})]
    return tuple(
        Circle(name=deck.draw(names, stream) if names else "", people=tuple(places))
        for places in divide(count)
    )


def plan_plots(
    caster: Caster, circles: Sequence[Circle], people: Sequence[Person], stream: Stream
) -> tuple[Plot, ...]:
    """A plot for each circle, and more until half of everyone is in one. `people` hold the first places."""
    plots: list[Plot] = []
    counted = in_plots = 0
    for number, circle in enumerate(circles, 1):
        free = {place: people[place - 1] if place <= len(people) else None for place in circle.people}
        counted += len(free)
        while plot := caster.choose(free, stream.part(number, len(free))):
            plots.append(plot)
            in_plots += len(plot.people)
            free = {place: person for place, person in free.items() if place not in plot.people}
            if 2 * in_plots >= counted:
                break
    return tuple(plots)
