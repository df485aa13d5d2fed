"""What can be bought, and what a character carries or finds."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, NonNegativeFloat, NonNegativeInt, PositiveInt, ValidationInfo

from circumrules.dice import parse_dice
from circumrules.rules.bounds import Count
from circumrules.rules.record import Origin, Record, Roll, has_keys
from circumrules.rules.references import ItemId, SpellId, WareId, refers_to, require, worded_in

Coin = Annotated[str, worded_in("common.coins")]


class Ware(Record):
    """The cost is in copper pieces, the weight in pounds."""

    cost: NonNegativeInt
    weight: NonNegativeFloat = 0
    origin: Origin = "base"


class Weapon(Ware):
    """`ranges` are short, medium and long, in feet. One with `ammunition` is of no use in melee."""

    damage: Roll
    hands: Literal[1, 2] = 1
    ranges: tuple[PositiveInt, PositiveInt, PositiveInt] | None = None
    ammunition: WareId | None = None
    reload_rounds: NonNegativeInt = 0
    silver: bool = False


class Armour(Ware):
    ac: int


class Shield(Ware):
    ac_bonus: NonNegativeInt


class Gear(Ware):
    """`uses` is how many torches, arrows or days are in one purchase; a sheet has a box for each."""

    uses: Count = 0


class Equipment(Record):
    starting_gold: Roll
    coins: Annotated[dict[Coin, PositiveInt], AfterValidator(has_keys(("cp", "sp", "gp")))]
    unarmoured_ac: int
    range_modifiers: tuple[int, int, int]
    firearm_misfire: PositiveInt
    bastard_sword_in_both_hands: Roll = parse_dice("2d4")
    flask_range: PositiveInt = 50
    holy_water_damage: Roll = parse_dice("1d8")
    oil_damage: Roll = parse_dice("1d8")
    plain_shield: Annotated[str, refers_to("equipment.shields")] = "shield"
    weapons: dict[str, Weapon]
    armour: dict[str, Armour]
    shields: dict[str, Shield]
    gear: dict[str, Gear]

    def ware(self, ware_id: str) -> Ware | None:
        shelves = (self.weapons, self.armour, self.shields, self.gear)
        return next((shelf[ware_id] for shelf in shelves if ware_id in shelf), None)


def _known_armour(picks: dict[str, str], info: ValidationInfo) -> dict[str, str]:
    if info.context and "armour" in picks:
        require(picks["armour"], info.context.equipment.armour, "equipment.armour")
    return picks


Picks = Annotated[dict[str, str], AfterValidator(_known_armour)]


class Item(Record):
    """A thing carried or found: a ware from the equipment list or a magic item, by id.

    `bonus` and `silver` improve a ware. `rolls`, `picks` and `spells` are what was rolled for a magic item.
    """

    id: ItemId
    count: int = Field(default=1, ge=1, le=999)
    bonus: int = 0
    silver: bool = False
    rolls: dict[str, int] = {}
    picks: Picks = {}
    spells: tuple[SpellId, ...] = ()
