"""Trades, the kinds of roster, and whom each look, want or secret suits."""

from collections.abc import Set
from functools import cache
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, NonNegativeInt, PositiveInt, model_validator

from circumrules.rules.abilities import Ability
from circumrules.rules.record import Record, Roll
from circumrules.rules.references import ClassId, KeyedError, RaceId, WareId, refers_to, require
from circumrules.rules.setting.bonds import Bond, BondNeeds

Pool = Literal[
    "builds", "looks", "manners", "wants", "secrets", "knowledge", "keepsakes", "grudges", "circles"
]


def _in_order(span: tuple[int, int]) -> tuple[int, int]:
    if span[0] > span[1]:
        raise ValueError("the lower figure comes first")
    return span


Span = Annotated[tuple[PositiveInt, PositiveInt], AfterValidator(_in_order)]


def suits(needs: str, traits: Set[str]) -> bool:
    """Every word of `needs` must hold: `old`, `gentry|merchants`, `not-kenku`."""
    return all(traits.isdisjoint(options) == barred for options, barred in _read_needs(needs))


@cache
def _read_needs(needs: str) -> tuple[tuple[frozenset[str], bool], ...]:
    return tuple(
        (frozenset(word.removeprefix("not-").split("|")), word.startswith("not-")) for word in needs.split()
    )


class Trade(Record):
    """`wage` is in copper a day; without one, the trade is not for hire. The first of `gear` is in hand.

    `classes` are those that someone of the trade may have. `standing` is a style of name, if not the
    estate's. Two tags are rules: an `office` has one holder, who is human unless a race is asked for, and
    the `unwed` neither marry nor court.
    """

    estate: Annotated[str, refers_to("origins.estates")]
    needs: str = ""
    tags: str = ""
    ages: Span = (18, 66)
    gear: tuple[WareId, ...] = ("dagger",)
    hit_dice: int = Field(default=1, ge=1, le=100)
    morale: int = Field(default=6, ge=2, le=12)
    wage: PositiveInt | None = None
    classes: tuple[ClassId, ...] = ()
    standing: str | None = None

    def has(self, tag: str) -> bool:
        return tag in self.tags.split()


class RosterType(Record):
    """`trades` are weighted. `classed` is the percentage of people who have a class, of `levels`.

    A type with a `leader` is a company, with a name and a goal; its members may hold `ranks`.
    The players are not told of a `hidden` one. Each circle has a `head`, who meets these needs. `ties` are
    weighted; with a `chain`, that bond leads from each circle's head towards the leader.
    """

    trades: dict[str, PositiveInt] = Field(min_length=1)
    classed: int = Field(default=0, ge=0, le=100)
    levels: Span = (1, 3)
    for_hire: bool = True
    hidden: bool = False
    leader: tuple[str, ...] = ()
    ranks: dict[str, PositiveInt] = {}
    head: str = ""
    chain: Bond | None = None
    ties: dict[Bond, PositiveInt] = {}


class Thresholds(Record):
    """The figures at which someone gains a trait."""

    low_score: int
    high_score: int
    young: int
    old: int
    timid: int
    brave: int


class People(Record):
    """`needs` lists only the phrases that do not suit everyone. `purses` are in copper, `debts` in gp.

    `ties` are for a type with none of its own.
    """

    races: dict[str, NonNegativeInt]
    ordinary_race: RaceId = "human"
    thresholds: Thresholds
    score_traits: dict[Ability, tuple[str, str]]
    purses: dict[str, Roll]
    debts: dict[str, Roll]
    debt_in_a_plot: Roll
    extras_damage: Roll
    wage_per_level: PositiveInt
    classed_morale: int
    adventurer: str
    trades: dict[str, Trade]
    types: dict[str, RosterType]
    ties: dict[Bond, PositiveInt] = Field(min_length=1)
    bonds: dict[Bond, BondNeeds]
    needs: dict[Pool, dict[str, str]]

    @model_validator(mode="after")
    def _check_ids(self) -> Self:
        for trade_id, trade in self.trades.items():
            for key, sums in (("purses", self.purses), ("debts", self.debts)):
                if trade.estate not in sums:
                    raise KeyedError(f'the estate of "{trade_id}" needs an entry in "{key}"', key)
        require(self.adventurer, self.trades, "people.trades", "adventurer")
        for type_id, kind in self.types.items():
            for key, named in (("trades", kind.trades), ("leader", kind.leader)):
                for trade_id in named:
                    require(trade_id, self.trades, "people.trades", "types", type_id, key)
        return self
