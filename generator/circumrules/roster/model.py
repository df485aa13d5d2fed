"""A roster as it is saved."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from circumrules.result import Options, Result
from circumrules.roster.person import Person
from circumrules.rules.record import Record
from circumrules.rules.references import ClassId, RaceId, phrase_in, refers_to
from circumrules.rules.setting.people import Span

MOST_PEOPLE = 1000


class RosterOptions(Options):
    """With a `class_` or `levels`, everyone has a class."""

    type: Annotated[str, refers_to("people.types")] = "mixed"
    count: int = Field(default=20, ge=1, le=MOST_PEOPLE)
    race: RaceId | None = None
    class_: ClassId | None = Field(default=None, alias="class")
    levels: Span | None = None


CompanyPhrase = Annotated[str, phrase_in("people.companies")]


class Company(Record):
    """Each is an id of wording, such as `cult.goals.wake`, or a referee's own text."""

    name: CompanyPhrase
    goal: CompanyPhrase
    way: CompanyPhrase
    trouble: CompanyPhrase


class Roster(Result):
    kind: Literal["roster"] = "roster"
    options: RosterOptions
    company: Company | None = None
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
