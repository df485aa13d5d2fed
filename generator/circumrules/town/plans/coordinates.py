"""The points, lines and boxes of a town's map, in whole feet.

A map has thousands of figures, so a save writes each line or set of boxes as one string: "12,30 40,55".
"""

import re
from collections.abc import Callable, Iterable
from typing import Annotated, NamedTuple

from pydantic import Field, PlainSerializer, PlainValidator, WithJsonSchema

_FARTHEST = 20_000
Figure = Annotated[int, Field(ge=-_FARTHEST, le=_FARTHEST)]
Point = tuple[Figure, Figure]


class Rectangle(NamedTuple):
    """A rectangle about a centre, whose length lies along its angle."""

    x: int
    y: int
    angle: int
    length: int
    width: int


def _reader(example: str, least: int, make: Callable[[list[int]], object] = tuple) -> PlainValidator:
    def read_group(group: str) -> object:
        figures = [int(figure) for figure in group.split(",")] if _GROUP.fullmatch(group) else []
        if len(figures) != len(example.split(",")) or max(map(abs, figures)) > _FARTHEST:
            raise ValueError(f'"{group}" must be whole feet within {_FARTHEST:,}, written like {example}')
        return make(figures)

    def read(value: object) -> object:
        if isinstance(value, tuple):
            return value
        if not isinstance(value, str) or len(value.split()) < least:
            raise ValueError(
                f"this must be text with {least} or more groups like {example}, and spaces between"
            )
        return tuple(map(read_group, value.split()))

    return PlainValidator(read)


def _write(groups: Iterable[tuple[int, ...]]) -> str:
    return " ".join(",".join(map(str, group)) for group in groups)


_GROUP = re.compile(r"-?[0-9]{1,9}(,-?[0-9]{1,9})*")
_WRITE, _TEXT = PlainSerializer(_write), WithJsonSchema({"type": "string"})
Points = Annotated[tuple[Point, ...], _reader("12,30", 0), _WRITE, _TEXT]
Line = Annotated[tuple[Point, ...], _reader("12,30", 2), _WRITE, _TEXT]
Outline = Annotated[tuple[Point, ...], _reader("12,30", 3), _WRITE, _TEXT]
Boxes = Annotated[tuple[Rectangle, ...], _reader("12,30,90,36,22", 0, Rectangle._make), _WRITE, _TEXT]
