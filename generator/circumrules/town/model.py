"""A town, as saved. Places are numbered from 1, in the order of the map's sites."""

from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from circumrules.result import Options, Result
from circumrules.roster.model import Person, Plot
from circumrules.rules.record import Record
from circumrules.rules.references import phrase_in, refers_to, worded_in
from circumrules.rules.setting.town import Loot, TownSize
from circumrules.town.plans.model import TownPlan


class Place(Record):
    """`rates` are the per cent of each kind of loot's worth that is paid here; `cash` is in gp."""

    kind: Annotated[str, refers_to("town.places")]
    detail: Annotated[str, worded_in("town.places.{kind}.details")] | None = None
    keeper: Person
    rates: dict[Loot, PositiveInt] = {}
    cash: NonNegativeInt = 0


class Official(Record):
    office: Annotated[str, worded_in("town.offices")]
    person: Person


class Hireling(Record):
    terms: Annotated[str, worded_in("town.terms")]
    person: Person


class Trouble(Record):
    """The people of its `plot` are keepers, by the numbers of their places. The first is the culprit."""

    id: Annotated[str, worded_in("town.troubles")]
    reward: PositiveInt
    plot: Plot | None = None


class TownRumour(Record):
    """`teller` is the number of the place whose keeper tells it."""

    kind: Literal["sound", "idle"]
    id: Annotated[str, worded_in("town.rumours.{kind}")]
    teller: PositiveInt


class Scenery(Record):
    """What troubles and rumours refer to. The first river is the main one."""

    rivers: tuple[Annotated[str, worded_in("town.rivers")], ...] = Field(min_length=1, max_length=2)
    road: Annotated[str, worded_in("town.roads")]
    gate: Annotated[str, worded_in("town.gates")]
    sloboda: Annotated[str, worded_in("town.slobodas")]


class Town(Record):
    """`name` is an id of wording, or a referee's own text. `rule` is how the first official governs."""

    name: Annotated[str, phrase_in("town.names")]
    size: TownSize
    fame: Annotated[str, worded_in("town.fame")]
    scenery: Scenery
    rule: Annotated[str, worded_in("town.rule")]
    officials: tuple[Official, ...]
    trouble: Trouble
    places: tuple[Place, ...] = Field(min_length=1)
    hirelings: tuple[Hireling, ...]
    rumours: tuple[TownRumour, ...]
    plan: TownPlan

    @model_validator(mode="after")
    def _check_numbers(self) -> Self:
        count = len(self.places)
        if count != len(self.plan.sites):
            raise ValueError(
                f"there are {count} places but {len(self.plan.sites)} sites on the plan; each needs one"
            )
        if self.trouble.plot and (last := max(self.trouble.plot.people)) > count:
            raise ValueError(
                f"the trouble’s plot has the keeper of place {last}, but the places are 1 to {count}"
            )
        for rumour in self.rumours:
            if rumour.teller > count:
                raise ValueError(
                    f"a rumour is told at place {rumour.teller}, but the places are 1 to {count}"
                )
        return self


class TownOptions(Options):
    size: TownSize = "middling"


class TownResult(Result):
    kind: Literal["town"] = "town"
    options: TownOptions
    town: Town
