"""One fight, by the real rules and the simple tactics."""

from dataclasses import dataclass
from operator import attrgetter

from circumrules.dice import Dice, Stream
from circumrules.packet.forecast.heroes import Cast, Hero
from circumrules.rules.combat import (
    fails_morale,
    monster_saves,
    monster_thac0,
    morale_checks,
    wins_initiative,
)
from circumrules.rules.monsters import Band, Monster
from circumrules.rules.procedures import roll_to_hit
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.wounds import boss_is_beaten

_AC = attrgetter("ac")


@dataclass
class Adventurers:
    """The party on one expedition. Its healing potions are shared."""

    heroes: list[Hero]
    potions: int
    healing: Dice

    def give_potion(self, hero: Hero, stream: Stream) -> None:
        self.potions -= 1
        hero.drink(stream.roll(self.healing))


class Enemy:
    """A band as it is met on every expedition, worked out once. A boss has the figures of its `ruler`."""

    def __init__(self, book: Rulebook, band: Band, *, ruler: Monster | None = None) -> None:
        self.is_boss = boss = ruler is not None
        self.monster = monster = ruler or book.monsters[band.monster]
        # The weakest is last, and is attacked first.
        self.health = sorted(band.health, reverse=True)
        self.thac0, self.saves = monster_thac0(book, monster), monster_saves(book, monster)
        self.is_dreaded = boss or bool(monster.paralysis_turns or monster.drains or monster.dread_rounds)
        self.morale_checks = [] if boss else morale_checks(book, monster, len(band.health))


