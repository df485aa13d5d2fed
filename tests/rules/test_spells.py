import pytest


def test_each_spell_level_has_the_base_games_number_of_spells(book):
    assert [len(book.spells.of_level(level)) for level in range(1, 10)] == [12] * 8 + [9]


def test_a_new_spell_level_opens_at_every_odd_caster_level(book):
    assert [book.spells.lowest_caster_level(level) for level in range(1, 10)] == list(range(1, 18, 2))


@pytest.mark.parametrize(("level", "missiles"), [(1, 1), (4, 1), (5, 3), (9, 3), (10, 5), (20, 9)])
def test_magic_missile_gains_two_missiles_every_five_levels(book, level, missiles):
    spell = book.spells.spells["magic-missile"]
    assert (spell.missiles(level), str(spell.damage_at(level))) == (missiles, "1d6+1")


@pytest.mark.parametrize("spell", ["fire-ball", "lightning-bolt"])
def test_a_blast_does_a_die_for_each_level(book, spell):
    assert str(book.spells.spells[spell].damage_at(6)) == "6d6"
