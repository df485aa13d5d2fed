"""What fitting changed, as it is saved."""

from pydantic import NonNegativeFloat, PositiveInt

from circumrules.rules.record import Record
from circumrules.rules.references import MonsterId


class Headcount(Record):
    monster: MonsterId
    number: PositiveInt


class Change(Record):
    """The band that a room's threat roll brought, and the one that took its place."""

    room: PositiveInt
    rolled: Headcount
    fitted: Headcount


class Fitting(Record):
    """Pits, coin and supplies are scaled to `level`. No band may cost more of the party than `most_wear`."""

    level: PositiveInt
    most_wear: NonNegativeFloat
    changes: tuple[Change, ...] = ()
