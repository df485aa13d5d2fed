"""A character as the simulator plays it."""

from typing import NamedTuple

from circumrules.dice import Dice, Stream
from circumrules.rules import characters
from circumrules.rules.characters import Attack, Character
from circumrules.rules.equipment import Item
from circumrules.rules.health import full_rest, heal
from circumrules.rules.monsters import Monster
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.saving_throws import Save, on_d20
from circumrules.rules.wounds import HEALS_WITH_LAST_WOUND, Body, Make, Victim, suffer, take_damage

_LONGEST_REST = 365


class Cast(NamedTuple):
    """A spell that does damage: a blast strikes every foe, and each of a volley's missiles strikes one."""

    spell_level: int
    damage: Dice
    missiles: int
    is_blast: bool


class Profile:
    """What does not change between expeditions, worked out once."""

    def __init__(self, book: Rulebook, character: Character) -> None:
        self.book, self.character = book, character
        self.class_ = book.classes[character.class_]
        self.levels = characters.levels_held(book, character)
        self.ring = characters.ring_bonus(book, character)
        self.melee = [attack for attack in characters.attacks(book, character) if not attack.missile]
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


def _make(item: Item | None) -> Make:
    return None if item is None else "magic" if item.bonus else "plain"


def _cast(book: Rulebook, spell_id: str, caster_level: int | None) -> Cast | None:
    spell = book.spells.spells[spell_id]
    level = caster_level or book.spells.lowest_caster_level(spell.level)
    damage = spell.damage_at(level)
    return Cast(spell.level, damage, spell.missiles(level), spell.volley is None) if damage else None


class Hero:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.body = profile.fresh
        self.figures = profile.levels[-1]
        self.ac = profile.character.ac
        self.weapons = list(profile.melee)
        self.spells, self.scrolls = list(profile.spells), list(profile.scrolls)
        self.in_hand: list[tuple[Attack, int]] = []
        self.frozen_rounds = 0
        self.paralysed = self.rotting = False
        # Neither dead, blind nor in a coma. Kept, not derived, because it is asked at every blow.
        self.able = True

    @property
    def penalty(self) -> int:
        return self.profile.book.wound_table.penalty if self.body.penalty_until else 0

    @property
    def is_maimed(self) -> bool:
        return not self.body.dead and bool(self.body.lost or self.body.injuries - HEALS_WITH_LAST_WOUND)

    def take_up_arms(self, monster: Monster) -> None:
        """The weapon that does this monster most harm and, for a ranger, a second one."""
        useful = [attack for attack in self.weapons if monster.is_harmed_by(attack.means)]
        useful.sort(key=lambda attack: -monster.damage_from(int(2 * attack.damage.mean), attack.means))
        self.in_hand = [(attack, 0) for attack in useful[:1] * self.figures.attacks]
        penalty = self.profile.class_.second_weapon_penalty
        if penalty is not None and not self.body.shield:
            self.in_hand += [(attack, penalty) for attack in useful[1:2]]

    def saves(self, save: Save, stream: Stream, modifier: int = 0) -> bool:
        return stream.die(20) >= on_d20(self._target(save) - modifier)

    def _target(self, save: Save) -> int:
        target = self.figures.saves[save] - self.profile.ring - self.penalty
        if save == "fort" and (lost := self.body.hurt.get("con", 0) + self.body.lost.get("con", 0)):
            modifier, con = self.profile.book.abilities.modifier, self.profile.character.abilities["con"]
            target += modifier(con) - modifier(con - lost)
        return target

    def hurt(self, damage: int, stream: Stream) -> None:
        book = self.profile.book
        self.body, wound = take_damage(self.body, damage, book.wound_table)
        if wound is None:
            return
        wielded = self.in_hand[0][0] if self.in_hand else None
        before = self.body._replace(weapon=_make(wielded and wielded.item))
        victim = Victim(self.figures.level, self.profile.character.abilities, on_d20(self._target("fort")))
        self.body = suffer(before, wound, victim, book.wound_table, stream, book.combat.round_seconds)
        for piece, worth in self.profile.ac_lost.items():
            self.ac += worth if getattr(before, piece) and not getattr(self.body, piece) else 0
        if wielded and not self.body.weapon:
            self.weapons.remove(wielded)
            self.in_hand = []
        self.able = not self.body.dead and self.body.injuries.isdisjoint(("coma", "blind", "dazzled"))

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
        self.spells = [cast for cast in self.spells if cast.spell_level <= len(lower.slots)]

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
