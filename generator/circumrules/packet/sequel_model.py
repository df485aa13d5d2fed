"""What a packet remembers of the party's earlier adventures."""

from typing import Annotated

from pydantic import PositiveInt

from circumrules.rules.record import Name, Record
from circumrules.rules.references import worded_in
from circumrules.town.model import Town


class LastAdventure(Record):
    """In words, so that it outlasts a project's story. `signed` is how its patron signed the letter."""

    place: Name
    ruler: Name | None = None
    signed: Name | None = None


class Sequel(Record):
    """`link` is how this hook follows from the `last`, and the patron lives at the town's `patron_place`.

    `stories`, plain `rooms` and `links` are the ids that earlier adventures used, the oldest first.
    """

    last: LastAdventure | None = None
    link: Annotated[str, worded_in("sequel.links")] | None = None
    patron_place: PositiveInt = 1
    stories: tuple[str, ...] = ()
    rooms: tuple[str, ...] = ()
    links: tuple[str, ...] = ()


class Before(Record):
    """What the last save hands on. Its `sequel` has no link yet, and still has the last patron's place."""

    sequel: Sequel
    town: Town | None
