"""The library's exceptions. Each message is ready to show to a referee."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple


class CircumrulesError(Exception):
    """Anything that the user can mend."""


class RequestError(CircumrulesError):
    """The rules or the limits do not allow what was asked for."""


class OutputError(CircumrulesError):
    """A result could not be written."""


class Problem(NamedTuple):
    """One fault in a user's file. The cause is a sentence or two, and names the cure if there is one."""

    file: str
    line: int | None
    cause: str

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}, line {self.line}"
        return f"{place}: {self.cause}"


class InputError(CircumrulesError):
    """Everything that is wrong with the files that were read."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


@contextmanager
def collecting(problems: list[Problem]) -> Iterator[None]:
    """Add the problems of an `InputError` to a list, and go on after the block."""
    try:
        yield
    except InputError as error:
        problems += error.problems


def suggestion(typed: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, with a leading space; empty if none is near."""
    from difflib import get_close_matches

    nearest = get_close_matches(typed.lower(), sorted(known), n=1)
    return f' Did you mean "{nearest[0]}"?' if nearest else ""
