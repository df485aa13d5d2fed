"""A roster and its people, as saved."""

from difflib import get_close_matches
from operator import not_
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    Discriminator,
    Field,
    NonNegativeInt,
    PositiveInt,
    SerializerFunctionWrapHandler,
    Tag,
    ValidationInfo,
    field_serializer,
    model_validator,
)

from circumrules.result import Options, Result
from circumrules.rules.characters import Character, SixScores
from circumrules.rules.equipment import Item
from circumrules.rules.record import Gender, Name, Record, has_keys
from circumrules.rules.references import ClassId, KeyedError, RaceId, is_id, phrase_in, refers_to, require
from circumrules.rules.saving_throws import SAVES, Targets
from circumrules.rules.setting.bonds import BONDS, CONVERSE
from circumrules.rules.setting.people import Span

LEADER = "leader"
# The rank of whoever hired the party for a packet.
PATRON = "patron"
# Where the other's name goes in a referee's own bond, if not at its end.
NAME_GAP = "…"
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


def _not_a_slip(bond: str) -> str:
    if is_id(bond) and bond not in BONDS and (meant := get_close_matches(bond, BONDS, n=1, cutoff=0.8)):
        raise ValueError(
            f'there is no bond "{bond}". Did you mean "{meant[0]}"? Start words of your own with a capital'
        )
    return bond.strip()


BondOrWords = Annotated[str, AfterValidator(_not_a_slip), Field(examples=list(BONDS))]
# Text that few people have, and that a save therefore leaves out when it is empty.
Remark = Annotated[Name, Field(exclude_if=not_)]
CompanyPhrase = Annotated[str, phrase_in("people.companies")]
Look = Annotated[str, phrase_in("people.looks", "heroes.looks")]
MOST_PEOPLE = 1000


class Tie(Record):
    """`to` is a place on the roster, from 1. A debt has `gp`; a grudge has a `cause`.

    A `bond` may be a referee's own words. At the far end it has the same words, and is marked as `theirs`.
    """

    to: PositiveInt
    bond: BondOrWords
    gp: PositiveInt | None = None
    cause: Annotated[str, phrase_in("people.grudges")] | None = None
    theirs: bool = Field(default=False, exclude_if=not_)

    @property
    def is_own(self) -> bool:
        return self.bond not in BONDS

    def seen_from_other_end(self, holder: int) -> "Tie":
        if self.bond in BONDS:
            return self.but(to=holder, bond=CONVERSE.get(self.bond, self.bond))
        return self.but(to=holder, theirs=not self.theirs)


class Persona(Record):
    """What everyone has. A phrase is an id of wording, or a referee's own text. `wage` is copper a day.

    A `title` is printed in place of the trade. Only a roster's save has a `number`: ties go by it there.
    """

    number: PositiveInt | None = Field(default=None, exclude=True)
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
    title: Remark = ""
    home: Remark = ""
    knows: Remark = ""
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
    A town's trouble has a `background`, which comes before the truth, and a `hook` of its own.
    """

    id: Annotated[str, refers_to("plots")]
    people: tuple[PositiveInt, ...] = Field(min_length=1)
    roles: tuple[str, ...]
    background: Remark = ""
    hook: Remark = ""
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
    town: Remark = ""
    company: Company | None = None
    plots: tuple[Plot, ...] = ()
    circles: tuple[Circle, ...] = ()
    people: tuple[Person, ...] = Field(min_length=1, max_length=MOST_PEOPLE)

    @field_serializer("people", mode="wrap")
    def _numbered(self, people: tuple[Person, ...], write: SerializerFunctionWrapHandler) -> Any:
        return [{"number": place, **person} for place, person in enumerate(write(people), 1)]
