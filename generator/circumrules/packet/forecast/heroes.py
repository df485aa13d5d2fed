"""A character as the simulator plays it."""

from typing import NamedTuple

from circumrules.dice import Dice, Stream
from circumrules.rules import characters
from circumrules.rules.abilities import Ability
from circumrules.rules.characters import Character
from circumrules.rules.equipment import Item
from circumrules.rules.health import full_rest, heal
from circumrules.rules.monsters import Means, Monster
from circumrules.rules.procedures import roll_to_hit
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.saving_throws import Save, on_d20
from circumrules.rules.wounds import HEALS_WITH_LAST_WOUND, Body, Make, Victim, suffer, take_damage

_LONGEST_REST = 365


class Cast(NamedTuple):
    """A spell that does damage: a blast strikes every foe, and each of a volley's missiles strikes one."""

    spell_id: str
    spell_level: int
    damage: Dice
    missiles: int
    is_blast: bool


class Blow(NamedTuple):
    """One attack on one kind of monster. It hits on a roll of `needs`, with the `weapon` of that index."""

    needs: int
    damage: Dice
    means: Means
    weapon: int


class Arms(NamedTuple):
    """A round's blows at one kind of monster: in melee, on the first round, and from behind the front rank.

    `damage` is the average of the melee blows.
    """

    melee: tuple[Blow, ...] = ()
    opening: tuple[Blow, ...] = ()
    behind: tuple[Blow, ...] = ()
    damage: float = 0


class Condition(NamedTuple):
    """All that a hero's blows depend on. `weapons` are those still whole; `strength` is the STR modifier."""

    level: int
    weapons: tuple[int, ...]
    has_shield: bool
    strength: int
    penalty: int = 0


class Profile:
    """What does not change between expeditions, worked out once."""

    def __init__(self, book: Rulebook, character: Character) -> None:
        self.book, self.character, self.table = book, character, book.wound_table
        self.class_ = book.classes[character.class_]
        self.levels = characters.levels_held(book, character)
        self.ring = characters.ring_bonus(book, character)
        self.attacks = characters.attacks(book, character)
        shield, armour = characters.held_shield(book, character), characters.worn_armour(book, character)
        self.fresh = Body(character.health, character.health, shield=_make(shield), armour=_make(armour))
        whole = characters.armour_class(book, character)
        self.ac_lost = {
            "shield": characters.armour_class(book, character, shield=False) - whole,
            "armour": characters.armour_class(book, character, armour=False) - whole,
        }
        supplies = book.outfitting.supplies
        self.potions = sum(item.count for item in character.gear if item.id == supplies.potion)
        self.spells = [cast for id_ in character.prepared if (cast := _cast(book, id_, character.level))]
        on_scrolls = [id_ for item in character.gear for id_ in item.spells * item.count]
        self.scrolls = [cast for id_ in on_scrolls if (cast := _cast(book, id_, None))]
        self.strength = characters.modifier(book, character, "str")
        self.form = Condition(character.level, tuple(range(len(self.attacks))), bool(shield), self.strength)
        self._arms: dict[tuple[object, ...], Arms] = {}

    def arms(self, monster: Monster, form: Condition) -> Arms:
        key = (monster.ac, monster.harmed_by, monster.halves, form)
        if (arms := self._arms.get(key)) is None:
            arms = self._arms[key] = self._choose_arms(monster, form)
        return arms

    def _choose_arms(self, monster: Monster, form: Condition) -> Arms:
        """A shot is taken only if it does more harm than melee. A firearm is not reloaded.

        Whoever has no melee weapon that serves shoots even in the front rank.
        """

        def average(blows: tuple[Blow, ...]) -> float:
            return sum(
                (21 - blow.needs)
                / 20
                * monster.damage_from(int(2 * max(1, blow.damage.mean)), blow.means)
                / 2
                for blow in blows
            )

        useful = [index for index in form.weapons if monster.is_harmed_by(self.attacks[index].means)]
        melee = self._melee([index for index in useful if not self.attacks[index].missile], monster, form)
        bows = [index for index in useful if self.attacks[index].missile]
        shots = {index: (self._shot(index, monster.ac, form),) for index in bows}
        weapons = self.book.equipment.weapons
        quick = [shots[index] for index in bows if not weapons[self.attacks[index].item.id].reload_rounds]
        opening, behind = max([melee, *shots.values()], key=average), max([melee, *quick], key=average)
        return Arms(melee or behind, opening, behind, average(melee or behind))

    def _melee(self, useful: list[int], monster: Monster, form: Condition) -> tuple[Blow, ...]:
        """With the weapon that does this monster most harm and, for a ranger, a second one."""
        attacks = self.attacks
        useful.sort(key=lambda at: -monster.damage_from(int(2 * attacks[at].damage.mean), attacks[at].means))
        swings = [(weapon, 0) for weapon in useful[:1]] * self.levels[form.level - 1].attacks
        if self.class_.second_weapon_penalty is not None and not form.has_shield:
            swings += [(weapon, self.class_.second_weapon_penalty) for weapon in useful[1:2]]
        return tuple(self._blow(weapon, penalty, monster.ac, form) for weapon, penalty in swings)

    def _blow(self, weapon: int, penalty: int, ac: int, form: Condition) -> Blow:
        attack, damage_bonus = self.attacks[weapon], self.class_.damage_bonus
        bonus = attack.to_hit + form.strength - self.strength + penalty + form.penalty
        damage = attack.damage + (damage_bonus(form.strength) - damage_bonus(self.strength))
        return Blow(roll_to_hit(self.levels[form.level - 1].thac0, ac, bonus), damage, attack.means, weapon)

    def _shot(self, weapon: int, ac: int, form: Condition) -> Blow:
        """Indoors every shot is at short range."""
        attack = self.attacks[weapon]
        bonus = attack.to_hit + self.book.equipment.range_modifiers[0] + form.penalty
        needs = roll_to_hit(self.levels[form.level - 1].thac0, ac, bonus)
        return Blow(needs, attack.damage, attack.means, weapon)


