"""Our addition: the figures for play without a referee."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from circumrules.rules.monsters import Monster
from circumrules.rules.record import Phrases, Record, Roll
from circumrules.rules.references import MonsterId, WareId, refers_to

Answer = Literal["no-and", "no", "no-but", "yes-but", "yes", "yes-and"]
ANSWERS: tuple[Answer, ...] = get_args(Answer)

# How many faces of a die each row has, in order.
Faces = Annotated[dict[str, PositiveInt], Field(min_length=1)]


class Oracle(Record):
    """`odds` has each answer's faces, for each likelihood. A roll of `omen` also brings a new fact."""

    sides: PositiveInt
    omen: PositiveInt
    odds: dict[str, Annotated[dict[Answer, PositiveInt], Field(min_length=1)]]

    @model_validator(mode="after")
    def _fills_its_die(self) -> Self:
        for likelihood, faces in self.odds.items():
            if (total := sum(faces.values())) != self.sides:
                raise ValueError(f'"{likelihood}" has {total} faces in all, and the die has {self.sides}')
        return self

    def yes_faces(self, likelihood: str) -> int:
        return sum(faces for answer, faces in self.odds[likelihood].items() if answer.startswith("yes"))


class Solo(Record):
    oracle: Oracle
    lengths: tuple[Annotated[int, Field(ge=2, le=20)], ...] = Field(min_length=1)
    fitted_up_to_level: NonNegativeInt
    road_days: Roll
    patron_waits_days: PositiveInt
    hungry_penalty: int
    answer_modifier: PositiveInt = 2
    lodging_gp: NonNegativeInt
    curse_gp: PositiveInt
    wares: tuple[WareId, ...]
    passage_squares: Roll
    least_squares: PositiveInt = 2
    finale_squares: tuple[PositiveInt, PositiveInt] = (5, 6)
    toll_gp: PositiveInt = 100
    pole_finds_pit_in_6: PositiveInt
    front_rank: PositiveInt
    most_on_one: PositiveInt
    clues_needed: PositiveInt
    hoard_rows: tuple[PositiveInt, PositiveInt]
    purposes: tuple[Annotated[str, refers_to("rooms")], ...] = Field(min_length=1)
    tables: dict[str, Faces]
    bosses: Annotated[dict[MonsterId, PositiveInt], Field(min_length=1)]
    tactics: dict[MonsterId, Faces]
    living: dict[str, Monster]

    def faces(self, table: str, phrases: Phrases) -> dict[str, int]:
        """A table that is not in `tables` has one face for each row of its wording."""
        return self.tables.get(table) or dict.fromkeys(phrases.ids(f"solo.tables.{table}.rows"), 1)
