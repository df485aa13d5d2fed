"""Many expeditions, summed up."""

import json
from collections.abc import Sequence
from hashlib import sha256
from statistics import fmean, median_low
from typing import Annotated

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt

from circumrules.dice import Stream
from circumrules.dungeon.model import Dungeon
from circumrules.dungeon.totals import monsters_in
from circumrules.packet.forecast.expedition import Expedition, Outcome, Stop, Toll, route
from circumrules.packet.forecast.heroes import Profile
from circumrules.rules.characters import Character
from circumrules.rules.record import Record
from circumrules.rules.rulebook import Rulebook

# Convalescence is played out day by day, so only for some of the expeditions.
_RESTED = 40
_DEADLIEST = 3
_NOT_PLAYED = {
    "name",
    "gender",
    "note",
    "look",
    "motive",
    "origin",
    "rolled",
    "xp",
    "gold",
    "purse",
    "spell_book",
}


class Danger(Record):
    """What one room costs an expedition, on average."""

    room: PositiveInt
    deaths: NonNegativeFloat
    health_lost: NonNegativeFloat


class Forecast(Record):
    """`win_chance` is of beating the finale or, where there is none, of getting through every room.

    `basis` is a digest of the party and the threats that were played.
    """

    expeditions: PositiveInt
    win_chance: Annotated[float, Field(ge=0, le=1)]
    deaths: NonNegativeFloat
    lasting_injuries: NonNegativeFloat
    levels_drained: NonNegativeFloat
    rooms_reached: NonNegativeInt
    rounds: NonNegativeInt
    hours: NonNegativeFloat
    rest_days: NonNegativeInt
    deadliest: tuple[Danger, ...]
    basis: str | None = None

    @property
    def win_percent(self) -> int:
        return round(100 * self.win_chance)

    @property
    def is_grim(self) -> bool:
        return self.win_chance < 0.5


def forecast(book: Rulebook, party: Sequence[Character], dungeon: Dungeon, stream: Stream) -> Forecast:
    tactics, profiles = book.forecast, [Profile(book, character) for character in party]
    stops, rooms = route(book, dungeon), len(dungeon.rooms)
    outcomes = [Expedition(book, profiles, stream).play(stops) for _ in range(tactics.expeditions)]
    survivors = [[hero for hero in outcome.heroes if not hero.body.dead] for outcome in outcomes]
    tolls = [[each.tolls[at] for each in outcomes if at < len(each.tolls)] for at in range(len(stops))]
    rounds = _rounds_to_the_end(stops, tolls)
    rests = [max(hero.days_to_recover(stream) for hero in living) for living in survivors[:_RESTED] if living]
    drained = (
        sum(hero.profile.character.level - hero.figures.level for hero in living) for living in survivors
    )
    return Forecast(
        expeditions=len(outcomes),
        win_chance=round(fmean(outcome.won for outcome in outcomes), 3),
        deaths=round(fmean(len(party) - len(living) for living in survivors), 2),
        lasting_injuries=round(fmean(sum(hero.is_maimed for hero in living) for living in survivors), 2),
        levels_drained=round(fmean(drained), 2),
        rooms_reached=median_low(_rooms_reached(outcome, stops, dungeon) for outcome in outcomes),
        rounds=round(rounds),
        hours=max(1, round((rounds * tactics.minutes_per_round + rooms * tactics.minutes_per_room) / 30)) / 2,
        rest_days=median_low(rests or [0]),
        deadliest=_deadliest(stops, tolls, len(outcomes), book.adventure.deadly_deaths),
        basis=basis(book, party, dungeon),
    )


def basis(book: Rulebook, party: Sequence[Character], dungeon: Dungeon) -> str:
    """A digest of what a forecast depends on. Names, notes and treasure are no part of it."""
    threats = [
        room.model_dump(mode="json", include={"monsters", "pit"}, exclude_defaults=True)
        for room in dungeon.rooms
    ]
    records = [
        *(one.model_dump(mode="json", exclude=_NOT_PLAYED, exclude_defaults=True) for one in party),
        *(
            book.monsters[id_].model_dump(mode="json", exclude_defaults=True)
            for id_ in monsters_in(book, dungeon)
        ),
        dungeon.boss and dungeon.boss.model_dump(mode="json", exclude={"hoard"}, exclude_defaults=True),
    ]
    played = [records, threats, dungeon.finale, book.wounds_in_use]
    return sha256(json.dumps(played, sort_keys=True).encode()).hexdigest()[:16]


def _rooms_reached(outcome: Outcome, stops: list[Stop], dungeon: Dungeon) -> int:
    return len(dungeon.rooms) if outcome.won else dungeon.place_of(stops[len(outcome.tolls) - 1].room)


def _rounds_to_the_end(stops: list[Stop], tolls: list[list[Toll]]) -> float:
    """The hours are for the whole temple, so a fight that nobody reached counts as an average one."""
    reached = [fmean(toll.rounds for toll in paid) for paid in tolls if paid]
    fights = [rounds for stop, rounds in zip(stops, reached, strict=False) if stop.enemy]
    unreached = sum(stop.enemy is not None for stop in stops[len(reached) :])
    return sum(reached) + unreached * fmean(fights or [0])


def _deadliest(
    stops: list[Stop], tolls: list[list[Toll]], expeditions: int, deadly: float
) -> tuple[Danger, ...]:
    """The worst few, and any more that are deadly."""
    dangers = [
        Danger(
            room=stop.room,
            deaths=round(sum(toll.deaths for toll in paid) / expeditions, 2),
            health_lost=round(sum(toll.harm for toll in paid) / expeditions, 1),
        )
        for stop, paid in zip(stops, tolls, strict=True)
    ]
    dangers.sort(key=lambda danger: (-danger.deaths, -danger.health_lost))
    count = max(_DEADLIEST, sum(danger.deaths >= deadly for danger in dangers))
    return tuple(danger for danger in dangers[:count] if danger.deaths or danger.health_lost)
