"""Healing and resting."""

from pydantic import PositiveInt

from circumrules.rules.bounds import Count, PositiveCount
from circumrules.rules.record import Record
from circumrules.rules.wounds import HEALS_WITH_LAST_WOUND, Body


class HealthRules(Record):
    least_per_level: Count
    wounded_from: int
    badly_wounded_regains: PositiveInt
    wounds_per_rest: PositiveInt
    hit_die: PositiveCount


def heal(body: Body, health: int) -> Body:
    """Any healing also stops the original table's death checks."""
    return body._replace(health=max(0, min(body.maximum, body.health + health)), death_percent=0)


def full_rest(body: Body, health_roll: int, con_modifier: int, level: int, rules: HealthRules) -> Body:
    """A whole day's rest. `health_roll` is a roll of the character's health die."""
    # Full health counts as enough, or a maximum of 3 could never heal a wound.
    badly_wounded = body.health < min(rules.wounded_from, body.maximum)
    body = _regain_points(body, level)._replace(
        penalty_until=None, idle_rounds=0, fallen=False, disarmed=False
    )
    if body.lost_rests:
        return body._replace(lost_rests=body.lost_rests - 1)
    if badly_wounded:
        return heal(body, rules.badly_wounded_regains)
    body = heal(body, max(1, (health_roll + 1) // 2 + con_modifier))
    wounds = max(0, body.wounds - rules.wounds_per_rest)
    return body._replace(
        wounds=wounds, injuries=body.injuries if wounds else body.injuries - HEALS_WITH_LAST_WOUND
    )


def _regain_points(body: Body, level: int) -> Body:
    return body._replace(
        hurt={ability: points - 1 for ability, points in body.hurt.items() if points > 1},
        maximum=body.maximum + (level if "con" in body.hurt else 0),
    )
