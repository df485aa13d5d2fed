"""What a temple's rooms were for."""

from typing import Literal, get_args

from pydantic import Field

from circumrules.rules.record import Record

PlanFamily = Literal["temple", "fort", "mine", "caves", "barrows", "palace", "town"]
# "own" is a referee's own map.
Plan = PlanFamily | Literal["own"]
Shape = Literal[
    "cell",
    "chamber",
    "hall",
    "gallery",
    "apse",
    "rotunda",
    "octagon",
    "cross",
    "cave",
    "tower",
    "bastion",
    "casemate",
    "drift",
    "stope",
    "shaft",
    "grotto",
    "catacomb",
    "barrow",
    "long-barrow",
    "porch",
    "house",
    "yard",
    "street",
]
# The only shapes under the open sky.
OPEN_SHAPES: tuple[Shape, ...] = ("yard", "street")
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
    "cannon",
    "cart",
    "winch",
    "anvil",
    "bed",
    "loom",
    "cauldron",
    "cage",
    "tree",
    "stones",
    "boat",
    "crates",
    "bones",
]


# What a room's words wish of the map. Only an `open` one may lie under the sky.
RoomSize = Literal["small", "middling", "large", "long", "open"]


class Purpose(Record):
    """A room that belongs to no story. It suits the families in `plans`; a `spare` one waits for the rest."""

    plans: tuple[PlanFamily, ...] = get_args(PlanFamily)
    spare: bool = False
    size: RoomSize | None = None
    shapes: tuple[Shape, ...] = get_args(Shape)
    fixtures: tuple[FixtureKind, ...] = Field(default=(), max_length=6)
    air: Literal["dry", "damp", "cave"] = "dry"
    place: Literal["entrance", "within", "finale"] = "within"
