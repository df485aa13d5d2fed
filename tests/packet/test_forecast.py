"""The simulator, against duels whose odds are worked out exactly here, as Markov chains."""

from collections import Counter
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

import pytest

from circumrules.dice import Stream, parse_dice
from circumrules.packet.forecast.fight import Adventurers, Enemy, Fight
from circumrules.packet.forecast.heroes import Hero, Profile
from circumrules.packet.forecast.summary import forecast
from circumrules.packet.generate import roll_packet
from circumrules.packet.model import PacketOptions
from circumrules.rules.equipment import Item
from circumrules.rules.monsters import Band
from circumrules.rules.wounds import Effect
from tests.packet.helpers import plain, with_expeditions

FIGHTER_THAC0 = {1: 19, 2: 19, 3: 18, 4: 17, 5: 16, 6: 15}
DUELS = 4000
TIRELESS = 999


class State(NamedTuple):
    """`foe` is the monster's health. Whoever `reels` loses the next action."""

    level: int
    health: int
    foe: int
    wounds: int = 0
    ac: int = 5
    reels: bool = False
    foe_wounds: int = 0
    foe_reels: bool = False


def chance_of(target):
    return (21 - target) / 20


@dataclass
class Duel:
    """A fighter with no modifiers, chain mail and a +1 long sword, against one monster.

    A step gives the chance of each state that may follow. A fourth wound row kills.
    """

    monster: str
    ac: int
    thac0: int
    attacks: int = 1
    damage_die: int = 0
    paralysis_save: int | None = None
    drains: int = 0
    boss_save: int | None = None

    def strike(self, state):
        if state.reels:
            yield 1, state._replace(reels=False)
            return
        hit = chance_of(FIGHTER_THAC0[state.level] - self.ac - 1)
        yield 1 - hit, state
        for damage in range(2, 10):
            row = damage - state.foe + state.foe_wounds
            if damage < state.foe or (damage == state.foe and self.boss_save):
                yield hit / 8, state._replace(foe=state.foe - damage)
                continue
            goes_on = 0 if not self.boss_save or row >= 12 else chance_of(self.boss_save) if row >= 10 else 1
            yield hit / 8 * (1 - goes_on), "won"
            yield hit / 8 * goes_on, state._replace(foe=0, foe_wounds=state.foe_wounds + 1, foe_reels=True)

    def be_struck(self, state):
        if state.foe_reels:
            yield 1, state._replace(foe_reels=False)
            return
        hit = chance_of(self.thac0 - state.ac)
        yield 1 - hit, state
        if self.paralysis_save:
            yield hit * chance_of(self.paralysis_save), state
        if state.level > self.drains > 0:
            yield hit, state._replace(level=state.level - self.drains)
        for damage in range(1, self.damage_die + 1):
            if damage <= state.health:
                yield hit / self.damage_die, state._replace(health=state.health - damage)
            elif (row := damage - state.health + state.wounds) < 4:
                wounded = state._replace(health=0, wounds=state.wounds + 1, reels=True)
                yield hit / self.damage_die, wounded._replace(ac=9) if row > 1 else wounded

    def win_chance(self, start):
        """A lost duel drops out of the chain."""
        states, won = {start: 1}, 0
        monster = [self.be_struck] * self.attacks
        while sum(states.values()) > 1e-5:
            after = Counter()
            for steps in ([self.strike, *monster], [*monster, self.strike]):
                now = {state: chance / 2 for state, chance in states.items()}
                for step in steps:
                    now = stepped(now, step)
                    won += now.pop("won", 0)
                after.update(now)
            states = after
        return won


def stepped(states, step):
    after = Counter()
    for state, chance in states.items():
        for share, following in step(state):
            if share:
                after[following] += chance * share
    return after


