"""A town's people as a roster takes them: with their posts, their homes and their trouble.

A roster does not hold the town, so these are kept as text, in every language.
"""

from collections.abc import Callable
from typing import NamedTuple

from circumrules.bundled import LANGUAGES
from circumrules.dice import Stream
from circumrules.language.wording import Wording
from circumrules.loading.content import Content
from circumrules.roster.describe import phrase_text
from circumrules.roster.model import Person, Plot
from circumrules.roster.own.model import GivenPerson
from circumrules.rules.record import Name
from circumrules.town.describe.places import trouble_said
from circumrules.town.model import Town
from circumrules.town.trouble import cast_trouble


class Residents(NamedTuple):
    """The `needed` start with the keepers. The `others`, officials first, come only if there is room."""

    needed: tuple[Person | GivenPerson, ...] = ()
    others: tuple[Person, ...] = ()
    town: Name = ""
    keepers: int = 0
    officials: int = 0
    plots: tuple[Plot, ...] = ()
    homes: tuple[Name, ...] = ()
    hearsay: tuple[Name, ...] = ()


def in_every_language(content: Content, say: Callable[[Wording], str]) -> Name:
    return {language: say(content.wording(language)) for language in LANGUAGES}


def home_at(town: Town, number: int, how: str, content: Content) -> Name:
    """`how` is `keeps`, `lodges` or `near`."""
    key = f"town.places.{town.places[number - 1].kind}"
    return in_every_language(
        content, lambda words: words.say(f"town.homes.{how}", place=words.say(key), n=number)
    )


def residents_of(town: Town, seed: str, content: Content) -> Residents:
    book, numbers = content.book, range(1, len(town.places) + 1)
    kinds = {number: book.town.places[place.kind] for number, place in enumerate(town.places, 1)}

    def posted(person: Person, key: str, number: int, how: str) -> Person:
        title = in_every_language(content, lambda words: words.say(key, gender=person.gender))
        return person.but(title=title, home=home_at(town, number, how, content), wage=None)

    keepers = [
        posted(place.keeper, f"town.places.{place.kind}.keeper", number, "keeps")
        for number, place in enumerate(town.places, 1)
    ]
    seats = [number for number in numbers if kinds[number].quarter in ("kremlin", "cathedral", "torg")] or [1]
    officials = [
        posted(official.person, f"town.offices.{official.office}", seats[at * 2 % len(seats)], "near")
        for at, official in enumerate(town.officials)
    ]
    inn = next((number for number in numbers if kinds[number].hiring), 1)
    hirelings = [
        hireling.person.but(home=home_at(town, inn, "lodges", content)) for hireling in town.hirelings
    ]
    return Residents(
        needed=tuple(keepers),
        others=(*officials, *hirelings),
        town=in_every_language(content, lambda words: phrase_text("town.names", town.name, words)),
        keepers=len(keepers),
        officials=len(officials),
        plots=_plots(town, seed, content),
        homes=tuple(home_at(town, number, "near", content) for number in numbers),
    )


def _plots(town: Town, seed: str, content: Content) -> tuple[Plot, ...]:
    """A town saved before troubles had culprits is given one, the same each time."""

    def said(*parts: str) -> Name:
        return in_every_language(
            content, lambda words: " ".join(trouble_said(town, each, words) for each in parts)
        )

    plot = town.trouble.plot or cast_trouble(
        content.book, town.trouble.id, town.places, Stream(seed, "culprit")
    )
    return (plot.but(background=said("text", "truth"), hook=said("job")),) if plot else ()
