"""Character sheets on their own, as saved."""

from typing import Literal, Self

from pydantic import Field, InstanceOf, model_validator
from pydantic.json_schema import SkipJsonSchema

from circumrules.characters.party import OwnParty
from circumrules.result import Options, Result
from circumrules.rules.characters import Character
from circumrules.rules.references import ClassId, RaceId

MOST_CHARACTERS = 1000


class PartyOptions(Options):
    """An `own_party` came from a referee's file. It is `brought` only until it is rolled."""

    own_party: bool = False
    brought: SkipJsonSchema[InstanceOf[OwnParty] | None] = Field(default=None, exclude=True)


class CharactersOptions(PartyOptions):
    count: int = 6
    level: int = 1
    race: RaceId | None = None
    class_: ClassId | None = Field(default=None, alias="class")
    origins: bool = False
    blank: bool = False


class Characters(Result):
    """Blank sheets have an empty `party`."""

    kind: Literal["characters"] = "characters"
    options: CharactersOptions
    party: tuple[Character, ...]

    @model_validator(mode="after")
    def _has_sheets_to_print(self) -> Self:
        if not self.party and not 1 <= self.options.count <= MOST_CHARACTERS:
            raise ValueError(f'"options.count" must be from 1 to {MOST_CHARACTERS:,} blank sheets')
        return self
