"""Classes, their progressions and the thief's skills."""

from typing import Annotated

from pydantic import Field, PositiveInt

from circumrules.rules.abilities import Ability, Scores
from circumrules.rules.bounds import PositiveCount, rolls_within
from circumrules.rules.record import Origin, Record, Roll, for_level
from circumrules.rules.references import WareId, WeaponId, refers_to, worded_in
from circumrules.rules.saving_throws import Save

ByLevel = Annotated[tuple[int, ...], Field(min_length=1)]


class Progression(Record):
    xp: ByLevel
    thac0: dict[int, int] = Field(min_length=1)


class Hiding(Record):
    outdoors_percent: int
    underground_in_6: int


class Kit(Record):
    """What a pre-rolled character shops for. Without `weapons`, any that the class may use."""

    weapons: tuple[WeaponId, ...] = ()
    second_weapons: tuple[WeaponId, ...] = ()
    missiles: tuple[WeaponId, ...] = ()
    tools: tuple[WareId, ...] = ()
    load: PositiveInt = 80


class CharacterClass(Record):
    """`needs` are tested on the adjusted scores. Without `weapons` or `armour`, any may be used."""

    needs: Scores = {}
    prime: tuple[Ability, ...] = Field(min_length=1)
    good_save: Save
    health: PositiveCount
    health_die: Annotated[Roll, rolls_within(0, 100)]
    progression: Annotated[str, refers_to("progressions")]
    top_level: int = Field(default=20, ge=1, le=100)
    weapons: tuple[WeaponId, ...] | None = None
    armour: tuple[Annotated[str, refers_to("equipment.armour")], ...] | None = None
    shield: bool = True
    strength_adds_damage: bool = False
    attacks: dict[int, PositiveCount] = Field(default={1: 1}, min_length=1)
    second_weapon_penalty: int | None = None
    missile_bonus: int = 0
    initiative_bonus: int = 0
    hiding: Hiding | None = None
    casts_spells: bool = False
    makes_items_from: int | None = None
    thief_skills: bool = False
    kit: Kit = Field(default_factory=Kit)
    origin: Origin = "house"

    def damage_bonus(self, strength_modifier: int) -> int:
        """Everyone applies a negative modifier."""
        return strength_modifier if self.strength_adds_damage else min(0, strength_modifier)

    def may_wield(self, weapon_id: str) -> bool:
        return self.weapons is None or weapon_id in self.weapons

    def may_wear(self, armour_id: str) -> bool:
        return self.armour is None or armour_id in self.armour


class Backstab(Record):
    hit: int
    damage_times: int


class LateSkill(Record):
    level: int
    percent: int


class ThiefSkills(Record):
    percent: dict[Annotated[str, worded_in("common.skills")], ByLevel]
    hear_noise_in_6: ByLevel
    backstab: Backstab
    read_languages: LateSkill
    use_scrolls: LateSkill

    def percent_at(self, level: int) -> dict[str, int]:
        return {skill: for_level(figures, level) for skill, figures in self.percent.items()}

    def hear_noise_at(self, level: int) -> int:
        return for_level(self.hear_noise_in_6, level)
