"""The assumptions of the danger forecast."""

from pydantic import Field

from circumrules.rules.record import Record


class Tactics(Record):
    expeditions: int = Field(ge=1, le=10_000)
    pit_noticed_percent: int = Field(ge=0, le=100)
    front_rank: int = Field(ge=1)
    blast_from_health: int
    longest_fight_rounds: int = Field(ge=1, le=1000)
    minutes_per_round: int
    minutes_per_room: int