def _make(item: Item | None) -> Make:
    return None if item is None else "magic" if item.bonus else "plain"


def _cast(book: Rulebook, spell_id: str, caster_level: int | None) -> Cast | None:
    spell = book.spells.spells[spell_id]
    level = caster_level or book.spells.lowest_caster_level(spell.level)
    damage = spell.damage_at(level)
    return (
        Cast(spell_id, spell.level, damage, spell.missiles(level), spell.volley is None) if damage else None
    )


class Hero:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.body, self.form = profile.fresh, profile.form
        self.figures = profile.levels[-1]
        self.ac = profile.character.ac
        self.spells, self.scrolls = list(profile.spells), list(profile.scrolls)
        self.arms = Arms()
        self.frozen_rounds = 0
        self.paralysed = self.rotting = False
        # Charmed or in a faint: out of this fight, whatever potions there are.
        self.overcome = False
        # Neither dead, blind nor in a coma. Kept, not derived, because it is asked at every blow.
        self.able = True
        self._foe: Monster | None = None

    @property
    def is_maimed(self) -> bool:
        return not self.body.dead and bool(self.body.lost or self.body.injuries - HEALS_WITH_LAST_WOUND)

    def copy(self) -> "Hero":
        twin = Hero.__new__(Hero)
        twin.__dict__ = self.__dict__ | {"spells": list(self.spells), "scrolls": list(self.scrolls)}
        return twin

    def face(self, monster: Monster) -> None:
        self._foe, self.arms = monster, self.profile.arms(monster, self.form)

    def saves(self, save: Save, stream: Stream, modifier: int = 0) -> bool:
        return stream.die(20) >= on_d20(self.target(save) - modifier)

    def target(self, save: Save) -> int:
        fallen = self._fallen(self.profile.book.saves.abilities[save])
        return on_d20(self.figures.saves[save] - self.profile.ring - self.form.penalty + fallen)

    def _fallen(self, ability: Ability) -> int:
        """How much of an ability's modifier has been lost to wounds."""
        if not (points := self.body.hurt.get(ability, 0) + self.body.lost.get(ability, 0)):
            return 0
        modifier, score = self.profile.book.abilities.modifier, self.profile.character.abilities[ability]
        return modifier(score) - modifier(score - points)

    def hurt(self, damage: int, stream: Stream) -> None:
        profile = self.profile
        self.body, wound = take_damage(self.body, damage, profile.table)
        if wound is None:
            return
        wielded = self.arms.melee[0].weapon if self.arms.melee else None
        before = self.body._replace(weapon=None if wielded is None else _make(profile.attacks[wielded].item))
        victim = Victim(self.figures.level, profile.character.abilities, self.target("fort"))
        self.body = suffer(before, wound, victim, profile.table, stream, profile.book.combat.round_seconds)
        self.able = not self.body.dead and self.body.injuries.isdisjoint(("coma", "blind", "dazzled"))
        self._take_stock(broken=None if self.body.weapon else wielded)

    def _take_stock(self, broken: int | None = None) -> None:
        """Work out AC and blows again, after a wound, a drain or a respite."""
        profile, body, weapons = self.profile, self.body, self.form.weapons
        self.ac = profile.character.ac + self._fallen("dex")
        self.ac += 0 if body.shield else profile.ac_lost["shield"]
        self.ac += 0 if body.armour else profile.ac_lost["armour"]
        self.form = Condition(
            self.figures.level,
            weapons if broken is None else tuple(weapon for weapon in weapons if weapon != broken),
            bool(body.shield),
            profile.strength - self._fallen("str"),
            profile.table.penalty if body.penalty_until else 0,
        )
        if self._foe:
            self.face(self._foe)

    def sap(self, health: int) -> None:
        self.body = self.body._replace(health=max(0, self.body.health - health))
        self.overcome = not self.body.health

    def drain(self, levels: int) -> None:
        if levels >= self.figures.level:
            self.die()
            return
        lower = self.profile.levels[self.figures.level - levels - 1]
        lost = self.figures.health - lower.health
        self.body = self.body._replace(
            health=max(0, self.body.health - lost), maximum=self.body.maximum - lost
        )
        self.figures = lower
        unspent, self.spells, free = self.spells, [], dict(enumerate(lower.slots, 1))
        for old in unspent:
            if free.get(old.spell_level) and (cast := _cast(self.profile.book, old.spell_id, lower.level)):
                free[old.spell_level] -= 1
                self.spells.append(cast)
        self._take_stock()

    def catch_breath(self) -> None:
        """After a fight: paralysis, charm and faints pass, and the dying are bandaged."""
        self.paralysed = self.overcome = False
        self.frozen_rounds, body = 0, self.body
        if body.idle_rounds or body.death_percent or body.penalty_until == "end-of-combat":
            lasting = body.penalty_until if body.penalty_until == "full-rest" else None
            self.body = body._replace(idle_rounds=0, death_percent=0, penalty_until=lasting)
            self._take_stock()

    def die(self) -> None:
        self.body, self.able = self.body._replace(dead=True), False

    def drink(self, healing: int) -> None:
        self.body, self.paralysed = heal(self.body, 0 if self.rotting else healing), False

    def days_to_recover(self, stream: Stream) -> int:
        book, character = self.profile.book, self.profile.character
        con = characters.modifier(book, character, "con")
        body, days = self.body, 0
        while (body.health < body.maximum or body.wounds or body.hurt) and days < _LONGEST_REST:
            body = full_rest(
                body, stream.roll(self.profile.class_.health_die), con, self.figures.level, book.health
            )
            days += 1
        return days
