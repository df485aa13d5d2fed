from statistics import fmean

import pytest

from circumrules.dice import Stream, parse_dice
from circumrules.rules.combat import fails_morale, morale_checks, wins_initiative


@pytest.mark.parametrize(("monster", "chance"), [("skeleton", 0.5), ("zombie", 0)])
def test_initiative_is_even_unless_a_monster_acts_last(book, monster, chance):
    stream = Stream("initiative")
    wins = (wins_initiative(book.monsters[monster], stream) for _ in range(4000))
    assert fmean(wins) == pytest.approx(chance, rel=0.06)


def test_the_rulebook_says_who_is_fearless(book):
    ghoul = book.monsters["ghoul"]
    assert morale_checks(book, ghoul, 7) == [6, 3]
    assert morale_checks(book, book.monsters["skeleton"], 7) == []
    assert morale_checks(book.but(combat=book.combat.but(fearless_morale=9)), ghoul, 7) == []


@pytest.mark.parametrize(("roll", "fails"), [("9", False), ("10", True)])
def test_morale_fails_when_the_rulebooks_dice_are_over_it(book, roll, fails):
    book = book.but(combat=book.combat.but(morale_dice=parse_dice(roll)))
    assert fails_morale(book, book.monsters["ghoul"], Stream("morale")) == fails
