"""Our addition: what a patron pays and gives the party."""

from collections import Counter
from collections.abc import Iterable

from circumrules.characters.party import Party
from circumrules.dice import Stream
from circumrules.rules.characters import Character, armour_class, attacks
from circumrules.rules.equipment import Item
from circumrules.rules.monsters import Monster
from circumrules.rules.rulebook import Rulebook


def roll_fee(book: Rulebook, level: int, stream: Stream) -> int:
    """The patron's fee in gp, for a party of this level."""
    return max(0, stream.roll(book.outfitting.supplies.fee_per_level)) * level


def with_potions(book: Rulebook, character: Character) -> Character:
    """Made up to the patron's number: those already carried count."""
    supplies = book.outfitting.supplies
    carried = sum(item.count for item in character.gear if item.id == supplies.potion)
    return _with_more(character, Item(id=supplies.potion), supplies.potions_each - carried)


def _with_more(character: Character, item: Item, count: int) -> Character:
    if count <= 0:
        return character
    gear = list(character.gear)
    for at, held in enumerate(gear):
        if held.but(count=1) == item:
            gear[at] = held.but(count=held.count + count)
            return character.but(gear=tuple(gear))
    return character.but(gear=(*gear, item.but(count=count)))


def can_harm(book: Rulebook, character: Character, monster: Monster) -> bool:
    return any(monster.is_harmed_by(attack.means) for attack in attacks(book, character))


def with_means(book: Rulebook, party: Party, monster_ids: Iterable[str]) -> Party:
    """Silver or enchant a weapon wherever nobody in the party could otherwise harm a monster."""
    monsters = [book.monsters[id_] for id_ in monster_ids]
    for monster in sorted(monsters, key=lambda monster: monster.harmed_by != "magic"):
        armed = [character for character in party if attacks(book, character)]
        if armed and not any(can_harm(book, character, monster) for character in party):
            best = min(
                armed, key=lambda one: (one.thac0 - attacks(book, one)[0].to_hit, armour_class(book, one))
            )
            old = attacks(book, best)[0].item
            if monster.harmed_by == "magic":
                new = old.but(bonus=book.outfitting.magic_bonus, silver=False)
            else:
                new = old.but(silver=True)
            gear = tuple(new if item is old else item for item in best.gear)
            party = _replace(party, best, best.but(gear=gear))
    return party


def has_scrolls(book: Rulebook, party: Party) -> bool:
    return any(item.id == book.outfitting.supplies.scroll for character in party for item in character.gear)


def with_scrolls(book: Rulebook, party: Party, boss: str | None) -> Party:
    """Make up the patron's scrolls against a boss. A caster carries them, or else the cleverest."""
    supplies = book.outfitting.supplies
    scrolls = [item for one in party for item in one.gear if item.id == supplies.scroll]
    carried = Counter(spell for item in scrolls for spell in item.spells * item.count)
    reader = max(party, key=lambda one: (book.classes[one.class_].casts_spells, one.abilities["int"]))
    supplied = reader
    for spell, count in (Counter(supplies.scrolls_against.get(boss or "", ())) - carried).items():
        supplied = _with_more(supplied, Item(id=supplies.scroll, spells=(spell,)), count)
    return _replace(party, reader, supplied)


def _replace(party: Party, old: Character, new: Character) -> Party:
    return tuple(new if character is old else character for character in party)
