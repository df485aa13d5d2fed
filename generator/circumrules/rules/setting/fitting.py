"""Our addition: the figures for fitting a one-shot to its party. `content/rules/fitting.yaml` explains."""

from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, Field, NonNegativeInt, PositiveInt, model_validator

from circumrules.rules.bounds import Count, Modifier, PositiveCount
from circumrules.rules.monsters import Means, Monster
from circumrules.rules.record import Record, Roll, at_least, has_keys
from circumrules.rules.setting.adventure import Hazards
from circumrules.rules.stocking import PitKind

Fitted = Literal["easy", "fair", "deadly"]
Difficulty = Literal[Fitted, "as-rolled"]
Times = Annotated[int, Field(ge=1, le=10)]


class WinBand(Record):
    least: Count
    most: Count
    aim: int = Field(ge=1, le=99)
    wear: int = Field(ge=1, le=1000)

    @model_validator(mode="after")
    def _aims_within_itself(self) -> Self:
        if not self.least <= self.aim <= self.most:
            raise ValueError('"aim" must lie between "least" and "most"')
        return self

    def holds(self, win_chance: float) -> bool:
        return self.least / 100 <= win_chance <= self.most / 100


class MonsterForm(Record):
    """A lesser or greater form of any monster. It gives no power that the monster lacks."""

    attacks: tuple[Times, Times]
    health_percent: NonNegativeInt
    most_hit_dice: PositiveCount
    ac: Modifier = 0
    gaze: Modifier = 0
    charm_rounds: Roll | None = None
    damage: Roll | None = None
    harmed_by: Means = "magic"
    drains: PositiveInt | None = None
    saps: Roll | None = None
    regenerates: PositiveInt | None = None
    rots: bool = True
    xp_percent: NonNegativeInt = 100

    @model_validator(mode="after")
    def _lists_the_fewest_attacks_first(self) -> Self:
        if self.attacks[0] > self.attacks[1]:
            raise ValueError('"attacks" must give the fewest first, and then the most')
        return self

    def of(self, monster: Monster) -> Monster:
        """The monster with this form's armour and powers, and its own hit dice and number of attacks."""
        keeps_its_ward = monster.is_harmed_by(self.harmed_by)
        return monster.but(
            ac=monster.ac + self.ac,
            attacks=tuple(
                self.damage if self.damage and self.damage.mean < own.mean else own for own in monster.attacks
            ),
            harmed_by=monster.harmed_by if keeps_its_ward else self.harmed_by,
            halves=monster.halves if keeps_its_ward else None,
            drains=0 if self.saps else min(monster.drains, self.drains or monster.drains),
            saps=self.saps if self.saps and monster.drains else monster.saps,
            regenerates=min(monster.regenerates, self.regenerates or monster.regenerates),
            gaze_modifier=None if monster.gaze_modifier is None else monster.gaze_modifier + self.gaze,
            charm_rounds=monster.charm_rounds or self.charm_rounds,
            rots=monster.rots and self.rots,
            xp=monster.xp * self.xp_percent // 100,
        )


class Scale(Record):
    coin_percent: int = Field(default=100, ge=1, le=10_000)
    more_potions: Count = 0
    scrolls: Count | None = None
    hazards: Hazards | None = None
    pits: dict[PitKind, Roll] = {}


class FittingRules(Record):
    difficulties: Annotated[dict[Fitted, WinBand], AfterValidator(has_keys(get_args(Fitted)))]
    top_level: PositiveInt
    party_sizes: tuple[PositiveInt, PositiveInt]
    forms: dict[str, MonsterForm] = Field(min_length=1)
    scales: dict[int, Scale] = Field(min_length=1)

    def scale(self, level: int) -> Scale:
        return at_least(self.scales, level)
