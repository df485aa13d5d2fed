"""What a temple adds up to."""

from typing import NamedTuple

from circumrules.dungeon.model import Dungeon
from circumrules.dungeon.ruler import ruler_of
from circumrules.rules.rulebook import Rulebook


class Totals(NamedTuple):
    """`valuables` is the part of `gold` that is gems and jewellery, and has to be sold."""

    rooms: int
    levels: int
    fights: int
    pits: int
    gold: int
    items: int
    monster_xp: int
    treasure_xp: int
    valuables: int


def totals(book: Rulebook, dungeon: Dungeon) -> Totals:
    """A boss that waits on dice yet to be rolled is not counted."""
    boss = dungeon.boss if dungeon.finale else None
    riches = [room.reward for room in dungeon.rooms if room.reward] + ([boss.hoard] if boss else [])
    gold = sum(each.worth for each in riches)
    xp = sum(book.monsters[band.monster].xp * len(band.health) for band in dungeon.bands)
    return Totals(
        rooms=len(dungeon.rooms),
        levels=len(dungeon.levels),
        fights=sum(room.monsters is not None for room in dungeon.rooms) + (boss is not None),
        pits=sum(room.pit is not None for room in dungeon.rooms),
        gold=gold,
        items=sum(len(each.items) for each in riches),
        monster_xp=xp + (ruler_of(book, boss).xp if boss else 0),
        treasure_xp=gold * book.exploration.xp_per_gp,
        valuables=gold - sum(each.gold for each in riches),
    )


def monsters_in(book: Rulebook, dungeon: Dungeon) -> list[str]:
    """Those that are present or, if play goes on with dice, may be. In the Rulebook's order."""
    present = [band.monster for band in dungeon.bands] + ([dungeon.boss.monster] if dungeon.boss else [])
    if dungeon.ending == "open":
        present += [row.monster for row in book.stocking.threats if row.monster]
        present += book.stocking.chamber if any(row.pit == "chamber" for row in book.stocking.threats) else ()
    return [id_ for id_ in book.monsters if id_ in present]