@pytest.mark.parametrize(
    ("duel", "start"),
    [
        (Duel("skeleton", ac=7, thac0=19, damage_die=6), State(level=1, health=2, foe=8)),
        (Duel("ghoul", ac=6, thac0=18, attacks=3, paralysis_save=15), State(6, TIRELESS, foe=9)),
        (Duel("wight", ac=5, thac0=17, drains=1), State(4, TIRELESS, foe=17)),
        (Duel("spectre", ac=2, thac0=14, drains=2, boss_save=15), State(6, TIRELESS, foe=3)),
    ],
    ids=["wounds", "paralysis", "drain", "boss"],
)
def test_a_duel_is_won_as_often_as_it_should_be(book, duel, start):
    if duel.damage_die:
        table = book.wound_table
        rows = {row: table.rows[row] for row in (1, 2, 3)} | {4: Effect(dies=True)}
        book = book.but(wounds={"revised": table.but(rows=rows)})
    gear = Item(id="long-sword", bonus=1), Item(id="chain-mail")
    profile = Profile(book, plain(book, "fighter", start.level, *gear, health=start.health))
    ruler = book.monsters[duel.monster] if duel.boss_save else None
    enemy = Enemy(book, Band(monster=duel.monster, health=(start.foe,)), ruler=ruler)
    stream, no_potion = Stream("duel"), parse_dice("0")
    wins = (
        Fight(book, Adventurers([Hero(profile)], 0, no_potion), enemy, stream).play() for _ in range(DUELS)
    )
    exact = duel.win_chance(start)
    assert 0.1 < exact < 0.9
    assert fmean(wins) == pytest.approx(exact, abs=3.5 * (exact * (1 - exact) / DUELS) ** 0.5)


def test_a_drained_level_takes_its_health_attack_saves_and_spells(book):
    wizard = plain(book, "magic-user", 6, Item(id="dagger"))
    hero = Hero(Profile(book, wizard.but(prepared=("fire-ball", "fire-ball"))))
    hero.hurt(5, Stream("drain"))
    hero.drain(1)
    assert (hero.body.health, hero.body.maximum, hero.figures.saves["will"]) == (11, 16, 16)
    assert [str(cast.damage) for cast in hero.spells] == ["5d6"]
    hero.drain(2)
    assert (hero.body.health, hero.figures.thac0, hero.spells, hero.able) == (5, 19, [], True)
    hero.drain(3)
    assert hero.body.dead


@pytest.mark.parametrize(("row", "ability"), [(5, "dex"), (6, "str")])
def test_lost_points_tell_in_the_same_fight(book, row, ability):
    fighter = plain(book, "fighter", 1, Item(id="long-sword"))
    hero = Hero(Profile(book, fighter.but(abilities=fighter.abilities | {ability: 9})))
    hero.face(book.monsters["skeleton"])
    hero.hurt(fighter.health + row, Stream("inner blow"))
    assert (hero.ac > 9, hero.arms.melee[0].needs > 12) == (ability == "dex", ability == "str")


def test_a_party_that_cannot_harm_a_monster_flees(book):
    hero = Hero(Profile(book, plain(book, "fighter", 6, Item(id="long-sword"))))
    wight = Enemy(book, Band(monster="wight", health=(10,)))
    assert not Fight(book, Adventurers([hero], 0, parse_dice("0")), wight, Stream("flight")).play()
    assert hero.able


@pytest.mark.parametrize("wounds", ["revised", "original"])
def test_higher_levels_fare_better(book, wounds):
    book = with_expeditions(book, 30).but(wounds_in_use=wounds)
    as_rolled = PacketOptions(difficulty="as-rolled")
    low, high = (roll_packet(book, "fare", as_rolled.but(level=level)).forecast for level in (1, 12))
    assert low.win_chance < 0.2 and high.win_chance > 0.8 and low.deaths > high.deaths


def test_the_hours_are_for_the_whole_temple_though_the_party_dies_early(book):
    book = with_expeditions(book, 10)
    packet = roll_packet(book, "long", PacketOptions(rooms=40, level=1, difficulty="as-rolled"))
    doomed = forecast(book, packet.party[:1], packet.dungeon, Stream("doomed"))
    assert doomed.win_chance == 0 and doomed.rooms_reached < 20
    assert doomed.hours > 40 * book.forecast.minutes_per_room / 60
