"""The base of every rule and result, the field types that they share, and how their tables are read."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Annotated, Any, Literal, Protocol, Self, TypeVar, get_args, runtime_checkable

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, PlainValidator, WithJsonSchema

from circumrules.dice import Dice, parse_dice

T = TypeVar("T")

# The name of a folder in content/.
Language = Annotated[str, Field(pattern="^[a-z]{2}$")]

Gender = Literal["m", "f"]
GENDERS: tuple[Gender, ...] = get_args(Gender)

# Where a rule comes from: the posts, the base game, our ruling, our addition, or a referee's project.
Origin = Literal["house", "base", "ruling", "addition", "project"]

# A generated name has every language; one typed in its place serves for all.
Name = str | dict[Language, str]


class Record(BaseModel):
    """Immutable, and strict about unknown keys. A result's fields are its fields in a save."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", validate_by_name=True, serialize_by_alias=True, defer_build=True
    )

    def but(self, **changes: Any) -> Self:
        """A copy with these fields changed. Pydantic would take a mistyped field without a word."""
        if unknown := changes.keys() - self.__dict__.keys():
            raise TypeError(f"{type(self).__name__} has no field {min(unknown)!r}")
        return self.model_copy(update=changes)


def _read_dice(value: object) -> Dice:
    return value if isinstance(value, Dice) else parse_dice(str(value))


Roll = Annotated[Dice, PlainValidator(_read_dice), PlainSerializer(str), WithJsonSchema({"type": "string"})]


@runtime_checkable
class Phrases(Protocol):
    """The ids that have wording, so that pure code can roll a phrase without seeing it."""

    languages: tuple[Language, ...]

    def ids(self, key: str) -> tuple[str, ...]:
        """The ids under a dotted key, such as `rooms.senses.dry`; none if there is no such key."""


def at_least(table: Mapping[int, T], figure: int) -> T:
    """Look up a table whose rows each hold from their key until the next; below them all, the first."""
    return table[max((start for start in table if start <= figure), default=min(table))]


def steps(table: Mapping[int, T], last: int | None = None) -> Iterator[tuple[int, int | None, T]]:
    """The first and last figure of each row, in a table whose rows hold from their key until the next."""
    starts = sorted(table)
    for low, high in zip(starts, [*(start - 1 for start in starts[1:]), last], strict=True):
        yield low, high, table[low]


def spans(faces: Mapping[T, int]) -> Iterator[tuple[T, int, int]]:
    """Each row with its lowest and highest roll, in a table that gives each row so many faces of a die."""
    last = 0
    for row, count in faces.items():
        yield row, last + 1, last + count
        last += count


def for_level(figures: Sequence[T], level: int) -> T:
    """Look up a list that starts at level 1; its last figure serves every higher level."""
    return figures[min(level, len(figures)) - 1]


def has_keys(keys: Sequence[str]) -> Callable[[dict[str, T]], dict[str, T]]:
    """A validator for a mapping that must be complete."""

    def check(mapping: dict[str, T]) -> dict[str, T]:
        if missing := [key for key in keys if key not in mapping]:
            raise ValueError(f'"{missing[0]}" is missing')
        return mapping

    return check
