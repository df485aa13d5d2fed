from collections import Counter
from itertools import product
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from circumrules.dice import Stream
from circumrules.errors import RequestError
from circumrules.rules.abilities import ABILITIES
from circumrules.rules.character_creation import qualifies, roll_character
from circumrules.rules.characters import attacks, figures_at, load
from circumrules.rules.combat import monster_saves, monster_thac0, roll_health
from circumrules.rules.equipment import Item

MODIFIERS = dict(enumerate([-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 5, 5], 3))
GOOD = [18, 17, 17, 16, 16, 15, 15, 14, 14, 13, 13, 12, 12, 11, 11, 10, 10, 9, 9, 8]
POOR = [20, 20, 19, 19, 19, 18, 18, 18, 17, 17, 17, 16, 16, 16, 15, 15, 15, 14, 14, 14]
# Needs, adjustments to the six scores in order, and the saves that have +1.
RACES = {
    "human": ({}, [0, 0, 0, 0, 0, 0], []),
    "hobgoblin": ({"str": 10, "con": 14}, [1, -1, 2, 0, 0, -2], ["fort", "will"]),
    "half-hobgoblin": ({"str": 10, "con": 10}, [2, 0, 1, -1, 0, -2], ["fort"]),
    "kenku": ({"dex": 12, "wis": 7}, [-2, 2, -1, 0, 2, -1], ["ref"]),
}
# Needs, the good save, health at level 1 (also the health die), the top level, and the races barred.
CLASSES = {
    "fighter": ({}, "fort", 10, 20, []),
    "magic-user": ({}, "will", 4, 20, ["hobgoblin", "kenku"]),
    "thief": ({}, "ref", 6, 20, []),
    "gladiator": ({"con": 11}, "ref", 12, 12, []),
    "ranger": ({"dex": 11, "con": 11}, "ref", 8, 8, ["hobgoblin", "half-hobgoblin"]),
}


@pytest.fixture(scope="module")
def characters(book):
    """Of each class at each of its levels, and more at the lowest."""
    return [
        roll_character(book, Stream("characters", class_, index), level, class_=class_)
        for class_, (*_, top, _) in CLASSES.items()
        for index, level in enumerate([*range(1, top + 1), *[1, 1, 2, 3, 5] * 6])
    ]


def test_modifiers(book):
    assert {score: book.abilities.modifier(score) for score in MODIFIERS} == MODIFIERS


@pytest.mark.parametrize(
    ("race", "chance"), [("hobgoblin", 0.30744), ("half-hobgoblin", 0.77763), ("kenku", 0.64755)]
)
def test_the_exact_chance_of_qualifying(book, race, chance):
    ways, tested = Counter(map(sum, product(range(1, 5), repeat=5))), list(RACES[race][0])
    found = sum(
        prod(ways[score] / 4**5 for score in scores)
        for scores in product(ways, repeat=2)
        if qualifies(
            book, dict.fromkeys(ABILITIES, 5) | dict(zip(tested, scores, strict=True)), race, "thief"
        )
    )
    assert found == pytest.approx(chance, abs=5e-6)


def test_a_race_tests_the_rolled_scores_and_a_class_the_adjusted(book):
    scores = dict.fromkeys(ABILITIES, 12)
    assert not qualifies(book, scores, "hobgoblin", "fighter")
    assert qualifies(book, scores | {"con": 10}, "half-hobgoblin", "gladiator")
    assert not qualifies(book, scores | {"con": 11}, "kenku", "gladiator")


def test_the_hobgoblin_gladiators_saves(book):
    gladiator = roll_character(book, Stream("example"), 1, "hobgoblin", "gladiator")
    gladiator = gladiator.but(abilities=gladiator.abilities | {"dex": 11, "con": 18, "wis": 16})
    assert figures_at(book, gladiator, 1).saves == {"fort": 16, "ref": 18, "will": 17}


def test_scores_meet_every_need(characters):
    for one in characters:
        (race_needs, adjustments, _), (class_needs, *_, barred) = RACES[one.race], CLASSES[one.class_]
        assert all(5 <= score <= 20 for score in one.rolled.values())
        assert [one.abilities[ability] - one.rolled[ability] for ability in ABILITIES] == adjustments
        assert all(one.rolled[ability] >= least for ability, least in race_needs.items())
        assert all(one.abilities[ability] >= least for ability, least in class_needs.items())
        assert one.race not in barred


def test_health_and_saves(characters):
    for one in characters:
        _, good, die, *_ = CLASSES[one.class_]
        con = MODIFIERS[one.abilities["con"]]
        assert len(one.health_rolls) == one.level - 1 and all(1 <= roll <= die for roll in one.health_rolls)
        assert one.health == sum(max(1, roll + con) for roll in (die, *one.health_rolls))
        for save, ability in (("fort", "con"), ("ref", "dex"), ("will", "wis")):
            target = (GOOD if save == good else POOR)[one.level - 1] - MODIFIERS[one.abilities[ability]]
            assert one.saves[save] == max(2, min(20, target - (save in RACES[one.race][2])))


