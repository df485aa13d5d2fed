"""What every kind of file is read into, before its dice and rolls are checked."""

from dataclasses import dataclass, field
from typing import NamedTuple

from circumrules.errors import InputError, Problem
from circumrules.tables.table import MOST_ROWS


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


@dataclass
class RawTable:
    """`above` is the text over the table, where its title, its dice and a note may be.

    A `doubtful` one may be prose or a table of something else, so it counts only in a file with no other.
    """

    entries: list[RawRow] = field(default_factory=list)
    above: list[SourceLine] = field(default_factory=list)
    title: str = ""
    roll_heading: str = ""
    columns: list[str] = field(default_factory=list)
    id: str | None = None
    note: str = ""
    doubtful: bool = False

    @property
    def line(self) -> int:
        return self.entries[0].line


@dataclass
class Report:
    """What went wrong in a file, and what was guessed. `place` is the file's name, with a sheet's if any."""

    place: str
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def error(self, line: int | None, cause: str) -> None:
        self.errors.append(Problem(self.place, line, cause))

    def warn(self, line: int | None, cause: str) -> None:
        self.warnings.append(Problem(self.place, line, cause))

    def check_length(self, rows: int, line: int) -> None:
        """Stop reading at once if a table has too many rows."""
        if rows > MOST_ROWS:
            self.error(line, f"this table has more than the limit of {MOST_ROWS:,} rows. Split it.")
            raise InputError(self.errors[-1])

    def left_out(self, line: SourceLine) -> None:
        self.warn(line.number, f"{quoted(line.text)} is not part of a table, and is left out.")


def quoted(text: str) -> str:
    words = "".join(filter(str.isprintable, " ".join(text[:200].split())))
    return f'"{words}"' if len(words) <= 40 else f'"{words[:39]}…"'
