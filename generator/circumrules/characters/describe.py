"""A character's sheet, in words and final figures."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from circumrules.language import numbers
from circumrules.language.wording import Wording
from circumrules.rules import characters
from circumrules.rules.abilities import ABILITIES, Ability
from circumrules.rules.characters import Character, LevelFigures
from circumrules.rules.equipment import Gear, Item
from circumrules.rules.procedures import ARMOUR_CLASSES, Movement, roll_to_hit
from circumrules.rules.record import at_least
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.saving_throws import Targets
from circumrules.rules_text.classes import class_traits, gendered_name, thief_chances
from circumrules.rules_text.items import describe_item
from circumrules.rules_text.money import coins
from circumrules.rules_text.spells import SpellText, describe_spell


class Score(NamedTuple):
    ability: Ability
    score: int
    modifier: int


class AttackRow(NamedTuple):
    name: str
    damage: str
    needed: list[int]


class GearLine(NamedTuple):
    """A line of gear. What gets used up has `boxes` to tick."""

    name: str
    effect: str
    boxes: int


class SpellLine(NamedTuple):
    level: int
    text: SpellText
    prepared: int


@dataclass(frozen=True)
class Sheet:
    """Everything that a character's sheet prints. Templates read these properties by name."""

    character: Character
    book: Rulebook
    words: Wording

    @property
    def name(self) -> str:
        return self.words.text(self.character.name)

    @property
    def calling(self) -> str:
        character = self.character
        race = gendered_name(f"races.{character.race}", character.gender, self.words)
        class_ = gendered_name(f"classes.{character.class_}", character.gender, self.words)
        if guest := character.guest:
            race = race if guest.race is None else self.words.text(guest.race)
            class_ = class_ if guest.class_ is None else self.words.text(guest.class_)
            if not (race and class_):
                return self.words.say("guests.calling", calling=race or class_, level=character.level)
        return self.words.say("sheet.calling", race=race, calling=class_, level=character.level)

    @property
    def is_own(self) -> bool:
        """Whether a project added or changed the race or the class."""
        race, class_ = self.book.races[self.character.race], self.book.classes[self.character.class_]
        return "project" in (race.origin, class_.origin)

    @property
    def persona(self) -> str:
        pools = {"looks": self.character.look, "motives": self.character.motive}
        return " ".join(self._say(f"heroes.{pool}.{id_}") for pool, id_ in pools.items() if id_)

    @property
    def experience(self) -> list[str]:
        # A no-break space keeps the figure on one line with its label.
        earned = self._say("sheet.xp", xp=self.character.xp).replace(" ", "\xa0")
        if self.character.has_foreign_class:
            return [earned] if self.character.xp else []
        next_level = characters.next_level_xp(self.book, self.character)
        bonus = characters.xp_bonus(self.book, self.character)
        return [
            earned,
            self._say("sheet.next_xp", xp=next_level) if next_level else self._say("sheet.top_level"),
            *([self._say("sheet.xp_bonus", n=bonus)] if bonus else []),
        ]

    @property
    def scores(self) -> list[Score]:
        abilities = self.character.abilities
        return [
            Score(each, abilities[each], self.book.abilities.modifier(abilities[each])) for each in ABILITIES
        ]

    @cached_property
    def levels(self) -> list[LevelFigures]:
        """The figures of each level held, from the highest down. Saves include a ring's bonus."""
        held = reversed(characters.levels_held(self.book, self.character))
        return [figures._replace(saves=self._with_ring(figures.saves)) for figures in held]

    @property
    def saves(self) -> Targets:
        return self._with_ring(self.character.saves)

    def _with_ring(self, saves: Targets) -> Targets:
        return characters.saves_with_ring(self.book, self.character, saves)

    @property
    def broken_ac(self) -> list[str]:
        """The AC that is left if a wound breaks the shield, the armour or both."""
        book, character = self.book, self.character
        edited_by = character.ac - characters.armour_class(book, character)
        shield, armour = characters.held_shield(book, character), characters.worn_armour(book, character)
        cases = {
            "shield": (shield, False, True),
            "armour": (armour, True, False),
            "both": (shield and armour, False, False),
        }
        lines = []
        for case, (applies, with_shield, with_armour) in cases.items():
            if applies:
                ac = characters.armour_class(book, character, shield=with_shield, armour=with_armour)
                lines.append(self._say(f"sheet.ac_without.{case}", n=ac + edited_by))
        return lines or ([] if character.guest else [self._say("sheet.ac_without.nothing")])

    @property
    def load(self) -> int:
        return round(characters.load(self.book, self.character.gear))

    @property
    def movement(self) -> Movement:
        return self.book.exploration.movement_under(characters.load(self.book, self.character.gear))

    @property
    def attack_rows(self) -> list[AttackRow]:
        thac0 = self.character.thac0

        def needed(bonus: int) -> list[int]:
            return [roll_to_hit(thac0, ac, bonus) for ac in ARMOUR_CLASSES]

        rows = []
        for attack in characters.attacks(self.book, self.character):
            name = describe_item(attack.item, self.book, self.words).name
            rows.append(AttackRow(name, self.words.text(attack.damage), needed(attack.to_hit)))
        return [*rows, AttackRow(self._say("sheet.no_bonus", n=thac0), "", needed(0))]

    @cached_property
    def ranges(self) -> str:
        weapons = {item.id: self.book.equipment.weapons.get(item.id) for item in self.character.gear}
        ranged = {id_: weapon for id_, weapon in weapons.items() if weapon and weapon.ranges}
        listed = "; ".join(
            f"{self._say(f'equipment.{id_}')} {numbers.slashed(weapon.ranges or ())}"
            for id_, weapon in ranged.items()
        )
        key = "sheet.ranges_shot" if all(weapon.ammunition for weapon in ranged.values()) else "sheet.ranges"
        bonus = 0 if self.character.guest else characters.missile_bonus(self.book, self.character)
        return self._say(key, list=listed, n=bonus) if ranged else ""

    @property
    def gear(self) -> list[GearLine]:
        return [self._gear_line(item) for item in self.character.gear]

    def _gear_line(self, item: Item) -> GearLine:
        text, ware = describe_item(item, self.book, self.words), self.book.equipment.ware(item.id)
        if ware is None:
            for_anyone = item.spells and not self.book.classes[self.character.class_].casts_spells
            effect = f"{text.effect} {self._say('sheet.any_reader')}" if for_anyone else text.effect
            used_up = self.book.items[item.id].kind in ("potion", "scroll")
            return GearLine(text.name, effect, item.count if used_up else 0)
        uses = item.count * max(1, ware.uses if isinstance(ware, Gear) else 1)
        # What a bonus does is already in the attack rows and the AC.
        effect = describe_item(item.but(bonus=0), self.book, self.words).effect
        return GearLine(text.name, effect, uses if uses > 1 else 0)

    @property
    def purse(self) -> str:
        left = coins(self.character.purse, self.book, self.words)
        return self._say("sheet.purse", coins=left or self._say("common.gp", n=0))

    @property
    def traits(self) -> list[str]:
        abilities, scores = self.book.abilities, self.character.abilities
        literacy = self._say(f"common.literacy.{at_least(abilities.literacy, scores['int'])}")
        social = self._say(
            "sheet.social", literacy=literacy, **dict(at_least(abilities.charisma, scores["cha"]))
        )
        if languages := at_least(abilities.extra_languages, scores["int"]):
            social += " " + self._say("sheet.languages", n=languages)
        guest = [self._say("guests.trait")] if self.character.guest else []
        if self.character.has_foreign_class:
            return [*guest, social]
        class_key, class_ = f"classes.{self.character.class_}", self.book.classes[self.character.class_]
        keys = (f"{class_key}.ability", f"races.{self.character.race}.ability")
        own = [self._say(key) for key in keys if self.words.has(key)]
        return [*guest, *own, *class_traits(class_, self.book, self.words, self.character.level), social]

    @cached_property
    def skills(self) -> dict[str, str]:
        if not self.book.classes[self.character.class_].thief_skills:
            return {}
        return thief_chances(self.character.level, self.book, self.words)

    @cached_property
    def origin(self) -> dict[str, str]:
        if not (id_ := self.character.origin):
            return {}
        key, reactions = f"origins.origins.{id_}", self.book.origins.origins[id_].reactions
        lines = {"name": f"{self._say(key)}."}
        lines |= {part: self._say(f"{key}.{part}") for part in ("privilege", "obligation", "item")}
        if reactions:
            estates = (
                f"{self._say(f'origins.estates.{estate}')} {numbers.signed(n)}"
                for estate, n in reactions.items()
            )
            lines["reactions"] = ", ".join(estates) + "."
        if self.character.motive:
            lines["reason"] = self._say(f"heroes.reasons.{self.character.motive.partition('.')[0]}") + "."
        return {self._say(f"sheet.origin.{part}"): line for part, line in lines.items()}

    @cached_property
    def spells(self) -> list[SpellLine]:
        character = self.character
        return [
            SpellLine(
                self.book.spells.spells[id_].level,
                describe_spell(id_, self.book, self.words, character.level),
                character.prepared.count(id_),
            )
            for id_ in dict.fromkeys((*character.spell_book, *character.prepared))
        ]

    def _say(self, key: str, **values: object) -> str:
        return self.words.say(key, gender=self.character.gender, **values)
