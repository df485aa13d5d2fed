"""Towns of the Russian Tsardom. The post gives their shape; every figure here is our addition."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from circumrules.rules.record import Record

TownSize = Literal["small", "middling", "large"]
WallState = Literal["whole", "ruined", "dismantled"]
# Where on the map a keyed place stands.
Quarter = Literal["cathedral", "kremlin", "torg", "podol", "riverside", "smiths", "highway", "monastery"]
Chance = Annotated[float, Field(ge=0, le=1)]


class Growth(Record):
    """How far a town has grown. `span` is the map's width and `kremlin` the fortress's radius, in feet."""

    span: Annotated[int, Field(ge=2400, le=6000)]
    kremlin: Annotated[int, Field(ge=240, le=500)]
    rings: Annotated[int, Field(ge=1, le=4)]
    highways: Annotated[int, Field(ge=3, le=6)]
    bridges: PositiveInt
    slobodas: Annotated[int, Field(ge=1, le=6)]
    churches: NonNegativeInt
    confluence: Chance
    ostrog: Chance
    walls: dict[WallState, PositiveInt]


class Towns(Record):
    growth: dict[TownSize, Growth]
