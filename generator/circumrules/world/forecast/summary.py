"""Many expeditions, summed up."""

from collections.abc import Sequence
from statistics import fmean, median_low
from typing import Annotated

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt

from circumrules.dice import Stream
from circumrules.rules.characters import Character
from circumrules.rules.record import Record
from circumrules.rules.rulebook import Rulebook
from circumrules.world.forecast.expedition import Expedition, Outcome
from circumrules.world.forecast.heroes import Profile
from circumrules.world.temple.dungeon import Dungeon

# Convalescence is played out day by day, so only for some of the expeditions.
_RESTED = 40
_DEADLIEST = 3


class Danger(Record):
    """What one room costs an expedition, on average."""

    room: PositiveInt
    deaths: NonNegativeFloat
    health_lost: NonNegativeFloat


class Forecast(Record):
    """`win_chance` is of beating the finale or, where there is none, of getting through every room."""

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

    @property
    def win_percent(self) -> int:
        return round(100 * self.win_chance)

    @property
    def is_grim(self) -> bool:
        return self.win_chance < 0.5


def forecast(book: Rulebook, party: Sequence[Character], dungeon: Dungeon, stream: Stream) -> Forecast:
    tactics, profiles = book.forecast, [Profile(book, character) for character in party]
    outcomes = [Expedition(book, profiles, stream).play(dungeon) for _ in range(tactics.expeditions)]
    survivors = [[hero for hero in outcome.heroes if not hero.body.dead] for outcome in outcomes]
    # The evening's length is that of a temple played to its end, if any party gets there.
    played = [outcome for outcome in outcomes if outcome.won] or outcomes
    rounds, rooms = fmean(each.rounds for each in played), fmean(len(each.deaths) for each in played)
    rests = [max(hero.days_to_recover(stream) for hero in living) for living in survivors[:_RESTED] if living]
    drained = (
        sum(hero.profile.character.level - hero.figures.level for hero in living) for living in survivors
    )
    return Forecast(
        expeditions=len(outcomes),
        win_chance=round(fmean(outcome.won for outcome in outcomes), 3),
        deaths=round(fmean(sum(outcome.deaths) for outcome in outcomes), 2),
        lasting_injuries=round(fmean(sum(hero.is_maimed for hero in living) for living in survivors), 2),
        levels_drained=round(fmean(drained), 2),
        rooms_reached=median_low(len(outcome.deaths) for outcome in outcomes),
        rounds=round(rounds),
        hours=max(1, round((rounds * tactics.minutes_per_round + rooms * tactics.minutes_per_room) / 30)) / 2,
        rest_days=median_low(rests or [0]),
        deadliest=_deadliest(outcomes, len(dungeon.rooms)),
    )


def _deadliest(outcomes: list[Outcome], rooms: int) -> tuple[Danger, ...]:
    dangers = []
    for index in range(rooms):
        entered = [outcome for outcome in outcomes if index < len(outcome.deaths)]
        deaths = sum(outcome.deaths[index] for outcome in entered) / len(outcomes)
        harm = sum(outcome.harm[index] for outcome in entered) / len(outcomes)
        dangers.append(Danger(room=index + 1, deaths=round(deaths, 2), health_lost=round(harm, 1)))
    dangers.sort(key=lambda danger: (-danger.deaths, -danger.health_lost))
    return tuple(danger for danger in dangers[:_DEADLIEST] if danger.deaths or danger.health_lost)
