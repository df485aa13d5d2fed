"""The ruler's figures, in whatever form it was given."""

from circumrules.dungeon.model import Ruler
from circumrules.rules.monsters import Monster
from circumrules.rules.rulebook import Rulebook


def mean_health(book: Rulebook, hit_dice: int) -> int:
    die = book.health.hit_die
    return die + (hit_dice - 1) * (die + 1) // 2


def hit_dice_for(book: Rulebook, health: int) -> int:
    """The hit dice whose average is nearest this health."""
    die = book.health.hit_die
    return max(1, 1 + round((health - die) / ((die + 1) / 2)))


def ruler_of(book: Rulebook, boss: Ruler) -> Monster:
    own, form = book.monsters[boss.monster], boss.form
    if form is None:
        return own
    monster = book.fitting.forms[form.id].of(own)
    is_beyond_its_dice = boss.health > form.hit_dice * book.health.hit_die
    return monster.but(
        hit_dice=form.hit_dice,
        extra_health=boss.health - mean_health(book, form.hit_dice) if is_beyond_its_dice else 0,
        save_level=None,
        ac=min(monster.ac, max(own.ac, book.equipment.unarmoured_ac)),
        attacks=monster.attacks * form.attacks,
        xp=monster.xp * form.hit_dice // own.hit_dice,
    )


def with_ruler(book: Rulebook, boss: Ruler | None) -> Rulebook:
    """The rules, with the ruler's form in the place of its monster."""
    if boss is None or boss.form is None:
        return book
    return book.but(monsters=book.monsters | {boss.monster: ruler_of(book, boss)})
