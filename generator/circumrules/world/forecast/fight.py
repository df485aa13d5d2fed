"""One fight, by the real rules and the simple tactics that docs/packets.md states."""

from dataclasses import dataclass

from circumrules.dice import Dice, Stream
from circumrules.rules.monsters import Band, monster_saves, monster_thac0
from circumrules.rules.procedures import roll_to_hit
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.wounds import boss_is_beaten
from circumrules.world.forecast.heroes import Cast, Hero


@dataclass
class Company:
    """The party on one expedition. Its healing potions are shared."""

    heroes: list[Hero]
    potions: int
    healing: Dice

    def give_potion(self, hero: Hero, stream: Stream) -> None:
        self.potions -= 1
        hero.drink(stream.roll(self.healing))


class Fight:
    def __init__(
        self, book: Rulebook, company: Company, band: Band, stream: Stream, *, boss: bool = False
    ) -> None:
        self._book, self._company, self._stream = book, company, stream
        self._monster = book.monsters[band.monster]
        self._thac0 = monster_thac0(book, self._monster)
        self._band, self._is_boss = band, boss
        # The weakest is last, and is attacked first.
        self._foes = sorted(band.health, reverse=True)
        self._boss_wounds = 0
        self._boss_reels = False
        self._morale_checks = [len(self._foes) - 1, len(self._foes) // 2]
        self.rounds = 0

    def play(self, ambushed: list[Hero] | None = None) -> bool:
        """Whether the party wins. The monsters have a free round against the `ambushed`."""
        self._first_sight()
        if ambushed:
            self._monsters_act(ambushed)
        while self._foes and self._can_fight_on() and self.rounds < self._book.forecast.longest_fight_rounds:
            self.rounds += 1
            party_first = self._monster.acts_last or self._stream.chance(0.5)
            if party_first:
                self._party_acts()
            self._monsters_act(self._company.heroes)
            if not party_first:
                self._party_acts()
            self._end_round()
        if self._foes and not self._standing(self._company.heroes):
            for hero in self._company.heroes:
                hero.die()
        return not self._foes

    def _first_sight(self) -> None:
        for hero in self._company.heroes:
            hero.take_up_arms(self._monster)
            if (dread := self._monster.dread_rounds) and not hero.saves("will", self._stream):
                hero.frozen_rounds = self._stream.roll(dread)

    def _standing(self, heroes: list[Hero]) -> list[Hero]:
        return [hero for hero in heroes if hero.able and not hero.paralysed]

    def _can_fight_on(self) -> bool:
        """If nobody left can harm the monsters, the party flees."""
        standing = self._standing(self._company.heroes)
        for hero in standing:
            if not hero.in_hand:
                hero.take_up_arms(self._monster)
        return any(hero.in_hand or hero.spells or (self._is_boss and hero.scrolls) for hero in standing)

    def _party_acts(self) -> None:
        for hero in self._standing(self._company.heroes):
            if not self._foes:
                return
            if hero.frozen_rounds:
                hero.frozen_rounds -= 1
            elif hero.body.idle_rounds:
                hero.body = hero.body._replace(idle_rounds=hero.body.idle_rounds - 1)
            elif not self._tend() and not self._cast(hero):
                self._strike(hero)
        self._check_morale()

    def _tend(self) -> bool:
        """Bandage the dying; and once half the party is paralysed, give one of them a potion."""
        company, paralysed = self._company, []
        for hero in company.heroes:
            if hero.body.death_percent and not hero.body.dead:
                hero.body = hero.body._replace(death_percent=0)
                return True
            if hero.paralysed and hero.able:
                paralysed.append(hero)
        if paralysed and company.potions and len(paralysed) >= len(self._standing(company.heroes)):
            company.give_potion(paralysed[0], self._stream)
            return True
        return False

    def _cast(self, hero: Hero) -> bool:
        if self._is_boss and hero.scrolls:
            self._release(hero.scrolls.pop())
            return True
        monster = self._monster
        dreaded = self._is_boss or bool(monster.paralysis_turns or monster.drains or monster.dread_rounds)
        worth_a_blast = self._is_boss or (dreaded and sum(self._foes) >= self._book.forecast.blast_from_health)
        for cast in reversed(hero.spells):
            if (worth_a_blast if cast.is_blast else dreaded) or not hero.in_hand:
                hero.spells.remove(cast)
                self._release(cast)
                return True
        return False

    def _release(self, cast: Cast) -> None:
        stream, monster = self._stream, self._monster
        if not cast.is_blast:
            for _ in range(cast.missiles):
                self._harm(len(self._foes) - 1, monster.damage_from(stream.roll(cast.damage), "magic"))
            return
        damage, target = stream.roll(cast.damage), monster_saves(self._book, monster)["ref"]
        for foe in reversed(range(len(self._foes))):
            self._harm(foe, monster.damage_from(damage // 2 if stream.die(20) >= target else damage, "magic"))

    def _strike(self, hero: Hero) -> None:
        stream, monster = self._stream, self._monster
        for attack, penalty in hero.in_hand:
            if stream.die(20) >= roll_to_hit(
                hero.figures.thac0, monster.ac, attack.to_hit + penalty + hero.penalty
            ):
                damage = monster.damage_from(max(1, stream.roll(attack.damage)), attack.means)
                self._harm(len(self._foes) - 1, damage)

    def _harm(self, foe: int, damage: int) -> None:
        if not self._foes:
            return
        self._foes[foe] -= damage
        if self._is_boss:
            self._wound_boss()
        elif self._foes[foe] <= 0:
            del self._foes[foe]

    def _wound_boss(self) -> None:
        beyond_health = -self._foes[0]
        if beyond_health <= 0:
            return
        table = self._book.wound_table
        wound = table.row(beyond_health + self._boss_wounds)
        beaten = boss_is_beaten(wound, monster_saves(self._book, self._monster)["fort"], table, self._stream)
        self._foes = [] if beaten else [0]
        self._boss_wounds += 1
        self._boss_reels = True

    def _check_morale(self) -> None:
        combat = self._book.combat
        if self._is_boss or self._monster.morale >= combat.fearless_morale:
            return
        while self._foes and self._morale_checks and len(self._foes) <= self._morale_checks[0]:
            del self._morale_checks[0]
            if self._stream.roll(combat.morale_dice) > self._monster.morale:
                self._foes = []

    def _monsters_act(self, within_reach: list[Hero]) -> None:
        if self._boss_reels:
            self._boss_reels = False
            return
        stream, targets = self._stream, sorted(self._standing(within_reach), key=lambda hero: hero.ac)
        # An ambush reaches anyone; after it, the best armoured hold the front.
        rank = self._book.forecast.front_rank if self.rounds else len(targets)
        for _ in self._foes:
            if not targets:
                return
            hero = stream.choice(targets[:rank])
            for damage in self._monster.attacks:
                if stream.die(20) >= roll_to_hit(self._thac0, hero.ac):
                    self._hit(hero, stream.roll(damage))
                    if hero.paralysed or not hero.able:
                        targets.remove(hero)
                        break

    def _hit(self, hero: Hero, damage: int) -> None:
        monster = self._monster
        hero.hurt(max(0, damage), self._stream)
        hero.rotting |= monster.rots
        if monster.drains and not hero.body.dead:
            hero.drain(monster.drains)
        if monster.paralysis_turns and not hero.saves("fort", self._stream):
            hero.paralysed = True

    def _end_round(self) -> None:
        if regained := self._monster.regenerates:
            self._foes = [min(max(self._band.health), health + regained) for health in self._foes]
        for hero in self._company.heroes:
            if hero.body.death_percent and self._stream.die(100) <= hero.body.death_percent:
                hero.die()
