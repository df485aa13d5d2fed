"""A character as saved, and the figures that follow from its scores, class and level."""

from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field, NonNegativeInt

from circumrules.dice import Dice
from circumrules.rules.abilities import ABILITIES, Ability
from circumrules.rules.equipment import Item
from circumrules.rules.monsters import Means
from circumrules.rules.record import Gender, Name, Record, Roll, at_least, for_level, has_keys
from circumrules.rules.references import ClassId, RaceId, SpellId, refers_to, worded_in
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.saving_throws import SAVES, Targets, on_d20

SixScores = Annotated[dict[Ability, Annotated[int, Field(ge=0, le=99)]], AfterValidator(has_keys(ABILITIES))]


class Guest(Record):
    """Another game's words for a race and a class. Null prints ours, and empty text prints none."""

    race: Name | None = None
    class_: Name | None = Field(default=None, alias="class")


class Character(Record):
    """`gold` is what was rolled to shop with, in gp; `purse` is what is left of it, in copper.

    The first weapon in `gear` is the one in hand. `look`, `motive` and `origin` are ids of wording.
    `damage` replaces all that the rules give for that weapon. A `guest` is played as its `race` and `class`.
    """

    name: Name = ""
    gender: Gender = "m"
    race: RaceId
    class_: ClassId = Field(alias="class")
    level: int = Field(ge=1, le=100)
    rolled: SixScores
    abilities: SixScores
    health: int = Field(ge=1, le=999)
    health_rolls: tuple[int, ...]
    saves: Annotated[Targets, AfterValidator(has_keys(SAVES))]
    thac0: int
    ac: int
    xp: NonNegativeInt
    gold: NonNegativeInt = 0
    purse: NonNegativeInt = 0
    gear: tuple[Item, ...] = ()
    spell_book: tuple[SpellId, ...] = ()
    prepared: tuple[SpellId, ...] = ()
    look: Annotated[str, worded_in("heroes.looks")] | None = None
    motive: Annotated[str, worded_in("heroes.motives")] | None = None
    origin: Annotated[str, refers_to("origins.origins")] | None = None
    note: str = ""
    damage: Roll | None = None
    guest: Guest | None = None

    @property
    def has_foreign_class(self) -> bool:
        return self.guest is not None and self.guest.class_ is not None


class LevelFigures(NamedTuple):
    """What a character has at a level, whether reached or drained to."""

    level: int
    xp: int
    health: int
    thac0: int
    saves: Targets
    attacks: int
    slots: tuple[int, ...]


class Attack(NamedTuple):
    """A weapon as this character uses it."""

    item: Item
    to_hit: int
    damage: Dice
    means: Means
    missile: bool


def modifier(book: Rulebook, character: Character, ability: Ability) -> int:
    return book.abilities.modifier(character.abilities[ability])


def health_gains(book: Rulebook, character: Character) -> list[int]:
    """The health that each level gave, from the first."""
    con = modifier(book, character, "con")
    rolls = (book.classes[character.class_].health, *character.health_rolls)
    return [max(book.health.least_per_level, roll + con) for roll in rolls]


def figures_at(book: Rulebook, character: Character, level: int) -> LevelFigures:
    """By the rules alone, whatever figures the character has stored."""
    class_, race = book.classes[character.class_], book.races[character.race]
    progression = book.progressions[class_.progression]
    saves = {
        save: on_d20(
            target - modifier(book, character, book.saves.abilities[save]) - race.save_bonus.get(save, 0)
        )
        for save, target in book.saves.targets(level, class_.good_save).items()
    }
    return LevelFigures(
        level=level,
        xp=for_level(progression.xp, level),
        health=sum(health_gains(book, character)[:level]),
        thac0=at_least(progression.thac0, level),
        saves=saves,
        attacks=at_least(class_.attacks, level),
        slots=at_least(book.spells.slots, level) if class_.casts_spells else (),
    )


def levels_held(book: Rulebook, character: Character) -> list[LevelFigures]:
    """From level 1 up. The top one has the stored figures, which a referee may have edited."""
    levels = [figures_at(book, character, level) for level in range(1, character.level + 1)]
    above = character.health - levels[-1].health
    levels = [figures._replace(health=max(1, figures.health + above)) for figures in levels]
    # Losing a level never improves a THAC0 that was given or edited.
    levels = [figures._replace(thac0=max(figures.thac0, character.thac0)) for figures in levels]
    levels[-1] = levels[-1]._replace(thac0=character.thac0, saves=character.saves)
    return levels


def next_level_xp(book: Rulebook, character: Character) -> int | None:
    at_top = character.level >= book.classes[character.class_].top_level
    return None if at_top else figures_at(book, character, character.level + 1).xp


def xp_bonus(book: Rulebook, character: Character) -> int:
    return book.abilities.xp_bonus(
        [character.abilities[prime] for prime in book.classes[character.class_].prime]
    )


def ring_bonus(book: Rulebook, character: Character) -> int:
    """A ring of protection improves AC and every save."""
    return max((item.bonus for item in character.gear if item.id == book.outfitting.ring), default=0)


def saves_with_ring(book: Rulebook, character: Character, saves: Targets) -> Targets:
    """Without a ring they stand as they are, even if a referee has edited one off the d20."""
    ring = ring_bonus(book, character)
    return {save: on_d20(saves[save] - ring) if ring else saves[save] for save in SAVES}


def worn_armour(book: Rulebook, character: Character) -> Item | None:
    return next((item for item in character.gear if item.id in book.equipment.armour), None)


def held_shield(book: Rulebook, character: Character) -> Item | None:
    return next((item for item in character.gear if item.id in book.equipment.shields), None)


def armour_class(book: Rulebook, character: Character, *, shield: bool = True, armour: bool = True) -> int:
    ac = book.equipment.unarmoured_ac
    if armour and (worn := worn_armour(book, character)):
        ac = book.equipment.armour[worn.id].ac - worn.bonus
    if shield and (held := held_shield(book, character)):
        ac -= book.equipment.shields[held.id].ac_bonus + held.bonus
    return ac - modifier(book, character, "dex") - ring_bonus(book, character)


def attacks(book: Rulebook, character: Character) -> list[Attack]:
    """One for each weapon carried. A weapon that can be thrown is listed as used in melee."""
    class_ = book.classes[character.class_]
    strength = modifier(book, character, "str")
    found: list[Attack] = []
    for item in character.gear:
        if not (weapon := book.equipment.weapons.get(item.id)):
            continue
        means: Means = "magic" if item.bonus else "silver" if item.silver or weapon.silver else "any"
        if weapon.ammunition:
            to_hit, extra = missile_bonus(book, character), 0
        else:
            to_hit, extra = strength, class_.damage_bonus(strength)
        damage = weapon.damage + (extra + item.bonus)
        if character.damage and not found:
            damage = character.damage
        # A guest's THAC0 includes every bonus.
        to_hit = 0 if character.guest else to_hit + item.bonus
        found.append(Attack(item, to_hit, damage, means, missile=bool(weapon.ammunition)))
    return found


def missile_bonus(book: Rulebook, character: Character) -> int:
    return modifier(book, character, "dex") + book.classes[character.class_].missile_bonus


def load(book: Rulebook, gear: tuple[Item, ...]) -> float:
    """In pounds. Potions, scrolls and rings weigh too little to count."""
    return sum(ware.weight * item.count for item in gear if (ware := book.equipment.ware(item.id)))
