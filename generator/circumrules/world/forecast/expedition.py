"""One expedition: every room in order, with no rest and no turning back."""

from dataclasses import dataclass, field

from circumrules.dice import Dice, Stream
from circumrules.rules.monsters import Band
from circumrules.rules.rulebook import Rulebook
from circumrules.world.forecast.fight import Company, Fight
from circumrules.world.forecast.heroes import Hero, Profile
from circumrules.world.temple.dungeon import Dungeon, Pit, Room


@dataclass
class Outcome:
    """`deaths` and `harm`, the health lost, are listed for each room that was entered."""

    heroes: list[Hero]
    won: bool = False
    rounds: int = 0
    deaths: list[int] = field(default_factory=list)
    harm: list[int] = field(default_factory=list)


class Expedition:
    def __init__(self, book: Rulebook, party: list[Profile], stream: Stream) -> None:
        self._book, self._stream = book, stream
        self._heroes = [Hero(profile) for profile in party]
        potion = book.items.get(book.outfitting.supplies.potion)
        heals = potion.figures.get("heals", 0) if potion else 0
        healing = heals if isinstance(heals, Dice) else Dice((), heals)
        self._company = Company(self._heroes, sum(profile.potions for profile in party), healing)
        self._outcome = Outcome(self._heroes)

    def play(self, dungeon: Dungeon) -> Outcome:
        outcome = self._outcome
        for room in dungeon.rooms:
            if not (room.monsters or room.pit or room.number == dungeon.finale):
                outcome.deaths.append(0)
                outcome.harm.append(0)
                continue
            dead, health = self._count()
            goes_on = self._enter(room, dungeon)
            dead_now, health_now = self._count()
            outcome.deaths.append(dead_now - dead)
            outcome.harm.append(max(0, health - health_now))
            if not goes_on:
                return outcome
            self._recover(before_finale=room.number + 1 == dungeon.finale)
        outcome.won = True
        return outcome

    def _count(self) -> tuple[int, int]:
        living = [hero.body.health for hero in self._heroes if not hero.body.dead]
        return len(self._heroes) - len(living), sum(living)

    def _enter(self, room: Room, dungeon: Dungeon) -> bool:
        if room.number == dungeon.finale and dungeon.boss:
            return self._fight(Band(monster=dungeon.boss.monster, health=(dungeon.boss.health,)), boss=True)
        if room.pit and not self._cross(room.pit):
            return False
        if room.monsters:
            surprised = room.monsters.patrol and room.monsters.patrol.surprises
            return self._fight(room.monsters, self._heroes if surprised else None)
        return any(hero.able for hero in self._heroes)

    def _fight(self, band: Band, ambushed: list[Hero] | None = None, *, boss: bool = False) -> bool:
        fight = Fight(self._book, self._company, band, self._stream, boss=boss)
        won = fight.play(ambushed)
        self._outcome.rounds += fight.rounds
        return won

    def _cross(self, pit: Pit) -> bool:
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
        if pit.kind == "bottomless":
            victim.die()
            return True
        spikes = stream.roll(rules.spikes) if pit.kind == "spiked" else 0
        victim.hurt(
            stream.roll(rules.fall) + sum(stream.roll(rules.spike_damage) for _ in range(spikes)), stream
        )
        return pit.below is None or self._fight(pit.below, [victim])

    def _recover(self, *, before_finale: bool) -> None:
        """Paralysis is waited out. Potions go to those under half health, and all that help before the finale."""
        company = self._company
        for hero in self._heroes:
            hero.paralysed, hero.frozen_rounds = False, 0
            body = hero.body
            if body.idle_rounds or body.death_percent or body.penalty_until == "end-of-combat":
                lasting = body.penalty_until if body.penalty_until == "full-rest" else None
                hero.body = body._replace(idle_rounds=0, death_percent=0, penalty_until=lasting)
        patients = [hero for hero in self._heroes if hero.able and not hero.rotting]
        while company.potions and patients:
            worst = min(patients, key=lambda hero: hero.body.health)
            if worst.body.health >= worst.body.maximum * (1 if before_finale else 0.5):
                patients.remove(worst)
            else:
                company.give_potion(worst, self._stream)
