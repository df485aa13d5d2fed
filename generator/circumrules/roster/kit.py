"""Making a character's bought gear and purse agree with their trade."""

from circumrules.roster.model import Adventurer
from circumrules.rules.characters import armour_class, load
from circumrules.rules.classes import CharacterClass
from circumrules.rules.equipment import Item
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.people import Trade


def kitted_for(book: Rulebook, person: Adventurer, trade: Trade, purse: int) -> Adventurer:
    """Those who fight or delve for pay keep their arms, and shoot as their trade does.

    Anyone else has the trade's arms and no armour. Nobody has more than `purse`.
    """
    equipment, class_ = book.equipment, book.classes[person.class_]
    own = [ware for ware in trade.gear if ware in equipment.weapons and class_.may_wield(ware)]
    bought = [item for item in person.gear if item.id in equipment.weapons]
    worn = [item for item in person.gear if item.id in equipment.armour or item.id in equipment.shields]
    if trade.has("armed") or (trade.wage and not trade.has("poor")):
        missiles = [Item(id=ware) for ware in own if equipment.weapons[ware].ammunition]
        in_hand = [item for item in bought if not equipment.weapons[item.id].ammunition]
        arms = [*in_hand, *missiles] if missiles else bought
        spare = class_.kit.load - load(book, (*arms, *_pack(book, person, arms)))
        arms = [*arms, *(_lightened(book, class_, worn, spare) if missiles else worn)]
    else:
        arms = _plain_arms(book, own, bought, class_.may_wield(book.outfitting.silver_weapon))
    dressed = person.but(gear=(*arms, *_pack(book, person, arms)), purse=min(person.purse, purse))
    return dressed.but(ac=armour_class(book, dressed))


def _lightened(book: Rulebook, class_: CharacterClass, worn: list[Item], pounds: float) -> list[Item]:
    """To carry a gun, leave the shield and then take a lighter suit of armour."""
    if load(book, tuple(worn)) <= pounds:
        return worn
    suits = book.equipment.armour
    light = sorted(
        (suit.ac, id_) for id_, suit in suits.items() if suit.weight <= pounds and class_.may_wear(id_)
    )
    return [
        item if suits[item.id].weight <= pounds else item.but(id=light[0][1])
        for item in worn
        if item.id in suits and light
    ]


def _plain_arms(book: Rulebook, own: list[str], bought: list[Item], may_have_silver: bool) -> list[Item]:
    """The silver or magic that a level brings is kept, since some monsters need it."""
    first, *others = own or [book.outfitting.fallback_weapon]
    arms = [Item(id=first, bonus=max((item.bonus for item in bought), default=0))]
    if may_have_silver and any(item.silver or book.equipment.weapons[item.id].silver for item in bought):
        arms.append(Item(id=book.outfitting.silver_weapon))
    return [*arms, *(Item(id=ware) for ware in others)]


def _pack(book: Rulebook, person: Adventurer, arms: list[Item]) -> list[Item]:
    """All but the arms, with ammunition for these weapons and no others."""
    equipment = book.equipment
    shelves = (equipment.weapons, equipment.armour, equipment.shields)
    ammunition = {weapon.ammunition for weapon in equipment.weapons.values()}
    needed = (equipment.weapons[item.id].ammunition for item in arms if item.id in equipment.weapons)
    return [
        *(Item(id=ware) for ware in dict.fromkeys(needed) if ware),
        *(i for i in person.gear if i.id not in ammunition and not any(i.id in shelf for shelf in shelves)),
    ]
