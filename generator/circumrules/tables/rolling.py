"""Rolling on a table, and on whatever its result holds.

2d6 wolves            dice are rolled where they stand; so is [[2d6]]
[[gems]]              a roll on another table; [[gems|a stone]] prints as "a stone"
1d4 × [[gems]]        that many rolls on it
[[Old Mill]]          text, if it names no table
"""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

from circumrules.dice import Dice, DiceError, Stream, parse_dice
from circumrules.errors import RequestError
from circumrules.language.conventions import DIE_LETTERS
from circumrules.tables.table import REFERENCE, Row, Table, link_text

DEEPEST = 20
MOST_ROLLS = 10_000
_LONGEST_RESULT = 1_000_000

# A lone "d7" or "д5" is more likely a room or a house than a die.
_D = f"[{DIE_LETTERS}д]"
_DIE = rf"(?:[0-9]{{1,9}}{_D}(?:[0-9]{{1,9}}|%)|{_D}(?:(?:2|3|4|6|8|10|12|20|30|66|100|666|1000)(?!\w)|%))"
_TIMES = r"(?: ?[*x×х] ?[0-9]{1,9}(?:[, ]000(?![0-9]))*)?"
_DICE = rf"{_DIE}{_TIMES}(?:(?: ?\+ ?|[-−])(?:{_DIE}{_TIMES}|[0-9]{{1,9}}(?![\w.,][0-9])\b)){{0,9}}"
_REPEATED = rf"(?:(?:(?<!\w)(?P<times>{_DICE}|[0-9]{{1,9}}) ?[*x×х] ?))?{REFERENCE.pattern}"
_IN_OUTCOMES = _REPEATED
_IN_CELLS = rf"{_REPEATED}|(?<!\w)(?P<dice>{_DICE})"
# They are slow to compile, and a site only hands them to its scripts.
_compiled = cache(partial(re.compile, flags=re.IGNORECASE))

# The table that a name means, to the table that has the name in it.
Finder = Callable[[Table, str], Table | None]
# A magic item in words, with its details rolled; None if it has to be rolled again.
ItemRoller = Callable[[str, Stream], str | None]


class Rolled(NamedTuple):
    """There is one roll, or one for each cell."""

    rolls: tuple[int, ...]
    cells: tuple[str, ...]


class RowProblem(NamedTuple):
    """Why a row cannot be rolled. A name that is merely unknown does not stop the table being printed."""

    table: Table
    row: int
    cause: str
    unknown_name: str | None = None


def row_problems(tables: list[Table], find: Finder) -> Iterator[RowProblem]:
    """Unknown names, cycles and limits, in these tables and in all that they lead to."""
    depths: dict[int, int] = {}

    def visit(path: list[Table]) -> Iterator[RowProblem]:
        table, depth = path[-1], 1
        for row, name in _names(table):
            if isinstance(name, DiceError):
                yield RowProblem(table, row, str(name))
            elif (other := find(table, name)) is None:
                yield RowProblem(table, row, f'there is no dice table called "{name}".', name)
            elif any(other is earlier for earlier in path):
                route = " -> ".join(each.id or each.title for each in (*path, other))
                yield RowProblem(
                    table, row, f"these tables form a cycle: {route}. Remove one of the references."
                )
            elif len(path) + depths.get(id(other), 1) > DEEPEST:
                yield RowProblem(
                    table, row, f"tables are nested more than the limit of {DEEPEST} levels deep here."
                )
            else:
                if id(other) not in depths:
                    yield from visit([*path, other])
                depth = max(depth, 1 + depths[id(other)])
        depths[id(table)] = depth

    for table in tables:
        if id(table) not in depths:
            yield from visit([table])


def patterns_for_scripts() -> dict[str, str]:
    """The same patterns in JavaScript's dialect, in which `\\w` and `\\b` know only ASCII."""

    def translated(pattern: str) -> str:
        pattern = pattern.replace(r"\b", r"(?!\w)").replace("(?P<", "(?<")
        return pattern.replace(r"[\w", r"[\p{L}\p{N}_").replace(r"\w", r"[\p{L}\p{N}_]")

    patterns = {"dice": _DICE, "in_outcomes": _IN_OUTCOMES, "in_cells": _IN_CELLS}
    return {name: translated(pattern) for name, pattern in patterns.items()}


