"""What a temple's rooms were for."""

from typing import Literal, get_args

from pydantic import Field

from circumrules.rules.record import Record

Shape = Literal["cell", "chamber", "hall", "gallery", "apse", "rotunda", "octagon", "cross", "cave"]
FixtureKind = Literal[
    "altar",
    "statue",
    "sarcophagus",
    "coffins",
    "columns",
    "water",
    "well",
    "font",
    "rubble",
    "table",
    "benches",
    "shelves",
    "barrels",
    "stove",
    "brazier",
    "bell",
    "throne",
    "chest",
]


class Purpose(Record):
    shapes: tuple[Shape, ...] = get_args(Shape)
    fixtures: tuple[FixtureKind, ...] = Field(default=(), max_length=6)
    air: Literal["dry", "damp", "cave"] = "dry"
    place: Literal["entrance", "within", "finale"] = "within"
