"""A referee's own characters: what is given is kept, and the rest is rolled to fit."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import product

from circumrules.dice import Dice, Stream
from circumrules.dice.deck import Deck
from circumrules.rules.abilities import ABILITIES, Ability, Scores
from circumrules.rules.character_creation import complete_character
from circumrules.rules.characters import (
    Character,
    Guest,
    armour_class,
    figures_at,
    health_gains,
    held_shield,
    worn_armour,
)
from circumrules.rules.equipment import Item
from circumrules.rules.record import Gender
from circumrules.rules.rulebook import Rulebook

_TRIES = 200


@dataclass(frozen=True)
class GivenCharacter:
    """One row of a referee's file. `scores` are final: the race has already adjusted them."""

    name: str
    gender: Gender = "m"
    race: str | None = None
    class_: str | None = None
    guest: Guest | None = None
    level: int | None = None
    scores: Scores = field(default_factory=dict)
    health: int | None = None
    ac: int | None = None
    thac0: int | None = None
    damage: Dice | None = None
    xp: int | None = None
    gear: tuple[Item, ...] = ()
    spells: tuple[str, ...] = ()
    note: str = ""


def least_scores(book: Rulebook, race_id: str | None, class_id: str | None) -> Scores:
    """The needs of a race and a class together, as final scores."""
    needs = dict(book.classes[class_id].needs) if class_id else {}
    if race_id:
        race = book.races[race_id]
        for ability, least in race.adjust(race.needs).items():
            needs[ability] = max(least, needs.get(ability, least))
    return needs


def roll_the_rest(
    book: Rulebook, given: GivenCharacter, level: int, classes: Deck, stream: Stream
) -> Character:
    """`level` serves if none was given. `classes` has dealt those of the rest of the party."""
    race, class_ = _calling(book, given, given.level or level, classes, stream.part("calling"))
    if given.xp is not None:
        steps = book.progressions[book.classes[class_].progression].xp
        level = min(book.classes[class_].top_level, max(1, sum(xp <= given.xp for xp in steps)))
    tried = []
    for attempt in range(_TRIES):
        dice = stream.part(attempt)
        rolled = _rolled_scores(book, given, race, class_, dice.part("abilities"))
        character = complete_character(book, rolled, race, class_, given.level or level, dice)
        character = _with_spells(book, _with_gear(book, character, given), given.spells)
        if given.health is not None:
            character = _with_health_rolls(book, character, given.health, dice.part("given health"))
        tried.append((_misfit(character, given), attempt, character))
        # A guest's figures come from other rules, so no scores of ours explain them.
        if given.guest or not tried[-1][0]:
            break
    kept = {name: getattr(given, name) for name in ("health", "ac", "thac0", "damage", "xp", "guest")}
    if given.guest and given.guest.class_ is not None:
        kept["xp"] = given.xp or 0
    kept = {name: value for name, value in kept.items() if value is not None}
    best = min(tried)[2]
    return best.but(
        name=given.name, gender=given.gender, note=given.note, abilities=best.abilities | given.scores, **kept
    )


def _misfit(character: Character, given: GivenCharacter) -> int:
    pairs = ((given.health, character.health), (given.ac, character.ac))
    return sum(abs(asked - rolled) for asked, rolled in pairs if asked is not None)


def _calling(
    book: Rulebook, given: GivenCharacter, level: int, dealt: Deck, stream: Stream
) -> tuple[str, str]:
    """A race and a class that suit what is given. A wish that none of them meets is dropped."""
    if given.guest:
        rules = book.outfitting.guests
        return given.race or (*rules.races, *book.races)[0], given.class_ or (*rules.classes, *book.classes)[
            0
        ]

    def qualifies(race: str, class_: str) -> bool:
        needs = least_scores(book, None if given.race else race, None if given.class_ else class_)
        return all(given.scores.get(ability, least) >= least for ability, least in needs.items())

    def may_have_the_health(race: str, class_id: str) -> bool:
        class_, modifiers = book.classes[class_id], book.abilities.modifiers.values()
        cons = [book.abilities.modifier(given.scores["con"])] if "con" in given.scores else modifiers
        least, most = (
            class_.health + die * (level - 1) + con * level
            for die, con in ((class_.health_die.lowest, min(cons)), (class_.health_die.highest, max(cons)))
        )
        return given.health is None or least <= given.health <= most

    wishes: tuple[Callable[[str, str], object], ...] = (
        lambda race, class_: book.races[race].allows(class_),
        lambda race, class_: book.races[race].frequency,
        lambda race, class_: not given.spells or book.classes[class_].casts_spells,
        lambda race, class_: book.classes[class_].top_level >= level,
        qualifies,
        lambda race, class_: all(_may_use(book, class_, item) for item in given.gear),
        may_have_the_health,
    )
    races, classes = (
        [given.race] if given.race else book.races,
        [given.class_] if given.class_ else book.classes,
    )
    pairs = list(product(races, classes))
    for wish in wishes:
        pairs = [pair for pair in pairs if wish(*pair)] or pairs
    # As a player would: the classes whose prime abilities are highest.
    primes = {
        class_: min(
            book.abilities.modifier(given.scores[prime]) if prime in given.scores else 0
            for prime in book.classes[class_].prime
        )
        for _, class_ in pairs
    }
    best = [class_ for class_, prime in primes.items() if prime == max(primes.values())]
    class_ = given.class_ or dealt.draw(best, stream)
    return stream.weighted(
        {race: book.races[race].frequency or 1 for race, c in pairs if c == class_}
    ), class_


