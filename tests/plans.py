"""Floor plans for tests, laid out once."""

from functools import cache
from typing import get_args

from circumrules.dice import Stream
from circumrules.dungeon.plans.families import lay_out
from circumrules.dungeon.plans.furnishing import furnish
from circumrules.rules.setting.rooms import FixtureKind, PlanFamily

KINDS = get_args(FixtureKind)
FAMILIES = get_args(PlanFamily)


@cache
def plan(rooms, seed, family="temple"):
    return lay_out(family, rooms, Stream(str(seed)), finale=True)


@cache
def furnished(rooms, seed, family="temple"):
    def filled(room):
        stream = Stream(str(seed), room.number)
        kinds = stream.shuffled(KINDS)[: 2 if room.shape == "cell" else 3]
        return room.but(fixtures=furnish(room, kinds, stream, pit=stream.choice([None, "room", "corridor"])))

    return tuple(map(filled, plan(rooms, seed, family)))


def level(rooms, number):
    return [room for room in rooms if room.level == number]
