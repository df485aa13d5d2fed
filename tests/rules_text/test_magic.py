import re

import pytest

from circumrules.dice import Stream
from circumrules.rules.equipment import Item
from circumrules.rules.treasure_rolls import roll_details
from circumrules.rules_text.items import describe_item, describe_kind
from circumrules.rules_text.monsters import monster_traits
from circumrules.rules_text.spells import describe_spell


@pytest.mark.parametrize("level", [None, 1, 20])
def test_every_spell_has_all_its_words(book, words, level):
    for spell in book.spells.spells:
        assert all(part and "{" not in part for part in describe_spell(spell, book, words, level)), spell


def test_a_spell_is_worked_out_for_its_caster(book, content):
    english, russian = content.wording("en"), content.wording("ru")
    assert "1d6 per level" in describe_spell("fire-ball", book, english).effect
    assert "6к6" in describe_spell("fire-ball", book, russian, 6).effect
    assert describe_spell("light", book, english).duration == "6 turns + 1 per level"
    assert describe_spell("light", book, russian, 15).duration == "21 ход"
    assert describe_spell("locate-object", book, english, 3).range == "90 ft"


def test_every_magic_item_has_an_effect_rolled_or_not(book, words):
    for item_id in book.items:
        found = describe_item(roll_details(book, item_id, Stream("words", item_id)), book, words)
        assert found.effect and describe_kind(item_id, book, words).effect, item_id
        assert not re.search(r"\d[dк]\d", found.name), found.name


def test_every_ware_has_a_name_and_in_russian_a_gender(book, content):
    shop = book.equipment
    for ware in (*shop.weapons, *shop.armour, *shop.shields, *shop.gear):
        assert describe_kind(ware, book, content.wording("en")).name
        assert content.wording("ru").entry(f"equipment.{ware}.gender") in ("m", "f", "n", "pl")


@pytest.mark.parametrize(
    ("item", "name"),
    [
        (Item(id="scimitar", silver=True), "серебряная сабля"),
        (Item(id="spear", silver=True), "серебряное копьё"),
        (Item(id="silver-dagger", silver=True), "серебряный кинжал"),
        (Item(id="chain-mail", bonus=1), "кольчуга +1"),
        (Item(id="ring-of-protection", bonus=1), "кольцо защиты +1"),
        (Item(id="healing-potion", count=2), "зелье лечения"),
        (Item(id="arrows-plus-2", count=5), "стрелы +2 (5)"),
        (Item(id="cursed-armour-minus-1", picks={"armour": "plate-mail"}), "проклятые латы −1"),
    ],
)
def test_russian_names_agree(book, content, item, name):
    assert describe_item(item, book, content.wording("ru")).name == name


def test_a_bonus_is_worked_into_damage_and_ac(book, content):
    english = content.wording("en")
    assert describe_item(Item(id="long-sword"), book, english).effect == ""
    assert "1d8+2 damage" in describe_item(Item(id="sword-plus-2"), book, english).effect
    assert describe_item(Item(id="chain-mail", bonus=1), book, english).effect == "AC 4."


def test_a_scroll_is_cast_at_the_lowest_level_that_can(book, content):
    scroll = describe_item(Item(id="spell-scroll", spells=("fire-ball",)), book, content.wording("en"))
    assert scroll.name == "scroll of Fire Ball"
    assert "5d6" in scroll.effect


def test_a_cursed_item_seems_wholesome(book, content):
    english = content.wording("en")
    mail = Item(id="cursed-armour-minus-2", bonus=-2, picks={"armour": "chain-mail"})
    assert describe_item(mail, book, english).seems[:2] == ("chain mail +2", "AC 3.")
    cursed = [id_ for id_ in book.items if "cursed" in id_ or "delusion" in id_ or "poison" in id_]
    assert not any("curse" in "".join(describe_kind(id_, book, english).seems[:2]).lower() for id_ in cursed)


def test_a_reference_table_shows_dice_for_what_is_not_rolled(book, content):
    english = content.wording("en")
    assert "2d10 charges" in describe_kind("wand-of-cold", book, english).effect
    assert describe_kind("arrows-plus-1", book, english).name == "arrows +1 (2d6)"
    assert "(81–91) +2" in describe_kind("ring-of-protection", book, english).effect


@pytest.mark.parametrize(
    ("spell", "figures"),
    [
        ("charm-person", "9 13"),
        ("light", "15 12"),
        ("arcane-lock", "3"),
        ("web", "10 2d4 19 4 1d6 2"),
        ("phantasmal-force", "20 9"),
        ("haste", "24 60"),
        ("confusion", "3d6 1d10 4 6"),
        ("plant-growth", "3000 10"),
        ("cloudkill", "30 20 1 5"),
        ("teleport", "1d10 10 4 10 25 35 1 10 25 35"),
        ("contact-other-plane", "3 12 25 95 50 95 5 50"),
        ("reincarnate", "1d6"),
        ("grasping-hand", "9 1000"),
        ("instant-summons", "5000 8"),
        ("limited-wish", "7"),
        ("magic-sword", "6d4 19"),
        ("power-word-stun", "30 4d4 60 2d4 90 1d4"),
        ("clenched-fist", "9 1d20 9 1d6 5 2d6 2 3d6 1 1 4d6 3"),
        ("maze", "2d4 3 1d4 6 5d4 3"),
        ("crushing-hand", "9 1d10 4d10"),
        ("meteor-swarm", "4 1d4 10 30 8 5d4 15"),
        ("power-word-kill", "60 10 120 20"),
        ("time-stop", "30"),
    ],
)
def test_a_spell_quotes_the_base_games_figures(book, words, spell, figures):
    effect = re.sub(r"(?<=\d)[,\s](?=\d{3})", "", describe_spell(spell, book, words).effect)
    assert sorted(re.findall(r"\d+(?:d\d+)?", effect.replace("к", "d"))) == sorted(figures.split())


@pytest.mark.parametrize("spell", ["dimension-door", "haste", "confusion", "grasping-hand"])
def test_a_spell_that_the_base_game_gives_no_save_has_none(book, words, spell):
    assert not re.search("save|спасброс", describe_spell(spell, book, words).effect.lower())


@pytest.mark.parametrize("spell", ["infravision", "remove-curse", "reincarnate"])
def test_a_spell_that_is_cast_on_another_is_not_limited_to_its_caster(book, content, spell):
    assert describe_spell(spell, book, content.wording("en")).range == "touch"


@pytest.mark.parametrize("charm_rounds", [0, 3])
def test_a_weak_gaze_is_not_called_a_penalty(content, charm_rounds):
    vampire = content.book.monsters["vampire"].but(gaze_modifier=4, charm_rounds=charm_rounds)
    (gaze,) = (trait for trait in monster_traits(vampire, content.wording("ru")) if "+4" in trait)
    assert "штраф" not in gaze
