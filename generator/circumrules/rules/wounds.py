"""Damage beyond health, and what each row of a wound table does."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, Self

from pydantic import PositiveInt, model_validator

from circumrules.dice import Stream
from circumrules.rules.abilities import Ability
from circumrules.rules.record import Origin, Record, Roll

WoundTableId = Literal["revised", "original"]
Injury = Literal["broken-arm", "broken-leg", "dazzled", "coma", "blind", "lost-arm", "lost-leg", "lost-limb"]
HEALS_WITH_LAST_WOUND: frozenset[Injury] = frozenset({"broken-arm", "broken-leg", "dazzled", "coma"})
Make = Literal["plain", "magic"] | None
PenaltyEnd = Literal["end-of-combat", "full-rest"]


class Effect(Record):
    """One row. With nothing that `breaks`, the row named by `otherwise` applies instead."""

    marks: PositiveInt = 1
    falls: bool = False
    disarms: bool = False
    breaks: Literal["armour", "weapon"] | None = None
    otherwise: int | None = None
    injury: Injury | None = None
    loses: dict[Ability, Roll] = {}
    for_good: bool = False
    save_or: Literal["death", "blindness"] | None = None
    save_modifier: int = 0
    idle_rounds: Roll | None = None
    idle_minutes: Roll | None = None
    penalty_until: PenaltyEnd | None = None
    lost_rests: int = 0
    death_percent: int = 0
    dies: bool = False


class BossWounds(Record):
    save_from: int
    beaten_from: int


class Wound(NamedTuple):
    row: int
    effect: Effect


class WoundTable(Record):
    costs_action: bool = False
    magic_never_breaks: bool = False
    penalty: int = 0
    boss: BossWounds
    rows: dict[int, Effect]
    origin: Origin = "house"

    @model_validator(mode="after")
    def _has_every_row(self) -> Self:
        if not self.rows or sorted(self.rows) != list(range(1, len(self.rows) + 1)):
            raise ValueError("the rows must be numbered from 1, with no gap")
        if any(row.otherwise not in (None, *self.rows) for row in self.rows.values()):
            raise ValueError('"otherwise" must name a row of this table')
        return self

    def row(self, number: int) -> Wound:
        number = min(number, len(self.rows))
        return Wound(number, self.rows[number])


class Body(NamedTuple):
    """A character's state in play. `hurt` holds ability points that will return; `lost`, those that won't."""

    health: int
    maximum: int = 0
    wounds: int = 0
    shield: Make = None
    armour: Make = None
    weapon: Make = None
    injuries: frozenset[Injury] = frozenset()
    hurt: Mapping[Ability, int] = {}
    lost: Mapping[Ability, int] = {}
    fallen: bool = False
    disarmed: bool = False
    idle_rounds: int = 0
    penalty_until: PenaltyEnd | None = None
    lost_rests: int = 0
    death_percent: int = 0
    dead: bool = False

    def with_health(self, health: int) -> "Body":
        """A forecast does this at every hit, and `_replace` takes three times as long."""
        return Body._make((health, *self[1:]))


class Victim(NamedTuple):
    """What a wound needs to know of the character who takes it."""

    level: int
    scores: Mapping[Ability, int]
    fort: int


def take_damage(body: Body, damage: int, table: WoundTable) -> tuple[Body, Wound | None]:
    beyond_health = damage - body.health
    if beyond_health <= 0:
        return body.with_health(body.health - damage), None
    wound = table.row(beyond_health + body.wounds)
    return body._replace(health=0, wounds=body.wounds + wound.effect.marks), wound


def suffer(
    body: Body, wound: Wound, victim: Victim, table: WoundTable, stream: Stream, round_seconds: int
) -> Body:
    """Apply a wound's row."""
    body, effect = _break_gear(body, wound.effect, table)
    body = body._replace(fallen=body.fallen or effect.falls, disarmed=body.disarmed or effect.disarms)
    saved = effect.save_or is None or stream.die(20) + effect.save_modifier >= victim.fort
    if effect.dies or (not saved and effect.save_or == "death"):
        return body._replace(dead=True)
    if not saved:
        return body._replace(injuries=body.injuries | {"blind"})
    for ability, dice in effect.loses.items():
        body = _lose_points(body, ability, stream.roll(dice), effect.for_good, victim)
    idle = int(table.costs_action)
    if effect.idle_rounds:
        idle = stream.roll(effect.idle_rounds)
    if effect.idle_minutes:
        idle = stream.roll(effect.idle_minutes) * 60 // round_seconds
    until_rest = body.penalty_until == "full-rest"
    return body._replace(
        injuries=body.injuries | {effect.injury} if effect.injury else body.injuries,
        idle_rounds=max(body.idle_rounds, idle),
        penalty_until="full-rest" if until_rest else effect.penalty_until or body.penalty_until,
        lost_rests=max(body.lost_rests, effect.lost_rests),
        death_percent=max(body.death_percent, effect.death_percent),
    )


def _break_gear(body: Body, effect: Effect, table: WoundTable) -> tuple[Body, Effect]:
    breakable = ("plain",) if table.magic_never_breaks else ("plain", "magic")
    for _ in table.rows:
        if effect.breaks == "weapon" and body.weapon in breakable:
            return body._replace(weapon=None), effect
        if effect.breaks == "armour" and body.shield in breakable:
            return body._replace(shield=None), effect
        if effect.breaks == "armour" and body.armour in breakable:
            return body._replace(armour=None), effect
        if effect.otherwise is None:
            break
        effect = table.rows[effect.otherwise]
    return body, effect


def _lose_points(body: Body, ability: Ability, points: int, for_good: bool, victim: Victim) -> Body:
    if for_good:
        body = body._replace(lost={**body.lost, ability: body.lost.get(ability, 0) + points})
    else:
        body = body._replace(hurt={**body.hurt, ability: body.hurt.get(ability, 0) + points})
    if ability == "con":
        body = body._replace(maximum=body.maximum - points * victim.level)
    left = victim.scores[ability] - body.hurt.get(ability, 0) - body.lost.get(ability, 0)
    return body._replace(dead=body.dead or left <= 0)


def boss_is_beaten(wound: Wound, fort: int, table: WoundTable, stream: Stream) -> bool:
    """A boss has no gear or scores to lose; a wound that does not beat it costs its next action."""
    if wound.row >= table.boss.beaten_from:
        return True
    return wound.row >= table.boss.save_from and stream.die(20) < fort
