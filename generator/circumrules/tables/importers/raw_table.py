"""What every kind of file is read into, before its dice and rolls are checked."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple, NoReturn

from circumrules.errors import InputError, Problem


class SourceLine(NamedTuple):
    number: int
    text: str


@dataclass
class RawRow:
    """A row as it was typed. One with no `roll` takes the next `weight` rolls, or else the next one."""

    line: int
    cells: list[str]
    roll: str | None = None
    weight: str | None = None


class Standing(IntEnum):
    """How much something looks like a dice table."""

    CODE = 0
    PROSE = 1
    CHART = 2  # Levels, or no numbers at all.
    LIST = 3
    FIGURES = 4  # Numbers under a heading such as "Score".
    LIKELY = 5  # A dice table, if its rolls add up.
    SURE = 6


@dataclass
class Report:
    """What went wrong, and what was guessed. `place` is the file's name, with a sheet's if any."""

    place: str
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def error(self, line: int | None, cause: str) -> None:
        self.errors.append(Problem(self.place, line, cause))

    def fail(self, line: int | None, cause: str) -> NoReturn:
        raise InputError(Problem(self.place, line, cause))

    def warn(self, line: int | None, cause: str) -> None:
        self.warnings.append(Problem(self.place, line, cause))

    def left_out(self, line: SourceLine) -> None:
        self.warn(line.number, f"{quoted(line.text)} is not part of a table, and is left out.")


@dataclass
class RawTable:
    """Each has its own `report`, which is dropped if it is passed over.

    `above` is the text over it: its title, its dice, a note and, in a page, any prose.
    """

    report: Report
    entries: list[RawRow] = field(default_factory=list)
    above: list[SourceLine] = field(default_factory=list)
    roll_heading: str = ""
    columns: list[str] = field(default_factory=list)
    standing: Standing = Standing.SURE
    title: str = ""
    fallback_title: str = ""
    id: str = ""
    block_id: str = ""
    note: str = ""
    is_in_page: bool = False
    has_roller: bool = False  # The page has a Dice Roller button for it.

    @property
    def line(self) -> int:
        return self.entries[0].line

    @property
    def has_rolls(self) -> bool:
        return any(entry.roll for entry in self.entries)


RawTables = list[RawTable]


def quoted(text: str) -> str:
    words = "".join(filter(str.isprintable, " ".join(text[:200].split())))
    return f'"{words}"' if len(words) <= 40 else f'"{words[:39]}…"'
