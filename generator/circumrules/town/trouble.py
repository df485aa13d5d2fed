"""Casting a town's trouble as a plot among its keepers."""

from collections.abc import Sequence

from circumrules.dice import Stream
from circumrules.roster.body import traits_of
from circumrules.roster.model import Plot
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.people import suits
from circumrules.town.model import Place

# The plot of a trouble that has none of its own, such as a project's.
_ANY_TROUBLE = "town-trouble"


def cast_trouble(book: Rulebook, trouble: str, places: Sequence[Place], stream: Stream) -> Plot | None:
    """The plot's people are the numbers of places. A role that suits no keeper goes to any who is free."""
    id_ = next((each for each in (f"town-{trouble}", _ANY_TROUBLE) if each in book.plots), None)
    if id_ is None:
        return None
    free, cast = stream.shuffled(range(1, len(places) + 1)), {}
    for name, role in list(book.plots[id_].roles.items())[: len(places)]:
        suited = [number for number in free if suits(role.needs, traits_of(book, places[number - 1].keeper))]
        cast[name] = (suited or free)[0]
        free.remove(cast[name])
    return Plot(id=id_, people=tuple(cast.values()), roles=tuple(cast))
