"""One expedition: every room in order and then the finale, with no rest and no turning back."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from circumrules.dice import Dice, Stream
from circumrules.dungeon.model import Dungeon, Pit, Ruler
from circumrules.dungeon.ruler import ruler_of
from circumrules.packet.forecast.fight import Adventurers, Enemy, Fight
from circumrules.packet.forecast.heroes import Hero, Profile
from circumrules.rules.monsters import Band
from circumrules.rules.rulebook import Rulebook


class Stop(NamedTuple):
    """A room with a threat. `below` are the monsters under its pit."""

    room: int
    enemy: Enemy | None
    surprises: bool = False
    pit: Pit | None = None
    below: Enemy | None = None


class Toll(NamedTuple):
    """What one stop cost. `harm` is the health lost."""

    deaths: int
    harm: int
    rounds: int


@dataclass
class Outcome:
    """There is a toll for each stop that was reached."""

    heroes: list[Hero]
    won: bool = False
    tolls: list[Toll] = field(default_factory=list)


def route(book: Rulebook, dungeon: Dungeon) -> list[Stop]:
    stops = []
    for room in dungeon.rooms:
        monsters, pit = room.monsters, room.pit
        if room.number != dungeon.finale and (monsters or pit):
            surprises = bool(monsters and monsters.patrol and monsters.patrol.surprises)
            below = Enemy(book, pit.below) if pit and pit.below else None
            stops.append(
                Stop(room.number, Enemy(book, monsters) if monsters else None, surprises, pit, below)
            )
    if dungeon.finale and dungeon.boss:
        stops.append(finale_stop(book, dungeon.boss, dungeon.finale))
    return stops


def finale_stop(book: Rulebook, boss: Ruler, room: int) -> Stop:
    alone = Band(monster=boss.monster, health=(boss.health,))
    return Stop(room, Enemy(book, alone, ruler=ruler_of(book, boss)))


class Expedition:
    def __init__(self, book: Rulebook, party: Sequence[Profile], stream: Stream) -> None:
        self._book, self._stream = book, stream
        self._heroes = [Hero(profile) for profile in party]
        potion = book.items.get(book.outfitting.supplies.potion)
        heals = potion.figures.get("heals", 0) if potion else 0
        healing = heals if isinstance(heals, Dice) else Dice((), heals)
        self._company = Adventurers(self._heroes, sum(profile.potions for profile in party), healing)
        self._rounds = 0

    def fork(self, stream: Stream) -> "Expedition":
        """The same party, as it now stands, to go on with other dice."""
        twin = copy(self)
        twin._stream, twin._heroes = stream, [hero.copy() for hero in self._heroes]
        twin._company = replace(self._company, heroes=twin._heroes)
        return twin

    def play(self, stops: list[Stop]) -> Outcome:
        outcome = Outcome(self._heroes)
        for stop in stops:
            self._prepare(for_finale=bool(stop.enemy and stop.enemy.is_boss))
            (dead, health), self._rounds = self._count(), 0
            goes_on = self._enter(stop)
            dead_now, health_now = self._count()
            outcome.tolls.append(Toll(dead_now - dead, max(0, health - health_now), self._rounds))
            if not goes_on:
                return outcome
        outcome.won = True
        return outcome

    def _count(self) -> tuple[int, int]:
        living = [hero.body.health for hero in self._heroes if not hero.body.dead]
        return len(self._heroes) - len(living), sum(living)

    def _enter(self, stop: Stop) -> bool:
        if stop.pit and not self._cross(stop.pit, stop.below):
            return False
        if stop.enemy:
            return self._fight(stop.enemy, self._heroes if stop.surprises else None)
        return any(hero.able for hero in self._heroes)

    def _fight(self, enemy: Enemy, ambushed: list[Hero] | None) -> bool:
        fight = Fight(self._book, self._company, enemy, self._stream)
        won = fight.play(ambushed)
        self._rounds += fight.rounds
        return won

    def _cross(self, pit: Pit, below: Enemy | None) -> bool:
        stream, rules = self._stream, self._book.exploration.pits
        if stream.die(100) <= self._book.forecast.pit_noticed_percent:
            return True
        walkers = stream.shuffled(hero for hero in self._heroes if hero.able)
        sprung = (
            hero for hero in walkers if pit.sprung_by == "object" or stream.die(6) <= rules.springs_in_6
        )
        victim = next(sprung, None)
        if victim is None or victim.saves("ref", stream):
            return True
        if pit.harm:
            victim.hurt(max(0, stream.roll(pit.harm)), stream)
        elif pit.kind == "bottomless":
            victim.die()
        else:
            spikes = stream.roll(rules.spikes) if pit.kind == "spiked" else 0
            harm = stream.roll(rules.fall) + sum(stream.roll(rules.spike_damage) for _ in range(spikes))
            victim.hurt(harm, stream)
        return below is None or self._fight(below, [victim])

    def _prepare(self, *, for_finale: bool) -> None:
        """Potions go to those under half health and, before the finale, to anyone who is hurt."""
        company, share = self._company, 1 if for_finale else 0.5
        for hero in self._heroes:
            hero.catch_breath()
        while company.potions and (
            patients := [
                hero
                for hero in self._heroes
                if hero.body.health < hero.body.maximum * share and hero.able and not hero.rotting
            ]
        ):
            company.give_potion(min(patients, key=lambda hero: hero.body.health), self._stream)