@pytest.mark.parametrize(
    ("class_", "level", "thac0", "xp"),
    [
        ("fighter", 6, 15, 32501),
        ("magic-user", 8, 17, 160001),
        ("thief", 9, 16, 160001),
        ("gladiator", 12, 11, 660001),
        ("ranger", 8, 14, 130001),
    ],
)
def test_progressions(book, class_, level, thac0, xp):
    one = roll_character(book, Stream("progress"), level, class_=class_)
    assert (one.thac0, one.xp) == (thac0, xp)


def test_gear_suits_the_class_and_gives_the_ac(book, characters):
    equipment, allowed = book.equipment, {"magic-user": [], "gladiator": [], "thief": ["padded", "leather"]}
    for one in characters:
        ids = [item.id for item in one.gear]
        armour, weapons = [id_ for id_ in ids if id_ in equipment.armour], attacks(book, one)
        assert len(armour) <= 1 and set(armour) <= set(allowed.get(one.class_, equipment.armour))
        assert not weapons[0].missile and load(book, one.gear) <= 80
        if one.class_ == "magic-user":
            assert {weapon.item.id for weapon in weapons} <= {"dagger", "silver-dagger", "dart", "sling"}
        if "shield" in ids:
            assert one.class_ not in ("magic-user", "thief") and equipment.weapons[ids[0]].hands == 1
        worn = equipment.armour[armour[0]].ac if armour else 9
        assert one.ac == worn - ("shield" in ids) - MODIFIERS[one.abilities["dex"]] - (one.level >= 5)


def test_gear_is_paid_for_with_rolled_gold(book, characters):
    for one in characters:
        assert one.gold / one.level in range(30, 241, 10) and one.purse <= one.gold * 100
        bought = [item for item in one.gear if item.id not in ("spell-book", "silver-dagger")]
        cost = sum(ware.cost * item.count for item in bought if (ware := book.equipment.ware(item.id)))
        assert cost + one.purse == one.gold * 100


def test_gifts_by_level(book, characters):
    for one in characters:
        means = [attack.means for attack in attacks(book, one)]
        assert ("silver" in means, means.count("magic")) == (one.level >= 3, one.level >= 5)
        wards = [item.id for item in one.gear if item.bonus and item.id not in book.equipment.weapons]
        assert len(wards) == (one.level >= 5)
        if wards:
            assert (wards == ["ring-of-protection"]) == (one.class_ in ("magic-user", "gladiator"))


def test_a_spell_book_has_a_spell_for_each_slot_and_one_more(book, characters):
    for one in characters:
        slots = figures_at(book, one, one.level).slots
        assert bool(slots) == bool(one.spell_book) == (one.class_ == "magic-user")
        assert Counter(book.spells.spells[id_].level for id_ in one.prepared) == dict(enumerate(slots, 1))
        assert set(one.prepared) <= set(one.spell_book)
        if slots and one.level > 1:
            assert len(set(one.spell_book)) == sum(slots) + 1


@pytest.mark.parametrize(
    ("class_", "strength", "to_hit", "damage"),
    [("fighter", 16, 2, "1d8+2"), ("gladiator", 16, 2, "1d8"), ("gladiator", 7, -1, "1d8-1")],
)
def test_only_the_fighter_adds_strength_to_damage(book, class_, strength, to_hit, damage):
    one = roll_character(book, Stream("strength"), class_=class_)
    (attack,) = attacks(
        book, one.but(abilities={**one.abilities, "str": strength}, gear=(Item(id="scimitar"),))
    )
    assert (attack.to_hit, str(attack.damage)) == (to_hit, damage)


@pytest.mark.parametrize(
    ("request_", "allowed"),
    [
        ({"race": "kenku", "class_": "magic-user"}, "fighter, thief, gladiator and ranger"),
        ({"class_": "ranger", "level": 9}, "1 to 8"),
        ({"class_": "gladiator", "level": 13}, "1 to 12"),
        ({"level": 0}, "1 to 20"),
        ({"class_": "cleric"}, "fighter, magic-user, thief, gladiator and ranger"),
    ],
)
def test_an_impossible_request_gets_one_sentence(book, request_, allowed):
    with pytest.raises(RequestError, match=rf"^[^.\n]+ {allowed}\.$"):
        roll_character(book, Stream("impossible"), **request_)


@given(st.text(max_size=8), st.integers(1, 9))
def test_a_monsters_first_hit_die_counts_as_8(book, seed, dice):
    assert 8 + (dice - 1) <= roll_health(book, dice, Stream(seed)) <= 8 * dice


def test_monsters_attack_and_save_as_in_the_base_game(book):
    thac0 = {"skeleton": 19, "zombie": 18, "ghoul": 18, "wight": 17, "wraith": 16, "mummy": 14, "vampire": 12}
    assert {id_: monster_thac0(book, book.monsters[id_]) for id_ in thac0} == thac0
    assert monster_saves(book, book.monsters["zombie"]) == {"fort": 18, "ref": 20, "will": 20}
    assert monster_saves(book, book.monsters["spectre"]) == {"fort": 15, "ref": 18, "will": 18}


@pytest.mark.parametrize(
    ("monster", "harm"),
    [("ghoul", [6, 6, 6]), ("wight", [0, 6, 6]), ("wraith", [0, 3, 6]), ("mummy", [0, 0, 3])],
)
def test_what_harms_a_monster(book, monster, harm):
    assert [book.monsters[monster].damage_from(6, means) for means in ("any", "silver", "magic")] == harm
