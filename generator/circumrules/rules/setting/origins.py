"""The estates of the Tsardom, and where in them a hero comes from."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from circumrules.rules.record import GENDERS, Gender, Record
from circumrules.rules.references import KeyedError


class SocialOrigin(Record):
    """`reactions` are added to the reaction roll of people of each estate. Low is friendly."""

    estate: str
    reactions: dict[str, int] = {}
    genders: Annotated[tuple[Gender, ...], Field(min_length=1)] = GENDERS


class Origins(Record):
    estates: tuple[str, ...]
    origins: dict[str, SocialOrigin]

    @model_validator(mode="after")
    def _check_estates(self) -> Self:
        for origin_id, origin in self.origins.items():
            for estate in (origin.estate, *origin.reactions):
                if estate not in self.estates:
                    known = ", ".join(self.estates)
                    cause = f'"{origin_id}" names the estate "{estate}"; the estates are {known}'
                    raise KeyedError(cause, "origins", origin_id)
        return self

    def open_to(self, gender: Gender) -> list[str]:
        return [origin_id for origin_id, origin in self.origins.items() if gender in origin.genders]
