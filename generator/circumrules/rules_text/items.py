"""A ware or a magic item in words. Whatever has not been rolled for it is shown as dice."""

from collections import Counter
from typing import NamedTuple

from circumrules.language import numbers
from circumrules.language.wording import Wording
from circumrules.rules.equipment import Armour, Item, Shield, Weapon
from circumrules.rules.record import spans
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.treasure import MagicItem
from circumrules.rules_text.spells import describe_spell


class ItemText(NamedTuple):
    """An item in words. `seems` is what the finder of a cursed or deceptive one takes it for."""

    name: str
    effect: str
    seems: "ItemText | None" = None


def describe_item(item: Item, book: Rulebook, words: Wording) -> ItemText:
    if item.id not in book.items:
        return _describe_ware(item, book, words)
    return _describe_magic(item, item.count, book, words)


def describe_kind(item_id: str, book: Rulebook, words: Wording) -> ItemText:
    """An item as a reference table lists it, before anything is rolled."""
    if item_id not in book.items:
        return _describe_ware(Item(id=item_id), book, words)
    return _describe_magic(Item(id=item_id), book.items[item_id].count, book, words)


def _describe_magic(
    item: Item, count: object, book: Rulebook, words: Wording, *, disguised: bool = False
) -> ItemText:
    row = book.items[item.id]
    if row.bonus and not item.bonus:
        item = item.but(bonus=row.bonus)
    text = ItemText(_name(item, row, words, count), _effect(item, row, book, words))
    if row.seems is None or disguised:
        return text
    disguise = item.but(id=row.seems, bonus=0)
    if row.seems in book.items:
        return text._replace(seems=_describe_magic(disguise, count, book, words, disguised=True))
    return text._replace(seems=_describe_ware(disguise, book, words))


def _describe_ware(item: Item, book: Rulebook, words: Wording) -> ItemText:
    key = f"equipment.{item.id}"
    ware = book.equipment.ware(item.id)
    name = words.say(f"{key}.name")
    if item.silver and not (isinstance(ware, Weapon) and ware.silver):
        name = words.say("magic.silver", ware=words.entry(key))
    if not item.bonus:
        return ItemText(name, words.say_if_any(f"{key}.note"))
    effect = _sentences(_bonus_effect(item.id, item.bonus, book, words), words.say_if_any(f"{key}.note"))
    return ItemText(f"{name} {numbers.signed(item.bonus)}", effect)


def _name(item: Item, row: MagicItem, words: Wording, count: object) -> str:
    armour = words.entry(f"equipment.{item.picks['armour']}" if "armour" in item.picks else "magic.armour")
    name = words.say(f"items.{item.id}.name", armour=armour)
    if item.spells and row.kind == "scroll":
        titles = dict.fromkeys(spell_title(spell, words) for spell in item.spells)
        name = words.say("magic.scroll_of", spells=words.listed(titles))
    if item.bonus:
        name = f"{name} {numbers.signed(item.bonus)}"
    if row.shield_bonus:
        name = words.say("magic.with_shield", armour=name, bonus=row.shield_bonus)
    return f"{name} ({words.text(count)})" if row.count else name


def _effect(item: Item, row: MagicItem, book: Rulebook, words: Wording) -> str:
    bonuses = sorted(variant.bonus for variant in row.variants.values())
    bonus = f"{bonuses[0]}–{bonuses[-1]}" if any(bonuses) and not item.bonus else item.bonus
    figures = {"bonus": bonus, **row.figures, **row.rolls, **item.rolls}
    improves = (row.ware or row.armour) and item.bonus
    return _sentences(
        _bonus_effect(row.ware or item.picks.get("armour"), item.bonus, book, words) if improves else "",
        _shield_effect(row.shield_bonus, book, words) if row.shield_bonus else "",
        words.say_if_any(f"items.{item.id}.effect", **figures),
        _variant_effect(item, row, words),
        _spells_effect(item, row, book, words),
    )


def _bonus_effect(ware_id: str | None, bonus: int, book: Rulebook, words: Wording) -> str:
    """What a magic bonus does for a ware. Without one, for armour whose type is not yet rolled."""
    if ware_id is None:
        return words.say("magic.bonus.any_armour", change=-bonus)
    match book.equipment.ware(ware_id):
        case Weapon(damage=damage):
            return words.say("magic.bonus.weapon", bonus=bonus, damage=damage + bonus)
        case Armour(ac=ac):
            return words.say("magic.bonus.armour", ac=ac - bonus)
        case Shield():
            return _shield_effect(bonus, book, words, ware_id)
        case _:
            return words.say("magic.bonus.ammunition", bonus=bonus)


def _shield_effect(bonus: int, book: Rulebook, words: Wording, shield_id: str = "") -> str:
    shield = book.equipment.shields.get(shield_id or book.equipment.plain_shield)
    better = (shield.ac_bonus if shield else 0) + bonus
    way = "better" if better > 0 else "worse" if better else "useless"
    return words.say(f"magic.bonus.shield_{way}", n=abs(better))


def _variant_effect(item: Item, row: MagicItem, words: Wording) -> str:
    def sentence(name: str) -> str:
        figures = {**row.figures, **row.variants[name].figures}
        own = words.say_if_any(f"items.{item.id}.variants.{name}", **figures)
        return own or words.say_if_any(f"items.{item.id}.variant", **figures)

    if (picked := item.picks.get("variant")) in row.variants:
        return sentence(str(picked))
    if item.bonus or not row.variants:
        return ""
    faces = {name: variant.weight for name, variant in row.variants.items()}
    results = []
    for name, low, high in spans(faces):
        variant = row.variants[name]
        bonus = f"{numbers.signed(variant.bonus)}." if variant.bonus else ""
        results.append(_sentences(f"({numbers.span(low, high)})", bonus, sentence(name)))
    return words.say("magic.variants", sides=sum(faces.values()), results=_sentences(*results))


def _spells_effect(item: Item, row: MagicItem, book: Rulebook, words: Wording) -> str:
    if not item.spells:
        return words.say("magic.spell_count", n=row.spells) if row.spells else ""
    copies = Counter(item.spells).items()
    return _sentences(*(stored_spell(each, f" ×{n}" if n > 1 else "", book, words) for each, n in copies))


def spell_title(spell_id: str, words: Wording) -> str:
    return words.say("magic.title", spell=words.entry(f"spells.{spell_id}"))


def stored_spell(spell_id: str, copies: str, book: Rulebook, words: Wording) -> str:
    """A spell as a scroll or a ring holds it. `copies` follows its name."""
    level = book.spells.lowest_caster_level(book.spells.spells[spell_id].level)
    spell = describe_spell(spell_id, book, words, level)._asdict()
    return words.say("magic.stored_spell", level=level, copies=copies, **spell)


def _sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))
