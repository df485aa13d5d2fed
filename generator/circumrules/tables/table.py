"""Tables as printed, in one language: a `Table` is rolled on, and a `Chart` is looked up."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise, zip_longest
from typing import Any, Literal, NamedTuple, Self

from pydantic import (
    Field,
    NonNegativeInt,
    SerializerFunctionWrapHandler,
    field_validator,
    model_serializer,
    model_validator,
)

from circumrules.dice.notation import one_die
from circumrules.dice.odds import Chance, odds_of
from circumrules.rules.record import Origin, Record, Roll
from circumrules.tables.coverage import faults

MOST_ROWS = 10_000
MOST_COLUMNS = 30
REFERENCE = re.compile(r"\[\[(?P<name>[^\[\]|]{1,200})(?:\|(?P<label>[^\[\]]{0,200}))?\]\]")


class _Sparse(Record):
    """Leaves what is unset out of a save, where most rows are then one short line."""

    @model_serializer(mode="wrap")
    def _without_unset(self, serialise: SerializerFunctionWrapHandler) -> Any:
        fields = serialise(self).items()
        return {key: value for key, value in fields if key in ("from", "to", "cells", "rows") or value}


class Emphasis(Record):
    """Characters `start` to `end` of a row's cell, all counted from 0."""

    cell: NonNegativeInt
    start: NonNegativeInt
    end: NonNegativeInt
    style: Literal["italic", "bold"]


class StyledText(NamedTuple):
    text: str
    styles: frozenset[str]


class Row(_Sparse):
    """Rolling a row resolves the dice and the `[[references]]` in its cells, unless it has one of these:

    `outcome`, the text to give instead, in which only what has double brackets is resolved;
    `item`, a magic item to roll the details of; `again`, which has the table rolled once more.
    `chance` is written for whoever reads a save; printing works it out anew.
    """

    low: int = Field(alias="from")
    high: int = Field(alias="to")
    cells: tuple[str, ...] = Field(min_length=1, max_length=MOST_COLUMNS)
    chance: str | None = None
    emphasis: tuple[Emphasis, ...] = ()
    outcome: str | None = None
    item: str | None = None
    again: bool = False
    origin: Origin | None = None

    @property
    def rolls(self) -> str:
        return "–".join(str(end).replace("-", "−") for end in dict.fromkeys((self.low, self.high)))

    def runs(self, cell: int) -> list[StyledText]:
        """A cell as it is printed, cut wherever its style changes. A reference is in italics."""
        text = self.cells[cell]
        spans = [(mark.start, mark.end, mark.style) for mark in self.emphasis if mark.cell == cell]
        spans += [(*found.span(), "italic") for found in REFERENCE.finditer(text)]
        cuts = sorted({0, len(text), *(edge for span in spans for edge in span[:2])})
        return [
            StyledText(
                REFERENCE.sub(link_text, text[start:end]),
                frozenset(style for first, past, style in spans if first <= start < past),
            )
            for start, end in pairwise(cuts)
        ]


class Table(_Sparse):
    """A table that is rolled on. `columns` head the cells, not the rolls, and may be empty.

    With `by_column`, each column has a roll of its own.
    """

    id: str | None = None
    title: str
    dice: Roll
    columns: tuple[str, ...] = Field(default=(), max_length=MOST_COLUMNS)
    rows: tuple[Row, ...] = Field(min_length=1, max_length=MOST_ROWS)
    by_column: bool = False
    note: str | None = None
    origin: Origin | None = None

    @field_validator("dice", mode="before")
    @classmethod
    def _tell_1d66_from_d66(cls, dice: object) -> object:
        """A list of 66 entries is saved as `1d66`, which anywhere else means tens and units."""
        return one_die(66) if dice == "1d66" else dice

    @model_validator(mode="after")
    def _has_one_row_for_each_roll(self) -> Self:
        for fault in faults(self.dice, [(row.low, row.high) for row in self.rows]):
            raise ValueError(fault.cause)
        return self

    def row_for(self, roll: int) -> Row:
        return self.rows[bisect_left(self.rows, roll, key=lambda row: row.high)]

    def chances(self) -> list[Chance]:
        odds = odds_of(self.dice)
        return [odds.chance(row.low, row.high) for row in self.rows]

    def origins(self) -> set[Origin | None]:
        return {row.origin for row in self.rows}

    def widths(self) -> list[int]:
        return _longest_cells(self.rows)


class ChartRow(_Sparse):
    cells: tuple[str, ...] = Field(min_length=1, max_length=MOST_COLUMNS)
    origin: Origin | None = None


class Chart(_Sparse):
    """A table without dice, in which one looks up the first cell of a row."""

    id: str | None = None
    title: str
    columns: tuple[str, ...] = Field(max_length=MOST_COLUMNS)
    rows: tuple[ChartRow, ...] = Field(max_length=MOST_ROWS)
    note: str | None = None
    origin: Origin | None = None

    def origins(self) -> set[Origin | None]:
        return {row.origin for row in self.rows}

    def widths(self) -> list[int]:
        return _longest_cells(self.rows)


def _longest_cells(rows: Sequence[Row | ChartRow]) -> list[int]:
    """In characters, for each column."""
    columns = zip_longest(*(row.cells for row in rows), fillvalue="")
    return [max(map(len, column)) for column in columns]


def link_text(reference: re.Match[str]) -> str:
    return reference["label"] or reference["name"]


def table_id(name: str) -> str:
    """Names that differ only in case, punctuation or ё are the same table's."""
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", name.lower().replace("ё", "е"))))