def _may_use(book: Rulebook, class_id: str, item: Item) -> bool:
    class_, equipment = book.classes[class_id], book.equipment
    if item.id in equipment.weapons:
        return class_.may_wield(item.id)
    if item.id in equipment.armour:
        return class_.may_wear(item.id)
    return class_.shield or item.id not in equipment.shields


def _rolled_scores(book: Rulebook, given: GivenCharacter, race: str, class_: str, stream: Stream) -> Scores:
    """Before the race adjusts them."""
    needs, adjustments = least_scores(book, race, class_), book.races[race].adjustments

    def rolled(ability: Ability) -> int:
        adjustment = adjustments.get(ability, 0)
        if ability in given.scores:
            return max(0, given.scores[ability] - adjustment)
        least = needs.get(ability, 0) - adjustment
        rolls = (stream.roll(book.abilities.dice) for _ in range(_TRIES))
        return next((roll for roll in rolls if roll >= least), least)

    return {ability: rolled(ability) for ability in ABILITIES}


def _with_health_rolls(book: Rulebook, character: Character, health: int, stream: Stream) -> Character:
    """The rolls are moved a point at a time until they add up to `health`, or can go no farther."""
    die, rolls = book.classes[character.class_].health_die, list(character.health_rolls)
    while (reached := sum(health_gains(book, character))) != health:
        step = 1 if reached < health else -1
        movable = [at for at, roll in enumerate(rolls) if die.lowest <= roll + step <= die.highest]
        if not movable:
            break
        rolls[stream.choice(movable)] += step
        character = character.but(health_rolls=tuple(rolls))
    return character.but(health=reached)


def _with_gear(book: Rulebook, character: Character, given: GivenCharacter) -> Character:
    """A given weapon, suit or shield takes the place of the rolled ones. A given AC chooses the armour."""
    equipment, own = book.equipment, given.gear
    if given.damage and not any(item.id in equipment.weapons for item in own):
        own = (_weapon_for(book, character, given.damage), *own)
    ids = {item.id for item in own}
    replaced = set(ids)
    for shelf in (equipment.weapons, equipment.armour, equipment.shields):
        if ids & shelf.keys():
            replaced |= shelf.keys()
    weapons = [equipment.weapons[item.id] for item in own if item.id in equipment.weapons]
    if weapons:
        replaced |= {weapon.ammunition for weapon in equipment.weapons.values() if weapon.ammunition}
        own += tuple(Item(id=id_) for id_ in {w.ammunition: w for w in weapons} if id_ and id_ not in ids)
    two_handed = bool(weapons) and weapons[0].hands == 2
    if two_handed:
        replaced |= equipment.shields.keys()
    character = character.but(gear=(*own, *(item for item in character.gear if item.id not in replaced)))
    if given.ac is not None:
        character = _in_armour(book, character, given, two_handed)
    return character.but(ac=armour_class(book, character))


def _weapon_for(book: Rulebook, character: Character, damage: Dice) -> Item:
    """One whose dice are nearest, as well made as the one that was rolled."""
    weapons, class_ = book.equipment.weapons, book.classes[character.class_]
    rolled = next(item for item in character.gear if item.id in weapons)
    usable = [id_ for id_ in book.outfitting.guests.weapons if class_.may_wield(id_)]
    dice = damage.mean - damage.plus
    return rolled.but(id=min([*usable, rolled.id], key=lambda id_: abs(weapons[id_].damage.mean - dice)))


def _in_armour(book: Rulebook, character: Character, given: GivenCharacter, two_handed: bool) -> Character:
    """The suit and shield that come nearest to the given AC. Those that were given stay."""
    worn, held = worn_armour(book, character), held_shield(book, character)
    suits, shields = [worn], [held]
    if worn not in given.gear:
        suits += [*(Item(id=id_) for id_ in book.equipment.armour), None]
    if held not in given.gear:
        shields += [None, *(Item(id=id_) for id_ in book.equipment.shields if not two_handed)]
    weapons = [item for item in character.gear if item.id in book.equipment.weapons]
    rest = [item for item in character.gear if item not in (*weapons, worn, held)]
    outfits = (
        character.but(gear=(*weapons, *filter(None, pair), *rest))
        for pair in product(suits, shields)
        if all(
            item in (None, worn, held) or (item and _may_use(book, character.class_, item)) for item in pair
        )
    )
    return min(outfits, key=lambda each: abs(armour_class(book, each) - (given.ac or 0)))


def _with_spells(book: Rulebook, character: Character, spells: tuple[str, ...]) -> Character:
    """The given spells are the whole book. They fill the slots of their level in turn."""
    if not spells:
        return character
    prepared: list[str] = []
    for level, slots in enumerate(figures_at(book, character, character.level).slots, 1):
        prepared += ([id_ for id_ in spells if book.spells.spells[id_].level == level] * slots)[:slots]
    return character.but(spell_book=tuple(dict.fromkeys(spells)), prepared=tuple(prepared))
