"""What a temple's rooms were for."""

from typing import Literal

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
    shapes: tuple[Shape, ...]
    fixtures: tuple[FixtureKind, ...] = ()
    air: Literal["dry", "damp", "cave"] = "dry"
    place: Literal["entrance", "within", "finale"] = "within"
