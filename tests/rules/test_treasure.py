from collections import Counter

import pytest

from circumrules.dice import Stream
from circumrules.errors import RequestError
from circumrules.rules.treasure import Loot
from circumrules.rules.treasure_rolls import item_odds, roll_details, roll_hoard, roll_item, roll_magic_item

ROLLED_AGAIN = {
    "treasure-map",
    "rod-of-resurrection",
    "staff-of-commanding",
    "staff-of-healing",
    "staff-of-withering",
    "staff-of-the-serpent",
}


def test_every_table_fills_a_d100(book):
    faces = Counter()
    for item in book.items.values():
        faces[item.kind] += item.weight
    treasure = book.treasure
    assert faces == dict.fromkeys(treasure.kinds, 100)
    for table in (treasure.kinds, treasure.spell_levels, treasure.armour_types, treasure.gem_values):
        assert sum(table.values()) == 100


def test_only_maps_and_clerics_items_are_rolled_again(book):
    rollable = {item for kind in book.treasure.kinds for item in item_odds(book, kind)}
    assert set(book.items) - rollable == ROLLED_AGAIN


def test_a_quarter_of_spell_scrolls_are_a_clerics_and_are_rolled_again(book):
    odds = item_odds(book, "scroll")
    assert sum(weight for item, weight in odds.items() if book.items[item].spells) == 36 * 3 / 4
    assert odds["ward-against-undead"] == 10


@pytest.mark.parametrize("kept", [True, False])
def test_potions_and_scrolls_are_magic_items_only_if_kept(book, kept):
    stream = Stream("kinds")
    items = [roll_magic_item(book, stream, potions_and_scrolls=kept) for _ in range(400)]
    kinds = {book.items[item.id].kind for item in items}
    assert set(book.treasure.kinds) - kinds == (set() if kept else {"potion", "scroll"})


@pytest.mark.parametrize(
    ("item", "roll", "low", "high"),
    [
        ("wand-of-cold", "charges", 2, 20),
        ("staff-of-power", "charges", 3, 30),
        ("flying-potion", "turns", 7, 12),
    ],
)
def test_charges_and_durations_are_rolled(book, item, roll, low, high):
    rolled = {roll_details(book, item, Stream("details", n)).rolls[roll] for n in range(100)}
    assert low <= min(rolled) < max(rolled) <= high


def test_scrolls_armour_and_rings_leave_nothing_to_roll(book):
    stream = Stream("details")
    assert len(roll_details(book, "spell-scroll-7", stream).spells) == 7
    assert roll_details(book, "armour-plus-2", stream).picks["armour"] in book.equipment.armour
    assert {roll_details(book, "ring-of-protection", stream).bonus for _ in range(200)} == {1, 2, 3}


@pytest.mark.parametrize("hoard", ["XVII", "XVIII", "XIX", "XXI"])
def test_a_hoard_is_never_empty(book, hoard):
    assert Loot() not in [roll_hoard(book, hoard, Stream("hoard", n)) for n in range(100)]


def test_a_ghouls_hoard_has_at_most_one_item_and_it_is_for_fighting(book):
    hoards = [roll_hoard(book, "XXI", Stream("ghoul", n)) for n in range(300)]
    assert max(len(hoard.items) for hoard in hoards) == 1
    assert {book.items[item.id].kind for hoard in hoards for item in hoard.items} == {
        "sword",
        "weapon",
        "armour",
    }
    # 10,000 cp, and 4,000 each of sp, ep and gp.
    assert max(hoard.gold for hoard in hoards) <= 100 + 400 + 2000 + 4000


def test_loot_is_worth_its_gold_gems_and_jewellery():
    assert Loot(gold=7, gems=(10, 50), jewellery=(300,)).worth == 367


def test_a_kind_with_nothing_to_roll_is_refused(book):
    no_rings = book.but(items={id_: item for id_, item in book.items.items() if item.kind != "ring"})
    with pytest.raises(RequestError, match='"ring"'):
        roll_item(no_rings, "ring", Stream("none"))
