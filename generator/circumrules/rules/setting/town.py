"""Towns of the Russian Tsardom. The post gives their shape; every figure here is our addition."""

from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, Field, NonNegativeInt, PositiveInt, model_validator

from circumrules.rules.record import Gender, Record, Roll, has_keys
from circumrules.rules.references import WARES, RaceId, refers_to
from circumrules.rules.wounds import Injury

TownSize = Literal["small", "middling", "large"]
SIZES: tuple[TownSize, ...] = get_args(TownSize)
Loot = Literal["jewellery", "arms", "potions", "scrolls", "magic"]
LOOT: tuple[Loot, ...] = get_args(Loot)
Breakable = Literal["armour", "weapon", "firearm"]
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
    churches: Annotated[int, Field(ge=0, le=20)]
    confluence: Chance
    ostrog: Chance
    walls: dict[WallState, PositiveInt] = Field(min_length=1)


class Size(Record):
    """`wealth` multiplies buyers' cash and rewards. `lacks` are wares that nobody sells here."""

    growth: Growth
    places: Annotated[int, Field(ge=1, le=14)]
    hirelings: PositiveInt
    wealth: PositiveInt
    lacks: tuple[str, ...] = ()


class PlaceKind(Record):
    """`trade` is the keeper's. `buys` gives a usual rate in per cent; prices are in copper.

    `fee` is for the service that the place's wording names, and `bed` is a convalescent's board for a day.
    """

    quarter: Quarter
    trade: Annotated[str, refers_to("people.trades")]
    gender: Gender | None = None
    race: RaceId | None = None
    always: bool = False
    buys: dict[Loot, PositiveInt] = {}
    cash: Roll | None = None
    sells: tuple[str, ...] = ()
    mends: tuple[Breakable, ...] = ()
    fee: NonNegativeInt = 0
    bed: PositiveInt | None = None
    hiring: bool = False
    fits_limbs: bool = False
    restores_levels: bool = False
    lodges_patrons: bool = False


class Repair(Record):
    percent: PositiveInt
    days: PositiveInt
    example: Annotated[str, refers_to(*WARES, "town.wares")]


class Restoration(Record):
    """Winning back a drained level. It costs `gp_per_level` times the level that is regained."""

    gp_per_level: PositiveInt
    days: PositiveInt


class Patron(Record):
    """`trade` is the nearest of those in people.yaml. If a project has removed it, one is rolled."""

    gender: Gender
    age: PositiveInt
    trade: str


class Towns(Record):
    sizes: Annotated[dict[TownSize, Size], AfterValidator(has_keys(SIZES))]
    offices: dict[str, Annotated[str, refers_to("people.trades")]] = Field(min_length=1)
    places: dict[str, PlaceKind] = Field(min_length=1)
    rate_swing: Roll
    lowest_rate: PositiveInt = 10
    worth: dict[Loot, PositiveInt]
    shelves: dict[str, tuple[str, ...]]
    wares: dict[str, PositiveInt]
    lost_limbs: tuple[Injury, ...] = ("lost-arm", "lost-leg", "lost-limb")
    limb_aids: tuple[str, ...]
    repairs: dict[Breakable, Repair]
    convalescent_wounds: tuple[PositiveInt, ...]
    restoration: Restoration
    reward: Roll
    shortages: dict[str, str]
    shortage_percent: PositiveInt
    rumours: dict[Literal["sound", "idle"], NonNegativeInt]
    rumoured_of: dict[str, str]
    hireling_type: Annotated[str, refers_to("people.types")] = "hirelings"
    classed_hirelings: NonNegativeInt
    hireling_level: PositiveInt = 1
    first_sloboda: str = "smiths"
    river_gate: str = "water"
    patrons: dict[str, dict[str, Patron]] = {}

    @model_validator(mode="after")
    def _check_shelves(self) -> Self:
        sold = [shelf for place in self.places.values() for shelf in place.sells]
        for shelf in (*sold, *self.shortages.values()):
            if shelf not in self.shelves:
                raise ValueError(f'there is no shelf "{shelf}"; the shelves are {", ".join(self.shelves)}')
        return self
