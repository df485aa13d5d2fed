"""People as a referee gives them, in a file of people or in a save."""

from typing import Annotated

from pydantic import Discriminator, Field, NonNegativeInt, PositiveInt, Tag
from pydantic.json_schema import SkipJsonSchema

from circumrules.roster.model import (
    MOST_PEOPLE,
    Adventurer,
    BondOrWords,
    Circle,
    Commoner,
    Look,
    Person,
    Plot,
    Roster,
    RosterOptions,
    Tie,
)
from circumrules.rules.abilities import Ability
from circumrules.rules.equipment import Item
from circumrules.rules.record import Gender, Name, Record, Roll
from circumrules.rules.references import ClassId, RaceId, SpellId, phrase_in, refers_to


class TypedTie(Tie):
    """`to` is someone's `number` or name. A `bond` that is left out is rolled."""

    to: PositiveInt | str  # type: ignore[assignment]
    bond: BondOrWords = ""


class GivenPerson(Record):
    """Someone with a name. Whatever else is left out is rolled to fit."""

    name: Name
    number: PositiveInt | None = None
    gender: Gender | None = None
    race: RaceId | None = None
    class_: ClassId | None = Field(default=None, alias="class")
    level: int | None = Field(default=None, ge=1, le=100)
    age: PositiveInt | None = None
    estate: Annotated[str, refers_to("origins.estates")] | None = None
    trade: Annotated[str, phrase_in("people.trades")] | None = None
    rank: Annotated[str, phrase_in("people.ranks")] | None = None
    build: Annotated[str, phrase_in("people.builds")] | None = None
    look: Look | None = None
    manner: Annotated[str, phrase_in("people.manners")] | None = None
    want: Annotated[str, phrase_in("people.wants")] | None = None
    secret: Annotated[str, phrase_in("people.secrets")] | None = None
    offer: Annotated[str, phrase_in("people.knowledge")] | None = None
    keepsake: Annotated[str, phrase_in("people.keepsakes")] | None = None
    title: Name | None = None
    home: Name | None = None
    knows: Name | None = None
    ties: tuple[TypedTie, ...] = ()
    note: str = ""
    morale: int | None = Field(default=None, ge=2, le=12)
    wage: PositiveInt | None = None
    purse: NonNegativeInt | None = None
    abilities: dict[Ability, Annotated[int, Field(ge=1, le=99)]] = {}
    health: int | None = Field(default=None, ge=1, le=999)
    ac: int | None = None
    thac0: int | None = None
    damage: Roll | None = None
    gear: tuple[Item, ...] = ()
    spell_book: tuple[SpellId, ...] = ()
    # The trade of ours that is nearest to the referee's own words. It gives the estate, age and gear.
    like: SkipJsonSchema[Annotated[str, refers_to("people.trades")] | None] = None


class SavedCommoner(Commoner):
    ties: tuple[TypedTie, ...] = ()


class SavedAdventurer(Adventurer):
    ties: tuple[TypedTie, ...] = ()


def _form(person: object) -> str:
    """Someone with figures that only we would write was rolled, and must still be whole."""
    if not isinstance(person, dict) or person.keys().isdisjoint(("saves", "hit_dice", "rolled")):
        return "given"
    return "adventurer" if "class" in person else "commoner"


SavedPerson = Annotated[
    Annotated[SavedCommoner, Tag("commoner")]
    | Annotated[SavedAdventurer, Tag("adventurer")]
    | Annotated[GivenPerson, Tag("given")],
    Discriminator(_form),
]


class SavedRoster(Roster):
    """A roster as a referee may leave it, with people added, moved or deleted."""

    people: tuple[SavedPerson, ...] = Field(min_length=1, max_length=MOST_PEOPLE)  # type: ignore[assignment]


class OptionsWithPeople(RosterOptions):
    """The roster starts with `people`, who may have `plots` and `circles` already.

    Whoever has no home gets one of `homes`. The `hearsay` is shared out among those who know nothing yet.
    Each place and field in `printed` is on a town's pages, so a role in a plot may only add to it.
    """

    people: tuple[Person | GivenPerson, ...] = ()
    town: Name = ""
    plots: tuple[Plot, ...] = ()
    circles: tuple[Circle, ...] = ()
    printed: tuple[tuple[int, str], ...] = ()
    homes: tuple[Name, ...] = ()
    hearsay: tuple[Name, ...] = ()