class Fight:
    def __init__(self, book: Rulebook, company: Adventurers, enemy: Enemy, stream: Stream) -> None:
        self._book, self._company, self._stream = book, company, stream
        self._enemy, self._monster = enemy, enemy.monster
        self._foes, self._morale_checks = list(enemy.health), list(enemy.morale_checks)
        self._boss_wounds = 0
        self._boss_reels = self._ambushed = False
        self._will_gaze = enemy.monster.gaze_modifier is not None
        self._muster()
        self.rounds = 0

    def play(self, ambushed: list[Hero] | None = None) -> bool:
        """Whether the party wins. The monsters have a free round against the `ambushed`."""
        self._first_sight()
        if ambushed:
            self._ambushed = True
            self._monsters_act([hero for hero in self._standing if hero in ambushed], len(ambushed))
        tactics = self._book.forecast
        while self._foes and self.rounds < tactics.longest_fight_rounds and self._can_fight_on():
            self.rounds += 1
            party_first = not wins_initiative(self._monster, self._stream)
            if party_first:
                self._party_acts()
            self._monsters_act(self._standing, tactics.front_rank)
            if not party_first:
                self._party_acts()
            self._end_round()
        if self._foes and not self._standing:
            for hero in self._company.heroes:
                hero.die()
        return not self._foes

    def _muster(self) -> None:
        """Who stands, the best armoured first, and who needs help. Called whenever that may have changed."""
        heroes = self._company.heroes
        awake = [hero for hero in heroes if hero.able and not hero.overcome]
        self._standing = sorted([hero for hero in awake if not hero.paralysed], key=_AC)
        self._paralysed = [hero for hero in awake if hero.paralysed]
        self._dying = [hero for hero in heroes if hero.body.death_percent and not hero.body.dead]

    def _first_sight(self) -> None:
        dread = self._monster.dread_rounds
        for hero in self._standing:
            hero.face(self._monster)
            if dread and not hero.saves("will", self._stream):
                hero.frozen_rounds = self._stream.roll(dread)

    def _can_fight_on(self) -> bool:
        """If nobody left can harm the monsters, the party flees."""
        for hero in self._standing:
            if hero.arms.melee or hero.spells or (hero.scrolls and self._enemy.is_boss):
                return True
        return False

    def _party_acts(self) -> None:
        """Anyone may shoot before the sides close; after that, only those behind the front rank."""
        are_apart, front_rank = self.rounds <= 1 and not self._ambushed, self._book.forecast.front_rank
        die, roll, damage_from = self._stream.die, self._stream.roll, self._monster.damage_from
        for place, hero in enumerate(self._standing):
            if not self._foes:
                return
            if hero.frozen_rounds:
                hero.frozen_rounds -= 1
            elif hero.body.idle_rounds:
                hero.body = hero.body._replace(idle_rounds=hero.body.idle_rounds - 1)
            elif (self._dying or self._paralysed) and self._tend():
                self._muster()
            elif not ((hero.spells or hero.scrolls) and self._cast(hero)):
                arms = hero.arms
                blows = arms.opening if are_apart else arms.melee if place < front_rank else arms.behind
                for needs, dice, means, _ in blows:
                    if die(20) >= needs:
                        rolled = roll(dice)
                        self._harm(-1, damage_from(rolled if rolled > 1 else 1, means))
        if self._morale_checks:
            self._check_morale()

    def _tend(self) -> bool:
        """Bandage the dying; and once half the party is paralysed, give one of them a potion."""
        if self._dying:
            self._dying[0].body = self._dying[0].body._replace(death_percent=0)
            return True
        if self._company.potions and len(self._paralysed) >= len(self._standing):
            self._company.give_potion(self._paralysed[0], self._stream)
            return True
        return False

    def _cast(self, hero: Hero) -> bool:
        enemy = self._enemy
        if enemy.is_boss and hero.scrolls:
            self._release(hero.scrolls.pop())
            return True
        if hero.arms.melee and not enemy.is_dreaded:
            return False
        worth_a_blast = enemy.is_boss or sum(self._foes) >= self._book.forecast.blast_from_health
        for cast in reversed(hero.spells):
            if worth_a_blast or not cast.is_blast or not hero.arms.melee:
                hero.spells.remove(cast)
                self._release(cast)
                return True
        return False

    def _release(self, cast: Cast) -> None:
        stream, monster = self._stream, self._monster
        if not cast.is_blast:
            for _ in range(cast.missiles):
                self._harm(-1, monster.damage_from(stream.roll(cast.damage), "magic"))
            return
        damage, target = stream.roll(cast.damage), self._enemy.saves["ref"]
        for foe in reversed(range(len(self._foes))):
            self._harm(foe, monster.damage_from(damage // 2 if stream.die(20) >= target else damage, "magic"))

    def _harm(self, foe: int, damage: int) -> None:
        if not self._foes:
            return
        self._foes[foe] -= damage
        if self._foes[foe] > 0:
            return
        if self._enemy.is_boss:
            self._wound_boss()
        else:
            del self._foes[foe]

    def _wound_boss(self) -> None:
        beyond_health = -self._foes[0]
        if beyond_health <= 0:
            return
        table = self._book.wound_table
        wound = table.row(beyond_health + self._boss_wounds)
        beaten = boss_is_beaten(wound, self._enemy.saves["fort"], table, self._stream)
        self._foes = [] if beaten else [0]
        self._boss_wounds += wound.effect.marks
        self._boss_reels = True

    def _check_morale(self) -> None:
        while self._foes and self._morale_checks and len(self._foes) <= self._morale_checks[0]:
            del self._morale_checks[0]
            if fails_morale(self._book, self._monster, self._stream):
                self._foes = []

    def _monsters_act(self, within_reach: list[Hero], rank: int) -> None:
        """Each monster picks one of the first `rank` heroes. Only a boss turns from a fallen one."""
        if self._boss_reels:
            self._boss_reels = False
            return
        stream, targets = self._stream, list(within_reach)
        attacks, thac0 = self._monster.attacks, self._enemy.thac0
        for _ in self._foes:
            if not targets:
                return
            if self._will_gaze:
                self._gaze(targets)
                continue
            hero = stream.choice(targets[:rank])
            for damage in attacks:
                if stream.die(20) >= roll_to_hit(thac0, hero.ac):
                    self._hit(hero, stream.roll(damage))
                    if hero.paralysed or hero.overcome or not hero.able:
                        targets.remove(hero)
                        if not (targets and self._enemy.is_boss):
                            break
                        hero = stream.choice(targets[:rank])

    def _gaze(self, targets: list[Hero]) -> None:
        """Once in a fight, at whoever strikes hardest. The charmed stand aside."""
        hero, self._will_gaze = max(targets, key=lambda hero: hero.arms.damage), False
        if hero.saves("will", self._stream, self._monster.gaze_modifier or 0):
            return
        if rounds := self._monster.charm_rounds:
            hero.frozen_rounds += max(0, self._stream.roll(rounds))
        else:
            hero.overcome = True
            targets.remove(hero)
            self._muster()

    def _hit(self, hero: Hero, damage: int) -> None:
        monster, wounds = self._monster, hero.body.wounds
        if monster.saps:
            hero.sap(max(0, damage + self._stream.roll(monster.saps)))
        elif damage > 0:
            hero.hurt(damage, self._stream)
        hero.rotting |= monster.rots
        if monster.drains and not hero.body.dead:
            hero.drain(monster.drains)
        if monster.paralysis_turns and not hero.saves("fort", self._stream):
            hero.paralysed = True
        if hero.paralysed or hero.overcome or not hero.able or hero.body.wounds > wounds:
            self._muster()

    def _end_round(self) -> None:
        if regained := self._monster.regenerates:
            self._foes = [min(self._enemy.health[0], health + regained) for health in self._foes]
        for hero in self._dying:
            if self._stream.die(100) <= hero.body.death_percent:
                hero.die()
                self._muster()
