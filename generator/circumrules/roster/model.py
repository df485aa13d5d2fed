"""A roster and its people, as saved."""

from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    Discriminator,
    Field,
    NonNegativeInt,
    PositiveInt,
    Tag,
    ValidationInfo,
    model_validator,
)

from circumrules.result import Options, Result
from circumrules.rules.characters import Character, SixScores
from circumrules.rules.equipment import Item
from circumrules.rules.record import Gender, Name, Record, has_keys
from circumrules.rules.references import ClassId, KeyedError, RaceId, phrase_in, refers_to, require
from circumrules.rules.saving_throws import SAVES, Targets
from circumrules.rules.setting.bonds import CONVERSE, Bond
from circumrules.rules.setting.people import Span

LEADER = "leader"
# The trait of having no kin on the roster, which some secrets need.
KINLESS = "kinless"
# The trait of being free to court, which some roles need.
SINGLE = "single"
# The trait of being on a roster, where plots take the place of some wants and secrets.
LISTED = "listed"
# An offer that is the one written for the person's trade.
TRADE_OFFER = "trade"
# A want, secret or offer that comes from a role in a plot is saved as `plot.arson.witness`.
FROM_PLOT = "plot."
PLOT_FIELDS = ("want", "secret", "offer")


def _or_from_a_plot(usual: AfterValidator) -> AfterValidator:
    def check(phrase: str, info: ValidationInfo) -> str:
        return phrase if phrase.startswith(FROM_PLOT) else str(usual.func(phrase, info))  # type: ignore[call-arg]

    return AfterValidator(check)


CompanyPhrase = Annotated[str, phrase_in("people.companies")]
Look = Annotated[str, phrase_in("people.looks", "heroes.looks")]
MOST_PEOPLE = 1000


class Tie(Record):
    """`to` is a place on the roster, from 1. A debt has `gp`; a grudge has a `cause`."""

    to: PositiveInt
    bond: Bond
    gp: PositiveInt | None = None
    cause: Annotated[str, phrase_in("people.grudges")] | None = None

    def seen_from_other_end(self, holder: int) -> "Tie":
        return self.but(to=holder, bond=CONVERSE.get(self.bond, self.bond))


class Persona(Record):
    """What everyone has. A phrase is an id of wording, or a referee's own text. `wage` is copper a day."""

    name: Name = ""
    gender: Gender = "m"
    race: RaceId
    age: PositiveInt
    estate: Annotated[str, refers_to("origins.estates")]
    trade: Annotated[str, phrase_in("people.trades")]
    rank: Annotated[str, phrase_in("people.ranks")] | None = None
    build: Annotated[str, phrase_in("people.builds")] = ""
    look: Look | None = None
    manner: Annotated[str, phrase_in("people.manners")] = ""
    want: Annotated[str, _or_from_a_plot(phrase_in("people.wants"))] = ""
    secret: Annotated[str, _or_from_a_plot(phrase_in("people.secrets"))] = ""
    offer: Annotated[str, _or_from_a_plot(phrase_in("people.knowledge", also=TRADE_OFFER))] = ""
    keepsake: Annotated[str, phrase_in("people.keepsakes")] = ""
    ties: tuple[Tie, ...] = ()
    morale: int = Field(ge=2, le=12)
    wage: PositiveInt | None = None
    note: str = ""


class Commoner(Persona):
    """Someone with no class, who fights as a monster does: the scores modify nothing."""

    abilities: SixScores
    hit_dice: int = Field(ge=1, le=100)
    health: int = Field(ge=1, le=999)
    saves: Annotated[Targets, AfterValidator(has_keys(SAVES))]
    thac0: int
    ac: int
    gear: tuple[Item, ...] = ()
    purse: NonNegativeInt = 0


class Adventurer(Character, Persona):
    """Someone with a class: a full character, who can join a party."""

    look: Look | None = None


def _kind(person: object) -> str:
    classed = "class" in person if isinstance(person, dict) else isinstance(person, Adventurer)
    return "adventurer" if classed else "commoner"


Person = Annotated[
    Annotated[Commoner, Tag("commoner")] | Annotated[Adventurer, Tag("adventurer")], Discriminator(_kind)
]


class RosterOptions(Options):
    """With a `class_` or `levels`, everyone has a class."""

    type: Annotated[str, refers_to("people.types")] = "mixed"
    count: int = Field(default=20, ge=1, le=MOST_PEOPLE)
    race: RaceId | None = None
    class_: ClassId | None = Field(default=None, alias="class")
    levels: Span | None = None


class Company(Record):
    """Each is an id of wording, such as `cult.goals.wake`, or a referee's own text."""

    name: CompanyPhrase
    goal: CompanyPhrase
    way: CompanyPhrase
    trouble: CompanyPhrase


class Plot(Record):
    """Each of `people`, a place from 1, has the role at the same place in `roles`.

    A role that is left out, because its person was deleted, goes to a stand-in with no card.
    """

    id: Annotated[str, refers_to("plots")]
    people: tuple[PositiveInt, ...] = Field(min_length=1)
    roles: tuple[str, ...]
    note: str = ""

    @property
    def cast(self) -> dict[str, int]:
        return dict(zip(self.roles, self.people, strict=True))

    @model_validator(mode="after")
    def _check_roles(self, info: ValidationInfo) -> Self:
        if not len(set(self.roles)) == len(self.roles) == len(set(self.people)) == len(self.people):
            raise KeyedError('each of "people" needs one of "roles", and none may come twice', "people")
        if info.context:
            for role in self.roles:
                require(role, info.context.plots[self.id].roles, f"the roles of {self.id}", "roles")
        return self


class Circle(Record):
    """People who see one another daily, few enough for one chart. `people` are places, from 1."""

    name: Annotated[str, phrase_in("people.circles")]
    people: tuple[PositiveInt, ...] = Field(min_length=1)


class Roster(Result):
    kind: Literal["roster"] = "roster"
    options: RosterOptions
    company: Company | None = None
    plots: tuple[Plot, ...] = ()
    circles: tuple[Circle, ...] = ()
    people: tuple[Person, ...] = Field(min_length=1, max_length=MOST_PEOPLE)

    @model_validator(mode="after")
    def _check_ties(self) -> Self:
        for number, person in enumerate(self.people, 1):
            for tie in person.ties:
                if tie.to == number or tie.to > len(self.people):
                    raise ValueError(
                        f"people/{number} has a tie to {tie.to}, which is not another of the "
                        f"{len(self.people)} people. Change the tie or remove it"
                    )
        return self

    @model_validator(mode="after")
    def _check_places(self) -> Self:
        lists: dict[str, tuple[Plot | Circle, ...]] = {"plots": self.plots, "circles": self.circles}
        for field, groups in lists.items():
            for number, group in enumerate(groups, 1):
                if (last := max(group.people)) > len(self.people):
                    raise ValueError(
                        f"{field}/{number} has person {last}, but there are {len(self.people)} people. "
                        "Change the number or remove it"
                    )
        return self
