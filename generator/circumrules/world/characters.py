"""Character sheets on their own."""

from typing import Literal, Self

from pydantic import Field, model_validator

from circumrules.dice import Stream
from circumrules.errors import RequestError
from circumrules.rules.characters import Character
from circumrules.rules.references import ClassId, RaceId
from circumrules.rules.rulebook import Rulebook
from circumrules.world.party import roll_party, roll_replacement
from circumrules.world.result import Options, Result

MOST_CHARACTERS = 1000


class CharactersOptions(Options):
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


def roll_characters(book: Rulebook, seed: str, options: CharactersOptions) -> Characters:
    if not 1 <= options.count <= MOST_CHARACTERS:
        raise RequestError(f"There cannot be {options.count} sheets; ask for 1 to {MOST_CHARACTERS:,}.")
    if options.blank:
        return Characters(seed=seed, options=options, party=())
    party = roll_party(
        book,
        Stream(seed, "party"),
        options.count,
        level=options.level,
        race=options.race,
        class_=options.class_,
        origins=options.origins,
    )
    return Characters(seed=seed, options=options, party=party)


def reroll_character(result: Characters, number: int, book: Rulebook, stream: Stream) -> Characters:
    options, party = result.options, list(result.party)
    party[number - 1] = roll_replacement(
        book,
        stream,
        result.party,
        number,
        level=options.level,
        race=options.race,
        class_=options.class_,
        origins=options.origins,
    )
    return result.but(party=tuple(party))
