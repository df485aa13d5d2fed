"""Our addition: what a pre-rolled character buys, is given and has learnt."""

from collections.abc import Iterable, Mapping

from circumrules.dice import Stream
from circumrules.rules.characters import Character, load
from circumrules.rules.classes import CharacterClass
from circumrules.rules.equipment import Item
from circumrules.rules.rulebook import Rulebook


class _Shopper:
    """A purse and a back, neither of which may be overdrawn."""

    def __init__(self, book: Rulebook, copper: int, most_load: float) -> None:
        self._book = book
        self._most_load = most_load
        self.copper = copper
        self.gear: list[Item] = []

    def buy(self, wares: Mapping[str, int]) -> bool:
        """All of them or none."""
        items = [Item(id=ware_id, count=count) for ware_id, count in wares.items()]
        cost = sum(ware.cost * item.count for item in items if (ware := self._book.equipment.ware(item.id)))
        if cost > self.copper or load(self._book, (*self.gear, *items)) > self._most_load:
            return False
        self.copper -= cost
        self.gear += items
        return True

    def buy_first(self, choices: Iterable[str]) -> str | None:
        """The first that can be afforded, with its ammunition."""
        for ware_id in choices:
            weapon = self._book.equipment.weapons.get(ware_id)
            if self.buy({ware_id: 1, weapon.ammunition: 1} if weapon and weapon.ammunition else {ware_id: 1}):
                return ware_id
        return None


def outfit(book: Rulebook, character: Character, stream: Stream) -> Character:
    rules, class_ = book.outfitting, book.classes[character.class_]
    gold = max(0, stream.roll(book.equipment.starting_gold)) * character.level
    # Two pounds are kept free for a silver weapon.
    shopper = _Shopper(book, gold * book.equipment.coins["gp"], class_.kit.load - 2)
    if class_.casts_spells:
        shopper.gear.append(Item(id=rules.spell_book))
    weapon = shopper.buy_first([*stream.shuffled(_melee_weapons(book, class_)), rules.fallback_weapon])
    for ware_id, count in rules.necessities.items():
        shopper.buy({ware_id: count})
    shopper.buy(rules.lantern if gold >= rules.lantern_from_gp else rules.torches)
    for tool in class_.kit.tools:
        shopper.buy({tool: 1})
    suits = {id_: suit for id_, suit in book.equipment.armour.items() if class_.may_wear(id_)}
    shopper.buy_first(sorted(suits, key=lambda id_: (suits[id_].ac, -suits[id_].cost)))
    if weapon and book.equipment.weapons[weapon].hands == 1:
        shields = book.equipment.shields if class_.shield else ()
        shopper.buy_first(stream.shuffled(class_.kit.second_weapons) or shields)
    shopper.buy_first(stream.shuffled(class_.kit.missiles))
    for extra in stream.shuffled(rules.extras)[: rules.extras_each]:
        shopper.buy({extra: 1})
    gear = _with_gifts(book, shopper.gear, character.level, class_)
    return character.but(gold=gold, purse=shopper.copper, gear=gear)


def _melee_weapons(book: Rulebook, class_: CharacterClass) -> Iterable[str]:
    if class_.kit.weapons:
        return class_.kit.weapons
    weapons = book.equipment.weapons
    usable = [id_ for id_, weapon in weapons.items() if class_.may_wield(id_) and not weapon.ammunition]
    return sorted(usable, key=lambda id_: (weapons[id_].hands, -weapons[id_].damage.mean))[:3]


def _with_gifts(book: Rulebook, bought: list[Item], level: int, class_: CharacterClass) -> tuple[Item, ...]:
    rules, equipment = book.outfitting, book.equipment
    weapons = [item for item in bought if item.id in equipment.weapons] or [Item(id=rules.fallback_weapon)]
    armour = [item for item in bought if item.id in equipment.armour]
    rest = [item for item in bought if item not in weapons and item not in armour]
    if level >= rules.magic_from_level:
        weapons[0] = weapons[0].but(bonus=rules.magic_bonus)
        armour = [suit.but(bonus=rules.magic_bonus) for suit in armour]
        if not armour:
            rest.insert(0, Item(id=rules.ring, bonus=rules.magic_bonus))
    if level >= rules.silver_from_level:
        if not weapons[0].bonus:
            weapons[0] = weapons[0].but(silver=True)
        elif weapons[1:] and weapons[1].id in class_.kit.second_weapons:
            weapons[1] = weapons[1].but(silver=True)
        elif class_.may_wield(rules.silver_weapon):
            weapons.insert(1, Item(id=rules.silver_weapon))
        else:
            weapons.insert(1, Item(id=weapons[0].id, silver=True))
    return (*weapons, *armour, *rest)


def learn_spells(book: Rulebook, character: Character, slots: tuple[int, ...], stream: Stream) -> Character:
    """At level 1, the base game's starting book; above it, a spell for each slot and one to spare."""
    if not slots:
        return character
    counts = dict(enumerate(slots, 1))
    if character.level == 1:
        counts = dict(book.spells.starting_book)
    else:
        counts[stream.die(len(slots))] += book.outfitting.spare_spells
    known: list[str] = []
    prepared: list[str] = []
    for level, count in counts.items():
        spells = stream.shuffled(book.spells.of_level(level))
        spells.sort(key=lambda id_: id_ not in book.outfitting.first_spells)
        known += spells[:count]
        wanted = [id_ for id_ in spells[:count] if id_ in book.outfitting.prepared_twice] + spells[:count]
        prepared += wanted[: slots[level - 1]] if level <= len(slots) else []
    return character.but(spell_book=tuple(known), prepared=tuple(prepared))