def dice_within(text: str) -> list[Dice]:
    return [dice for found in _compiled(_IN_CELLS).finditer(text) if (dice := _dice_of(found))]


def referred_to(table: Table, find: Finder) -> list[Table]:
    return [other for _, name in _names(table) if isinstance(name, str) and (other := find(table, name))]


def _names(table: Table) -> Iterator[tuple[int, str | DiceError]]:
    """Each name that a table refers to, or dice that it cannot roll, with the first row to have it."""
    seen = set()
    for position, row in enumerate(table.rows):
        for found in (found for text in _texts(row) for found in _pattern(row).finditer(text)):
            if found[0] in seen:
                continue
            seen.add(found[0])
            try:
                if _dice_of(found) is None:
                    _times(found)
                    yield position, found["name"].strip()
            except DiceError as error:
                yield position, error


def _texts(row: Row) -> tuple[str, ...]:
    return () if row.item or row.again else (row.outcome,) if row.outcome else row.cells


def _pattern(row: Row) -> re.Pattern[str]:
    return _compiled(_IN_OUTCOMES if row.outcome else _IN_CELLS)


def _parse(text: str) -> Dice:
    return parse_dice(re.sub("(?<=[0-9])[, ](?=000)", "", re.sub(_D, "d", text, flags=re.IGNORECASE)))


def _dice_of(found: re.Match[str]) -> Dice | None:
    if found["name"] is None:
        return _parse(found["dice"])
    return _parse(found["name"]) if re.fullmatch(_DICE, found["name"].strip(), re.IGNORECASE) else None


def _times(found: re.Match[str]) -> Dice:
    return _parse(found["times"] or "1")


class Roller:
    """Rolls one result, within the limits on its size. Check the table with `row_problems` first."""

    def __init__(self, find: Finder, roll_item: ItemRoller, stream: Stream) -> None:
        self._find = find
        self._roll_item = roll_item
        self._stream = stream
        self._rolls = 0
        self._length = 0

    def roll_on(self, table: Table) -> Rolled:
        if not table.by_column:
            return self._roll_row(table)
        rows = [self._roll_row(table) for _ in table.columns]
        return Rolled(
            tuple(row.rolls[0] for row in rows), tuple(row.cells[at] for at, row in enumerate(rows))
        )

    def _roll_row(self, table: Table) -> Rolled:
        while True:
            roll = self._roll(table.dice)
            row = table.row_for(roll)
            self._count(length=sum(map(len, row.cells)))
            if row.item and (item := self._roll_item(row.item, self._stream)):
                return Rolled((roll,), (item,))
            if not row.item and not row.again:
                return Rolled((roll,), tuple(self._resolve(text, row, table) for text in _texts(row)))

    def _resolve(self, text: str, row: Row, table: Table) -> str:
        def result(found: re.Match[str]) -> str:
            if dice := _dice_of(found):
                rolled = str(self._roll(dice))
                return f"{self._roll(_times(found))} × {rolled}" if found["times"] else rolled
            other = self._find(table, found["name"].strip())
            if other is None:
                return REFERENCE.sub(link_text, found[0])
            results = [
                ", ".join(filter(None, self.roll_on(other).cells)) for _ in range(self._roll(_times(found)))
            ]
            return ("\n" if row.outcome else "; ").join(results) or "0"

        return _pattern(row).sub(result, text)

    def _roll(self, dice: Dice) -> int:
        self._count(rolls=bool(dice.terms), length=sum(term.count for term in dice.terms))
        return self._stream.roll(dice)

    def _count(self, rolls: int = 0, length: int = 0) -> None:
        self._rolls += rolls
        self._length += length
        if self._rolls > MOST_ROLLS or self._length > _LONGEST_RESULT:
            raise RequestError(
                f"This result is over the limit of {MOST_ROLLS:,} rolls, or of {_LONGEST_RESULT:,} "
                "characters and dice. Have the tables refer to one another less often."
            )
